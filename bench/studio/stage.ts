import { execFileSync, execSync } from 'node:child_process'
import { mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from '@playwright/test'
import type { Kind } from '@/core/kind'
import { EMPTY_PROJECT, writeProject } from '@/documents/project'
import { kinds } from '@/kinds'
import { lacksDisplay } from '@/node/runtime/launch'
import { isRoot } from '@/node/runtime/programs'
import { Display } from '../../e2e/support/display'

export const MAIN_SCRIPT = 'out/main/main.js'
export const VERDICT = '.verdict'
export const SETTLED_VERDICT = `${VERDICT}[aria-busy=false]`

/** A person looks at a puzzle before editing it, and meanwhile the engines finish starting. */
const READING_MS = 2000

/** What it takes to start the studio: a fresh build, Electron, a display and a folder to write in. */
export class Stage {
  private constructor(
    readonly electron: string,
    private readonly display: Display | undefined,
    private readonly folder: string,
    private readonly checkout = '.',
  ) {}

  static async use(work: (stage: Stage) => Promise<void>): Promise<void> {
    if (isStale()) execSync('npm run build --silent', { stdio: 'inherit' })
    const electron = execFileSync(process.execPath, ['out/tools/setup.js'], {
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    const display = lacksDisplay() ? await Display.start() : undefined
    const stage = new Stage(electron.toString().trim(), display, mkdtempSync(join(tmpdir(), 'gridwright-')))
    try {
      await work(stage)
    } finally {
      display?.stop()
      rmSync(stage.folder, { recursive: true, maxRetries: 5 })
    }
  }

  /** The same for another checkout, which must be built. It gets profiles of its own. */
  peer(checkout: string): Stage {
    return new Stage(this.electron, this.display, mkdtempSync(join(this.folder, 'peer-')), checkout)
  }

  get env(): Record<string, string> {
    const { ELECTRON_RUN_AS_NODE, ...env } = process.env
    return { ...env, ...this.display?.env, GRIDWRIGHT_LANG: 'en' }
  }

  /** A profile keeps its caches from one start to the next, but no unsaved work. */
  flagsFor(profile: string): string[] {
    rmSync(join(this.folder, profile, 'recovery'), { recursive: true, force: true })
    return [`--user-data-dir=${join(this.folder, profile)}`, ...(isRoot() ? ['--no-sandbox'] : [])]
  }

  /** Writes a project of one puzzle, and gives its path. */
  projectOf(kind: Kind, draft: unknown): string {
    const path = join(this.folder, `${kind.id}.gridwright`)
    const params = kind.schemas.params.parse({})
    const puzzle = { id: kind.id, kind: kind.id, title: '', draft, params, seed: '1' }
    writeFileSync(path, writeProject(kinds, { ...EMPTY_PROJECT, puzzles: [puzzle] }))
    return path
  }

  /** Works on a draft in the studio, once it has its verdict. Also gives the sum of its processes' peaks of memory. */
  withDraft<T>(
    kind: Kind,
    draft: unknown,
    work: (page: Page) => Promise<T>,
  ): Promise<{ result: T; megabytes: number }> {
    return this.opening(kind, draft, async (page, studio) => {
      await page.waitForSelector(SETTLED_VERDICT)
      await page.waitForTimeout(READING_MS)
      return { result: await work(page), megabytes: await peakMegabytesOf(studio) }
    })
  }

  /** Starts the studio on a draft, and works there from the window's first moment. */
  async opening<T>(
    kind: Kind,
    draft: unknown,
    work: (page: Page, studio: ElectronApplication) => Promise<T>,
  ): Promise<T> {
    const args = [this.checkout, this.projectOf(kind, draft), ...this.flagsFor('working')]
    const studio = await _electron.launch({ executablePath: this.electron, args, env: this.env })
    try {
      return await work(await studio.firstWindow(), studio)
    } finally {
      // Closing the window would ask about the unsaved edits.
      await studio.evaluate(({ app }) => app.exit()).catch(() => undefined)
      await studio.close()
    }
  }
}

/** The sum of the peaks of the studio's processes, or of those of one type. The window's is `Tab`. */
export async function peakMegabytesOf(studio: ElectronApplication, only?: 'Tab'): Promise<number> {
  const processes = await studio.evaluate(({ app }) => app.getAppMetrics())
  const counted = processes.filter(({ type }) => only === undefined || type === only)
  return Math.round(counted.reduce((sum, { memory }) => sum + memory.peakWorkingSetSize, 0) / 1000)
}

function isStale(): boolean {
  const changed = (path: string): number => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0
  const built = changed(MAIN_SCRIPT)
  return ['src', 'electron'].some((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).some(
      (name) => changed(join(folder, name)) > built,
    ),
  )
}
