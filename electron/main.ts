import { resolve } from 'node:path'
import { app } from 'electron'
import { answerRequests } from './requests'
import { Studio } from './studio'

/** The file named on the command line. Unpackaged, the first name there is the app's own folder. */
function fileArgument(): string | undefined {
  const names = process.argv.slice(1).filter((argument) => !argument.startsWith('-'))
  const name = names.at(process.defaultApp ? 1 : 0)
  return name === undefined ? undefined : resolve(name)
}

let firstFile = fileArgument()
let listening: Studio | undefined

// macOS may send this before the app is ready.
app.on('open-file', (event, path) => {
  event.preventDefault()
  firstFile = path
  listening?.files.allow(path)
  listening?.notify({ type: 'open', path })
})
app.on('window-all-closed', () => app.quit())

void app.whenReady().then(() => {
  const studio = new Studio()
  answerRequests(studio, () => {
    listening = studio
    if (firstFile !== undefined) studio.files.allow(firstFile)
    return firstFile
  })
})
