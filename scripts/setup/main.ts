import { runScript } from '../run-script'
import { setUp } from './set-up'

// Gets all that the end-to-end tests need, and prints the path of Electron's executable.
await runScript(async (tell) => console.log(await setUp('tests', tell)))
