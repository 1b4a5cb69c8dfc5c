import type { ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { test as base, _electron, expect, type ElectronApplication, type Page } from '@playwright/test'

/**
 * The debugger breaks into whatever the main process is running, and the answer may then be collected as garbage
 * before it is sent. So each function waits for a turn of its own.
 */
function evaluateBetweenTasks(app: ElectronApplication) {
  const evaluate = app.evaluate.bind(app)
  app.evaluate = (action, input) => {
    const inTurn = `return new Promise((resolve) => setImmediate(resolve)).then(() => (${action})(electron, input))`
    return evaluate(new Function('electron', 'input', inTurn), input)
  }
}

/** A running studio, driven as a user would. Only the system's own dialogs are answered from outside. */
export class Studio {
  private readonly process: ChildProcess

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
  ) {
    this.process = app.process()
    evaluateBetweenTasks(app)
  }

  get verdict() {
    return this.page.getByRole('status', { name: /^(Verdict|Veredicto)$/ })
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  async openSample(title: string) {
    await this.page.getByRole('button', { name: new RegExp(`^${title}`) }).click()
    await this.settled()
  }

  async settled() {
    await expect(this.verdict).toHaveAttribute('aria-busy', 'false')
  }

  async showTab(name: string) {
    await this.page.getByRole('tab', { name }).click()
  }

  /** A line of the Monaco editor. */
  line(text: string | RegExp) {
    return this.page.locator('.view-line', { hasText: text })
  }

  async chooseMenu(id: string) {
    await expect
      .poll(() =>
        this.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()?.getMenuItemById(item)?.enabled, id),
      )
      .toBe(true)
    await this.app.evaluate(({ Menu }, item) => Menu.getApplicationMenu()!.getMenuItemById(item)!.click(), id)
  }

  title() {
    return this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle())
  }

  /** The next file dialogs answer with this path. */
  async willPick(path: string) {
    await this.app.evaluate(({ dialog }, filePath) => {
      dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [filePath] })
    }, path)
  }

  /** As `willPick`, but the dialogs stay open until the function that this gives is called. */
  async willPickLater(path: string) {
    await this.app.evaluate(({ dialog }, filePath) => {
      const picked = new Promise((resolve) => (globalThis.pick = resolve))
      dialog.showSaveDialog = () => picked.then(() => ({ canceled: false, filePath }))
      dialog.showOpenDialog = () => picked.then(() => ({ canceled: false, filePaths: [filePath] }))
    }, path)
    return () => this.app.evaluate(() => globalThis.pick())
  }

  /** The next questions are answered with the button of this label. */
  async willAnswer(label: string) {
    await this.app.evaluate(({ dialog }, answer) => {
      dialog.showMessageBox = async (_window, { buttons }) => ({
        response: buttons.indexOf(answer),
        checkboxChecked: false,
      })
    }, label)
  }

  /** Exports through the dialog, whose last button must offer this many puzzles. */
  async exportTo(path: string, count: number) {
    await this.willPick(path)
    await this.button('Export').click()
    await this.button(new RegExp(`^Export ${count} puzzles?…`)).click()
    await expect(this.page.getByText(`Exported ${count} puzzle`)).toBeVisible()
  }

  /** Drops a file on the window, as the system does. */
  async drop(path: string) {
    const session = await this.page.context().newCDPSession(this.page)
    const data = { items: [], files: [path], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await session.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data })
  }

  /** Sends messages to a new engine process, and waits for this many replies. */
  talkToServer(messages: unknown[], count: number) {
    return this.page.evaluate(
      ([sent, expected]) =>
        new Promise((resolve) => {
          const replies = []
          window.addEventListener('message', ({ data, ports: [port] }) => {
            if (data.processPort !== 'test') return
            port.onmessage = (reply) => replies.push(reply.data) === expected && resolve(replies)
            for (const message of sent) port.postMessage(message)
          })
          void window.gridwright.startProcess('test')
        }),
      [messages, count] as const,
    )
  }

  async closeWindow() {
    await this.app
      .evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
      .catch(() => undefined)
  }

  /** Ends the studio as a crash would. */
  async kill() {
    await this.ended(() => this.process.kill('SIGKILL'))
  }

  /** Ends the studio and gives up its unsaved work. */
  async quit() {
    await this.ended(() => this.app.evaluate(({ app }) => app.exit()).catch(() => undefined))
    const profile = this.process.spawnargs.find((flag) => flag.startsWith('--user-data-dir='))
    if (profile) rmSync(join(profile.replace(/^.*?=/, ''), 'recovery'), { recursive: true, force: true })
  }

  /** Does something that ends the studio, and waits until it has. */
  async ended(action: () => unknown) {
    const running = this.process.exitCode === null && this.process.signalCode === null
    await Promise.all([running && once(this.process, 'exit'), action()])
  }
}

interface Fixtures {
  /** A path in a folder that belongs to this test. */
  file: (name: string) => string
  /** Starts the studio with these arguments. Within one test, each start has the same settings. */
  launch: (...args: string[]) => Promise<Studio>
  studio: Studio
  /** The errors that pages have logged. Any that a test leaves here fail it. */
  faults: string[]
}

export const test = base.extend<Fixtures>({
  file: async ({ playwright: _unused }, use, { outputDir }) => {
    mkdirSync(outputDir, { recursive: true })
    await use((name) => join(outputDir, name))
  },

  faults: async ({ playwright: _unused }, use) => use([]),

  launch: async ({ file, faults }, use) => {
    const started: Studio[] = []
    await use(async (...args) => {
      const { ELECTRON_RUN_AS_NODE, ...env } = process.env
      const app = await _electron.launch({
        executablePath: process.env.GRIDWRIGHT_ELECTRON,
        args: [
          '.',
          ...args,
          `--user-data-dir=${file('profile')}`,
          ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
        ],
        env: { ...env, GRIDWRIGHT_LANG: 'en' },
      })
      const page = await app.firstWindow()
      page.on('pageerror', (error) => faults.push(error.stack ?? error.message))
      page.on('console', (entry) => entry.type() === 'error' && faults.push(entry.text()))
      const studio = new Studio(app, page)
      started.push(studio)
      await page.getByRole('main').waitFor()
      return studio
    })
    for (const studio of started) await studio.quit()
    expect(faults).toEqual([])
  },

  studio: async ({ launch }, use) => use(await launch()),
})

export { expect }
