// An Electron with no preload and none of the studio: a plain Chromium window.
import { app, BrowserWindow } from 'electron'

app.whenReady().then(() => {
  const window = new BrowserWindow({ width: 1280, height: 900, webPreferences: { spellcheck: false } })
  window.removeMenu()
  return window.loadURL('about:blank')
})
