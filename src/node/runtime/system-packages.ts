import { InputError, message } from '@/core/messages'
import { isInstalled, outputOf } from './programs'

const LIBRARY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'fonts-dejavu-core']

/** What a Linux system lacks, and the Debian packages that hold it. */
export interface Lack {
  readonly missing: readonly string[]
  readonly packages: readonly string[]
}

export function librariesLackedBy(electron: string): Lack {
  const listing = (process.platform === 'linux' && outputOf('ldd', [electron])) || ''
  const missing = [...new Set(Array.from(listing.matchAll(/(\S+) => not found/g), ([, name]) => name))]
  return { missing, packages: missing.length > 0 ? LIBRARY_PACKAGES : [] }
}

/** If anything is missing, stops with the command that would install it. */
export function requireNoLack(lack: Lack): void {
  if (lack.missing.length === 0) return
  const missing = lack.missing.join(', ')
  if (!isInstalled('apt-get')) throw new InputError(message('runtime-missing-unknown-system', { missing }))
  const command = `sudo apt-get ${installArguments(lack).join(' ')}`
  throw new InputError(message('runtime-missing', { missing, command }))
}

export function installArguments({ packages }: Lack): string[] {
  return ['install', '-y', '-qq', ...packages.map(currentName)]
}

// Debian 13 and Ubuntu 24.04 renamed some libraries when time became 64 bits wide.
function currentName(name: string): string {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name
}
