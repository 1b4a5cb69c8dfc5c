import { message } from '@/core/messages'
import { provideElectron, type Tell } from '@/node/runtime/electron'
import { isInstalled, isRoot, runVisibly } from '@/node/runtime/programs'
import { installArguments, librariesLackedBy, requireNoLack, type Lack } from '@/node/runtime/system-packages'

const DISPLAY_PACKAGES = ['xvfb', 'xauth', 'xdotool']
const DISPLAY_PROGRAMS = ['Xvfb', 'xdotool']

/** Gets Electron and gives its path. Root also gets the missing system packages; others are told the command. */
export async function setUp(purpose: 'studio' | 'tests', tell: Tell): Promise<string> {
  const electron = await provideElectron(tell)
  const libraries = librariesLackedBy(electron)
  // Even beside a desktop: the tests that press real keys have a display of their own.
  const needsDisplay = purpose === 'tests' && process.platform === 'linux'
  const programs = needsDisplay ? DISPLAY_PROGRAMS.filter((program) => !isInstalled(program)) : []
  const lack = {
    missing: [...libraries.missing, ...programs],
    packages: [...libraries.packages, ...(programs.length > 0 ? DISPLAY_PACKAGES : [])],
  }
  if (lack.missing.length > 0 && !install(lack, tell)) requireNoLack(lack)
  return electron
}

function install(lack: Lack, tell: Tell): boolean {
  if (!isRoot() || !isInstalled('apt-get')) return false
  tell(message('runtime-installing', { packages: lack.packages.join(' ') }))
  runVisibly('apt-get', ['update', '-qq'])
  return runVisibly('apt-get', installArguments(lack), { DEBIAN_FRONTEND: 'noninteractive' })
}
