import { dialog, Menu, nativeTheme, type BrowserWindow } from 'electron'
import { createTranslator, type Translate } from '@/core/translator'
import type { Notice, WindowState } from '@/host/bridge'
import { COMMANDS } from '@/host/commands'
import { hostCatalog } from '@/host/locales'
import { kinds } from '@/kinds'
import { UserFiles } from './files'
import { electronCatalog } from './locales'
import { menuTemplate } from './menu'
import { SettingsStore } from './settings'
import { createWindow } from './window'

/** The studio's window, with its title, menus and settings kept in step with what it shows. */
export class Studio {
  readonly settings = new SettingsStore(() => this.applySettings())
  readonly window: BrowserWindow
  readonly files: UserFiles
  private t: Translate = this.translator()
  private state: WindowState = { unsaved: false, enabled: [] }

  constructor() {
    nativeTheme.themeSource = this.settings.current.theme
    this.window = createWindow()
    this.files = new UserFiles(this.window, (key, args) => this.t(key, args))
    for (const path of this.settings.current.recent) this.files.allow(path)
    this.applySettings()
    this.window.on('close', (event) => {
      if (!this.state.unsaved || this.window.webContents.isCrashed()) return
      event.preventDefault()
      this.notify({ type: 'command', command: 'close' })
    })
  }

  notify(notice: Notice): void {
    this.window.webContents.send('notice', notice)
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

  async askToSave(name: string): Promise<'save' | 'discard' | 'cancel'> {
    const answers = ['save', 'discard', 'cancel'] as const
    const { response } = await dialog.showMessageBox(this.window, {
      type: 'question',
      message: this.t('dialog-unsaved', { name }),
      detail: this.t('dialog-unsaved-detail'),
      buttons: answers.map((answer) => this.t(`dialog-${answer}`)),
      defaultId: answers.indexOf('save'),
      cancelId: answers.indexOf('cancel'),
    })
    return answers[response]
  }

  private translator(): Translate {
    return createTranslator(this.settings.current.locale, [
      hostCatalog,
      electronCatalog,
      ...kinds.map((kind) => kind.catalog),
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
      updateSettings: (change) => this.settings.update(change),
    })
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
    this.show(this.state)
    this.notify({ type: 'settings', settings })
  }
}
