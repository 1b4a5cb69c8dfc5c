import { provideElectron } from '@/node/runtime/electron'
import { provideSystemPackages } from '@/node/runtime/system-packages'
import { runScript } from '../run-script'

// Gets all that the end-to-end tests need, and prints the path of Electron's executable.
await runScript((tell) => {
  const electron = provideElectron(tell)
  // Even beside a desktop: the tests that press real keys have a display of their own.
  provideSystemPackages(electron, true, tell)
  console.log(electron)
})
