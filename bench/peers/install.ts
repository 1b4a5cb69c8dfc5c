import { isInstalled, isRoot, runVisibly } from '@/node/runtime/programs'

/** Finds a peer under one of its names, installing its Debian package when root. Says so if there is none. */
export function findPeer(debianPackage: string, names: readonly string[]): string | undefined {
  if (!names.some(isInstalled) && isRoot() && isInstalled('apt-get')) {
    runVisibly('apt-get', ['update', '-qq'])
    runVisibly('apt-get', ['install', '-y', '-qq', debianPackage], { DEBIAN_FRONTEND: 'noninteractive' })
  }
  const found = names.find(isInstalled)
  if (!found) console.log(`No ratio without ${names[0]}. Run: sudo apt-get install ${debianPackage}`)
  return found
}
