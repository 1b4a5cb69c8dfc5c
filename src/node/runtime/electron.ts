import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { InputError, message, type Message } from '@/core/message'
import { packageRoot } from '../resources'
import { CONDA_ELECTRON_VERSION, condaElectronPath, installCondaElectron } from './conda'
import { isInstalled, outputOf } from './programs'

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
}

/** The path of an Electron executable, fetched first if there is none yet. */
export function provideElectron(tell: (news: Message) => void): string {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override) {
    const path = join(override, EXECUTABLES[process.platform] ?? 'electron')
    if (existsSync(path)) return path
    throw new InputError(message('runtime-bad-override', { path }))
  }
  const fallback = condaElectronPath()
  const official = officialElectron() ?? (existsSync(fallback) ? undefined : download(tell))
  if (official) return official

  if (!existsSync(fallback)) {
    const condaHasIt = process.platform === 'linux' && process.arch === 'x64'
    if (!condaHasIt) throw new InputError(message('runtime-no-download'))
    if (!isInstalled('micromamba')) throw new InputError(message('runtime-no-micromamba'))
    tell(message('runtime-falling-back'))
    installCondaElectron()
  }
  tell(message('runtime-using-conda', { version: CONDA_ELECTRON_VERSION, folder: dirname(fallback) }))
  return fallback
}

function electronPackage(): string | undefined {
  try {
    return dirname(createRequire(join(packageRoot(), 'package.json')).resolve('electron/package.json'))
  } catch {
    return undefined
  }
}

function officialElectron(): string | undefined {
  const folder = electronPackage()
  if (!folder || !existsSync(join(folder, 'path.txt'))) return undefined
  const path = join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  return existsSync(path) ? path : undefined
}

function download(tell: (news: Message) => void): string | undefined {
  const folder = electronPackage()
  if (!folder) return undefined
  tell(message('runtime-downloading'))
  outputOf(process.execPath, [join(folder, 'install.js')])
  return officialElectron()
}
