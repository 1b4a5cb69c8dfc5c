import { spawn } from 'node:child_process'
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses'
import { chromium } from '@playwright/test'
import { gridwright } from './support/cli'
import { expectAccessible } from './support/axe'
import { end, expect, run, test } from './support/outside'

const ARCH = process.arch === 'x64' ? '' : `-${process.arch}`
const APP = resolve(
  'dist',
  {
    linux: `linux${ARCH}-unpacked/gridwright`,
    darwin: `mac${ARCH}/Gridwright.app/Contents/MacOS/Gridwright`,
    win32: `win${ARCH}-unpacked/Gridwright.exe`,
  }[process.platform],
)
const KINDS = { zebra: 'Zebra riddle', math: 'Math crossword', crossword: 'Word crossword' }

test.describe.configure({ timeout: 300_000 })
test.beforeAll(() => {
  test.setTimeout(600_000)
  run(process.execPath, ['out/tools/package.js'])
})

test('the packaged app has its fuses set', async () => {
  const wire = await getCurrentFuseWire(APP)
  const isOn = (fuse: string) => String.fromCharCode(wire[FuseV1Options[fuse]]) === '1'
  const wanted = {
    RunAsNode: false,
    EnableNodeOptionsEnvironmentVariable: false,
    EnableNodeCliInspectArguments: false,
    GrantFileProtocolExtraPrivileges: false,
    OnlyLoadAppFromAsar: true,
    EnableEmbeddedAsarIntegrityValidation: true,
  }
  expect(Object.fromEntries(Object.keys(wanted).map((fuse) => [fuse, isOn(fuse)]))).toEqual(wanted)
})

test('the packaged app generates and exports each kind, and credits what it includes', async ({
  folder,
  display,
}) => {
  // With the inspector's fuse off, only the page can be driven, and dialogs are answered at the keyboard.
  const flags = ['--remote-debugging-port=0', `--user-data-dir=${join(folder, 'profile')}`]
  // The save dialog opens in the user's documents.
  writeFileSync(join(folder, 'user-dirs.dirs'), `XDG_DOCUMENTS_DIR="${folder}"\n`)
  const app = spawn(APP, [...flags, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])], {
    cwd: folder,
    // It must open the studio although this asks it to be plain Node.
    env: {
      ...process.env,
      ...(display && { ...display.env, HOME: folder, XDG_CONFIG_HOME: folder }),
      GRIDWRIGHT_LANG: 'en',
      LANGUAGE: 'en',
      ELECTRON_RUN_AS_NODE: '1',
    },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  try {
    let log = ''
    app.stderr.on('data', (text) => (log += text))
    await expect.poll(() => log, { timeout: 60_000 }).toMatch(/ws:\/\/127\.0\.0\.1:\S+\s/)
    const [context] = (await chromium.connectOverCDP(/ws:\/\/\S+/.exec(log)![0])).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true })
    const verdict = page.getByRole('status', { name: 'Verdict' })

    for (const [index, name] of Object.values(KINDS).entries()) {
      if (index === 0)
        await page.getByRole('region', { name }).getByRole('button', { name: 'Generate' }).click()
      else {
        await button('Add a puzzle').click()
        await page.getByRole('menuitem', { name }).click()
        await expect(verdict).not.toContainText(/Unique|Passes every gate/)
        await page.keyboard.press('ControlOrMeta+G')
      }
      await expect(verdict).toContainText(/Unique|Passes every gate/, { timeout: 60_000 })
    }

    await page.keyboard.press('ControlOrMeta+K')
    await page.getByRole('dialog').getByRole('combobox').fill('About')
    await page.keyboard.press('Enter')
    const about = page.getByRole('dialog', { name: 'About Gridwright' })
    await expect(about).toContainText(`Version ${JSON.parse(readFileSync('package.json', 'utf8')).version}`)
    for (const part of [/^@vue\/runtime-core /, /^monaco-editor /, /inter /, /WordNet\.txt/]) {
      await expect(about.locator('summary', { hasText: part })).toHaveCount(1)
    }
    await expect(about.locator('summary', { hasText: /^(eslint|vitest) / })).toHaveCount(0)
    await expectAccessible(page, 'the About box')
    await page.keyboard.press('Escape')

    await button('Export').click()
    await expect(button('Export 3 puzzles…')).toBeEnabled()
    // No tool here can answer the save dialog of macOS or Windows.
    if (!display) return
    await button('Export 3 puzzles…').click()
    await display.acceptSaveDialog()
    await expect(page.getByText('Exported 3 puzzles to Untitled.bundle.json')).toBeVisible()
    const file = join(folder, 'Untitled.bundle.json')
    const verified = gridwright(['verify', file, '--json'])
    expect([verified.status, verified.lines().map(({ id }) => id.split('-')[0])]).toEqual([
      0,
      Object.keys(KINDS),
    ])

    // These load fonts and start threads from inside the app's archive.
    await button('Publish').click()
    await button('PDF').click()
    await button('Export PDF…').click({ timeout: 60_000 })
    await display.acceptSaveDialog()
    await expect.poll(() => readdirSync(folder).join(), { timeout: 60_000 }).toMatch(/\.pdf\b/)

    rmSync(file)
    await button('Batch').click()
    await button('Add a quota').click()
    await page.getByRole('menuitem', { name: KINDS.math }).click()
    await button('Run…').click()
    await display.acceptSaveDialog()
    await expect(page.getByRole('status', { name: 'Outcome' })).toContainText('verified puzzles', {
      timeout: 60_000,
    })
  } finally {
    // A polite signal would make it ask about the unsaved project.
    await end(app, 'SIGKILL')
  }
})
