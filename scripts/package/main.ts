import { dirname } from 'node:path'
import { build } from 'electron-builder'
import { cacheFolderOf } from '@/node/runtime/cache'
import { CONDA_ELECTRON_VERSION } from '@/node/runtime/conda'
import { provideElectron } from '@/node/runtime/electron'
import { runScript } from '../run-script'

// Builds the app for this system, as a folder under `dist`. With `--installers`, also what users install.
await runScript(async (tell) => {
  const electron = await provideElectron(tell)
  const config =
    dirname(electron) === cacheFolderOf(CONDA_ELECTRON_VERSION)
      ? { electronDist: dirname(electron), electronVersion: CONDA_ELECTRON_VERSION }
      : { electronDist: process.env.ELECTRON_OVERRIDE_DIST_PATH }
  await build({ dir: !process.argv.includes('--installers'), publish: 'never', config })
})
