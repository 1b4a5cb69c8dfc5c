import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { _electron, type CDPSession, type ElectronApplication, type Page } from '@playwright/test'
import { expect, test as base } from './studio'

export const PHONE = { width: 390, height: 844, touch: true }
export const DESKTOP = { width: 1280, height: 800, touch: false }

/** A real browser, for an exported file. */
export class Browser {
  /** Errors on the page, and any request that left the disk. */
  readonly faults: string[] = []

  constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    private readonly devtools: CDPSession,
  ) {
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message))
    page.on('console', (entry) => entry.type() === 'error' && this.faults.push(entry.text()))
    page.on('request', (sent) => /^(file|data|blob|about):/.test(sent.url()) || this.faults.push(sent.url()))
  }

  static async launch(profile: string) {
    const { ELECTRON_RUN_AS_NODE, ...env } = process.env
    const app = await _electron.launch({
      executablePath: process.env.GRIDWRIGHT_ELECTRON,
      args: [
        'e2e/support/browser-main.js',
        '--lang=en-US',
        `--user-data-dir=${profile}`,
        ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
      ],
      env,
    })
    const page = await app.firstWindow()
    return new Browser(app, page, await app.context().newCDPSession(page))
  }

  async resize({ width, height, touch }: typeof PHONE) {
    await this.page.setViewportSize({ width, height })
    await this.devtools.send('Emulation.setTouchEmulationEnabled', { enabled: touch })
  }

  async open(path: string, screen = PHONE) {
    await this.page.goto('about:blank')
    await this.resize(screen)
    await this.page.goto(pathToFileURL(path).href)
  }

  /** Another window, with the same storage. Close its page when done. */
  async openWindow(address: string) {
    const opened = this.app.waitForEvent('window')
    await this.app.evaluate(
      ({ BrowserWindow }, url) => new BrowserWindow({ width: 1280, height: 800 }).loadURL(url),
      address,
    )
    const page = await opened
    page.on('pageerror', (error) => this.faults.push(error.stack ?? error.message))
    return page
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  /** Touches the middle of something with a finger. */
  async tap(target: ReturnType<Page['locator']>) {
    await target.scrollIntoViewIfNeeded()
    const { x, y, width, height } = (await target.boundingBox())!
    const touchPoints = [{ x: x + width / 2, y: y + height / 2 }]
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints })
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] })
  }

  /** Does something that starts a download, and waits until that is at `path`. */
  async download(path: string, start: () => Promise<unknown>) {
    await this.app.evaluate(({ session }, savePath) => {
      globalThis.downloaded = new Promise((resolve) =>
        session.defaultSession.once('will-download', (_event, item) => {
          item.setSavePath(savePath)
          item.once('done', (_done, state) => resolve(state))
        }),
      )
    }, path)
    await start()
    expect(await this.app.evaluate(() => globalThis.downloaded)).toBe('completed')
  }

  async forget() {
    await this.page.goto('about:blank')
    await this.app.evaluate(({ session }) => session.defaultSession.clearStorageData())
  }
}

/** Adds `web`: one browser for the whole run, which starts each test with nothing stored. */
export const test = base.extend<{ web: Browser }, { sharedBrowser: Browser }>({
  sharedBrowser: [
    async ({ playwright: _unused }, use) => {
      const profile = mkdtempSync(join(tmpdir(), 'gridwright-browser-'))
      const browser = await Browser.launch(profile)
      await use(browser)
      await browser.app.close()
      rmSync(profile, { recursive: true, force: true })
    },
    { scope: 'worker' },
  ],

  web: async ({ sharedBrowser }, use) => {
    await use(sharedBrowser)
    await sharedBrowser.forget()
    expect(sharedBrowser.faults.splice(0)).toEqual([])
  },
})

export { expect }
