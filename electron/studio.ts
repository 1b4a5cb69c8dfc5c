import { join } from 'node:path'
import { app, Menu, nativeTheme, session, type BrowserWindow } from 'electron'
import { createTranslator, localeFor, type Translate } from '@/core/messages/translator'
import type { Notice, Settings, Start, WindowState } from '@/bridge/requests'
import { COMMANDS } from '@/bridge/commands'
import { hostCatalog } from '@/bridge/locales'
import { outlines } from '@/kinds/outlines'
import { reviveAfterCrashes } from './crashes'
import { UserFiles } from './files'
import { electronCatalog } from './locales'
import { menuTemplate } from './menu'
import { askerFor, type Ask } from './questions'
import { Recovery } from './recovery'
import { SettingsStore } from './settings'
import { createWindow, onPlaced, placementOf } from './window'

const STORAGE_FLUSH_MS = 1000

/** The studio's window, with its title, menus and settings kept in step with what it shows. */
export class Studio {
  readonly settings = new SettingsStore(
    join(app.getPath('userData'), 'settings.json'),
    localeFor(process.env.GRIDWRIGHT_LANG ?? app.getLocale()),
  )
  readonly recovery = new Recovery(join(app.getPath('userData'), 'recovery'))
  readonly window: BrowserWindow
  readonly files: UserFiles
  readonly ask: Ask
  private t: Translate = this.translator()
  /** None until the page has shown its work. */
  private state: WindowState | undefined
  /** Files that came while no page was there to open them. */
  private waiting: string[] | undefined = []

  constructor() {
    const { theme, zoom, window: placement, recent } = this.settings.current
    const t: Translate = (key, args) => this.t(key, args)
    nativeTheme.themeSource = theme
    this.window = createWindow(placement, zoom)
    this.ask = askerFor(this.window, t)
    this.files = new UserFiles(this.window, t, this.ask)
    for (const path of recent) this.files.allow(path)
    this.applySettings()

    reviveAfterCrashes(this.window, this.recovery, this.ask)
    // Panes and the batch plan are in the page's own storage, which Chromium would hold back for seconds.
    setInterval(() => session.defaultSession.flushStorageData(), STORAGE_FLUSH_MS)
    onPlaced(this.window, () => void this.rememberPlacement())
    this.window.webContents.on('render-process-gone', () => {
      this.state = undefined
      this.waiting ??= []
    })
    this.window.on('close', (event) => {
      event.preventDefault()
      if (this.state?.unsaved) this.notify({ type: 'command', command: 'close' })
      else void this.close()
    })
  }

  /** What a page needs when it has loaded. */
  async start(): Promise<Start> {
    const { recovered, problems } = await this.recovery.recover()
    if (recovered?.source?.path !== undefined) this.files.allow(recovered.source.path)
    const { current: settings, refusal } = this.settings
    this.window.webContents.setZoomFactor(settings.zoom)
    const paths = this.waiting ?? []
    this.waiting = undefined
    return { settings, paths, recovered, problems: refusal ? [refusal, ...problems] : problems }
  }

  /** Opens files that the user named or dropped. */
  open(paths: readonly string[]): void {
    for (const path of paths) {
      this.files.allow(path)
      if (this.waiting) this.waiting.push(path)
      else this.notify({ type: 'open', path })
    }
  }

  comeForward(): void {
    if (this.window.isDestroyed()) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
  }

  async close(): Promise<void> {
    // Work that the page has not shown is work that the user has not given up.
    if (this.state) await this.recovery.discard().catch(console.error)
    if (!this.window.isDestroyed()) await this.rememberPlacement()
    session.defaultSession.flushStorageData()
    this.window.destroy()
  }

  async updateSettings(change: Partial<Settings>): Promise<void> {
    await this.settings.update(change)
    if (this.window.isDestroyed()) return
    if (change.zoom !== undefined) this.window.webContents.setZoomFactor(this.settings.current.zoom)
    this.applySettings()
  }

  show(state: WindowState): void {
    this.state = state
    const { name, unsaved, enabled } = state
    this.window.setTitle(
      name === undefined ? this.t('app-name') : this.t(unsaved ? 'title-unsaved' : 'title', { name }),
    )
    this.window.setDocumentEdited(unsaved)
    for (const command of COMMANDS) {
      const item = Menu.getApplicationMenu()?.getMenuItemById(command)
      if (item) item.enabled = enabled.includes(command)
    }
  }

  private notify(notice: Notice): void {
    if (!this.window.isDestroyed()) this.window.webContents.send('notice', notice)
  }

  private rememberPlacement(): Promise<void> {
    return this.settings.update({ window: placementOf(this.window) })
  }

  private translator(): Translate {
    return createTranslator(this.settings.current.locale, [
      hostCatalog,
      electronCatalog,
      ...outlines.map((kind) => kind.catalog),
    ])
  }

  private applySettings(): void {
    const settings = this.settings.current
    nativeTheme.themeSource = settings.theme
    this.t = this.translator()
    const template = menuTemplate({
      t: this.t,
      settings,
      notify: (notice) => this.notify(notice),
      updateSettings: (change) => void this.updateSettings(change),
    })
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
    if (this.state) this.show(this.state)
    this.notify({ type: 'settings', settings })
  }
}
