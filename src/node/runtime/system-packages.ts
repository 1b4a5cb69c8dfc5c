import { InputError, message, type Message } from '@/core/message'
import { isInstalled, isRoot, outputOf, runVisibly } from './programs'

const LIBRARY_PACKAGES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1', 'fonts-dejavu-core']
const DISPLAY_PACKAGES = ['xvfb', 'xauth', 'xdotool']
const DISPLAY_PROGRAMS = ['Xvfb', 'xdotool']

/** On Linux, installs what Electron lacks when run as root, and otherwise names the command that would. */
export function provideSystemPackages(
  electron: string,
  virtualDisplay: boolean,
  tell: (news: Message) => void,
): void {
  if (process.platform !== 'linux') return
  const libraries = missingLibraries(electron)
  const server = virtualDisplay ? DISPLAY_PROGRAMS.filter((program) => !isInstalled(program)) : []
  const missing = [...libraries, ...server].join(', ')
  if (missing === '') return
  if (!isInstalled('apt-get')) throw new InputError(message('runtime-missing-unknown-system', { missing }))

  const wanted = [
    ...(libraries.length > 0 ? LIBRARY_PACKAGES : []),
    ...(server.length > 0 ? DISPLAY_PACKAGES : []),
  ]
  if (isRoot()) {
    tell(message('runtime-installing', { packages: wanted.join(' ') }))
    runVisibly('apt-get', ['update', '-qq'])
  }
  const install = ['install', '-y', '-qq', ...wanted.map(currentName)]
  if (isRoot() && runVisibly('apt-get', install, { DEBIAN_FRONTEND: 'noninteractive' })) return
  throw new InputError(message('runtime-missing', { missing, command: `sudo apt-get ${install.join(' ')}` }))
}

function missingLibraries(executable: string): string[] {
  const listing = outputOf('ldd', [executable]) ?? ''
  return [...new Set(Array.from(listing.matchAll(/(\S+) => not found/g), ([, name]) => name))]
}

// Debian 13 and Ubuntu 24.04 renamed some libraries when time became 64 bits wide.
function currentName(name: string): string {
  return outputOf('apt-cache', ['show', `${name}t64`]) ? `${name}t64` : name
}
