import { mkdir, readdir, readFile, rename, rm } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { hashText } from '@/core/hash'
import { message, type Message } from '@/core/messages'
import { PROJECT_EXTENSION, readProject, writeProject } from '@/documents/project'
import { isFromNewerRelease, upToDate } from '@/documents/versions'
import { standingSchema, type Backup, type Recovered } from '@/bridge/requests'
import { outlines } from '@/kinds/outlines'
import { naming } from '@/node/files'
import { writeAtomically } from '@/node/write'

const HEAD = { format: 'gridwright-recovery', formatVersion: 1 } as const
const WORK_FILE = 'work.json'

const storedSchema = standingSchema.extend({
  format: z.literal(HEAD.format),
  formatVersion: z.literal(HEAD.formatVersion),
  project: z.looseObject({ attachments: z.array(z.looseObject({})).optional() }),
  attachments: z.array(z.object({ hash: z.string(), name: z.string() })),
})
type Stored = z.infer<typeof storedSchema>

/**
 * A copy of the window's work that outlives a crash. Each run has a folder, named by its time, with the work in
 * `work.json` and each attachment in a file that is written once. A folder that cannot be read is never written to.
 */
export class Recovery {
  private folder: string
  private stored: Stored | undefined
  /** By file name, as is `written`. */
  private texts = new Map<string, string>()
  private written = new Map<string, string>()
  private readonly problems: Message[] = []
  private queue: Promise<unknown>
  private ended = false

  constructor(private readonly root: string) {
    this.folder = this.freshFolder()
    this.queue = this.adoptLatest()
  }

  /** The work to show, from the last run or from this one's window before it died, and what stood in the way. */
  recover(): Promise<{ recovered?: Recovered; problems: Message[] }> {
    return this.inTurn(async () => {
      let recovered: Recovered | undefined
      try {
        recovered = await this.read()
      } catch {
        await this.putAside()
      }
      return { recovered, problems: this.problems.splice(0) }
    })
  }

  keep({ project, attachments, ...standing }: Backup): Promise<void> {
    return this.inTurn(async () => {
      if (this.ended) return
      const document: unknown = JSON.parse(project)
      this.stored = storedSchema.parse({ ...HEAD, ...standing, project: document, attachments })
      this.texts = new Map(
        attachments.flatMap(({ hash, text = this.texts.get(fileOf(hash)) }) =>
          text === undefined ? [] : [[fileOf(hash), text]],
        ),
      )
      await this.write()
    })
  }

  /** The user has saved the work or given it up. Nothing is kept after this. */
  discard(): Promise<void> {
    return this.inTurn(async () => {
      this.ended = true
      // First, so that a kill half-way leaves nothing that looks like work.
      await rm(join(this.folder, WORK_FILE), { force: true })
      await rm(this.folder, { recursive: true, force: true })
    })
  }

  /** Goes on without the work, which stays on the disk, also as an ordinary project. */
  setAside(): Promise<void> {
    return this.inTurn(async () => {
      const project = (await this.read())?.project
      if (!project) return
      await writeAtomically(
        join(this.folder, `recovered.${PROJECT_EXTENSION}`),
        writeProject(outlines, project),
      )
      await this.putAside('recovery-set-aside')
    })
  }

  private inTurn<T>(action: () => Promise<T>): Promise<T> {
    const result = this.queue.then(action)
    this.queue = result.catch(() => undefined)
    return result
  }

  private async adoptLatest(): Promise<void> {
    const runs = (await readdir(this.root).catch(() => [])).filter((name) => /^\d+$/.test(name))
    for (const run of runs.sort().reverse()) {
      this.folder = join(this.root, run)
      try {
        if (await this.load()) return
        await rm(this.folder, { recursive: true, force: true })
      } catch (error) {
        if (isFromNewerRelease(error)) this.problems.push(message('recovery-newer', { folder: this.folder }))
        else await this.putAside()
      }
    }
    this.forget()
  }

  private async load(): Promise<boolean> {
    const names = await readdir(this.folder)
    if (!names.includes(WORK_FILE)) return false
    const text = await readFile(join(this.folder, WORK_FILE), 'utf8')
    this.stored = storedSchema.parse(upToDate(JSON.parse(text), HEAD.formatVersion))
    for (const name of this.stored.attachments.map(({ hash }) => fileOf(hash))) {
      if (names.includes(name)) this.texts.set(name, await readFile(join(this.folder, name), 'utf8'))
    }
    this.written = new Map(this.texts)
    return (await this.read()) !== undefined
  }

  private async read(): Promise<Recovered | undefined> {
    if (!this.stored) return undefined
    // Most starts have nothing to recover, and need not wait for the kinds.
    const { kinds } = await import('@/kinds')
    const withoutTexts = this.stored.project.attachments
    const attachments = this.stored.attachments.flatMap((attachment, index) => {
      const text = this.texts.get(fileOf(attachment.hash))
      return text === undefined ? [] : [{ ...withoutTexts?.[index], ...attachment, text }]
    })
    const project = readProject(kinds, { ...this.stored.project, attachments })
    return { ...standingSchema.parse(this.stored), project }
  }

  /** At every moment, the work file on the disk names only attachments that are there. */
  private async write(): Promise<void> {
    const { folder } = this
    const made = await naming(folder, () => mkdir(folder, { recursive: true, mode: 0o700 }))
    if (made !== undefined) this.written.clear()
    for (const [name, text] of this.texts) {
      if (this.written.get(name) !== text) await writeAtomically(join(folder, name), text)
      this.written.set(name, text)
    }
    await writeAtomically(join(folder, WORK_FILE), JSON.stringify(this.stored))
    for (const name of this.written.keys()) {
      if (this.texts.has(name)) continue
      this.written.delete(name)
      await rm(join(folder, name), { force: true })
    }
  }

  private async putAside(why = 'recovery-damaged'): Promise<void> {
    const aside = join(this.root, `set-aside-${basename(this.folder)}`)
    const folder = await rename(this.folder, aside).then(
      () => aside,
      () => this.folder,
    )
    this.problems.push(message(why, { folder }))
    this.forget()
  }

  private forget(): void {
    this.stored = undefined
    this.texts = new Map()
    this.written = new Map()
    this.folder = this.freshFolder()
  }

  private freshFolder(): string {
    return join(this.root, `${Date.now()}${String(Math.random()).slice(2, 6)}`)
  }
}

/** The hash comes from a project file, so it is not trusted as a name. */
function fileOf(hash: string): string {
  return `${hashText(hash)}.txt`
}
