import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { version } from 'electron/package.json'
import { InputError, message, type Message } from '@/core/messages'
import { cacheFolderOf, fillCacheFolder } from './cache'
import { CONDA_ELECTRON_VERSION, fetchCondaElectron } from './conda'
import { causeOf } from './failure'
import { isInstalled } from './programs'

export type Tell = (news: Message) => void

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}

function executableIn(folder: string): string {
  return join(folder, EXECUTABLES[process.platform] ?? 'electron')
}

/** The path of an Electron executable, fetched first if there is none yet. */
export async function provideElectron(tell: Tell): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const path = executableIn(override)
    if (existsSync(path)) return path
    throw new InputError(message('runtime-bad-override', { path }))
  }
  const official = cacheFolderOf(version)
  const fallback = cacheFolderOf(CONDA_ELECTRON_VERSION)
  if (!existsSync(official) && !existsSync(fallback)) {
    tell(message('runtime-downloading'))
    const { downloadElectron } = await import('./download')
    await fillCacheFolder(official, (target, scratch) => downloadElectron(version, target, scratch)).catch(
      (error: unknown) => fallBack(fallback, causeOf(error), tell),
    )
  }
  if (existsSync(official)) return executableIn(official)
  tell(message('runtime-using-conda', { version: CONDA_ELECTRON_VERSION, folder: fallback }))
  return executableIn(fallback)
}

async function fallBack(folder: string, cause: Message, tell: Tell): Promise<void> {
  const condaCanHelp =
    process.platform === 'linux' && process.arch === 'x64' && cause.key !== 'runtime-no-space'
  if (!condaCanHelp) throw new InputError(message('runtime-no-download', { cause }))
  if (!isInstalled('micromamba')) throw new InputError(message('runtime-no-micromamba', { cause }))
  tell(message('runtime-falling-back', { cause }))
  await fillCacheFolder(folder, fetchCondaElectron).catch((error: unknown) => {
    throw new InputError(message('runtime-conda-failed', { cause: causeOf(error) }))
  })
}
