import { provideElectron } from '@/node/runtime/electron'
import { lacksDisplay } from '@/node/runtime/launch'
import { provideSystemPackages } from '@/node/runtime/system-packages'
import { runScript } from '../run-script'

// Gets all that the end-to-end tests need, and prints the path of Electron's executable.
await runScript((tell) => {
  const electron = provideElectron(tell)
  provideSystemPackages(electron, lacksDisplay(), tell)
  console.log(electron)
})
