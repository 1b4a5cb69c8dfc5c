import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

/** The files named on a command line. Unpackaged, the first name there is the app's own folder. */
export function filesNamedIn(argv: readonly string[], packaged: boolean): string[] {
  const names = argv.slice(1).filter((argument) => !argument.startsWith('-'))
  return names.slice(packaged ? 0 : 1).map(pathOf)
}

/** Linux desktops may name a file by its URL. */
function pathOf(name: string): string {
  try {
    return fileURLToPath(name)
  } catch {
    return resolve(name)
  }
}
