import { app, Menu } from 'electron'
import { z } from 'zod'
import { filesNamedIn } from './arguments'
import { answerRequests } from './requests'
import { letAnswersInBeforePaint } from './scheduling'
import { prepareSecurity, secureSession } from './security'
import { Studio } from './studio'

const named = filesNamedIn(process.argv, !process.defaultApp)

// A second instance hands over its files as data: Chromium may reorder its arguments, and add to them.
if (app.requestSingleInstanceLock({ paths: named })) run()
else app.quit()

function run(): void {
  prepareSecurity()
  letAnswersInBeforePaint()
  // Otherwise Electron first builds a menu of its own.
  Menu.setApplicationMenu(null)
  const started = app.whenReady().then(() => {
    secureSession()
    const studio = new Studio()
    answerRequests(studio)
    return studio
  })
  const open = (paths: readonly string[]): void => void started.then((studio) => studio.open(paths))
  const comeForward = (): void => void started.then((studio) => studio.comeForward())

  open(named)
  // macOS may send this before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault()
    open([path])
    comeForward()
  })
  app.on('second-instance', (_event, _argv, _folder, data) => {
    open(z.object({ paths: z.array(z.string()) }).safeParse(data).data?.paths ?? [])
    comeForward()
  })
  app.on('window-all-closed', () => app.quit())
}
