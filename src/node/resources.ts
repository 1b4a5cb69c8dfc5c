import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

/** The folder that holds `package.json`, whether this code runs from the source or from a build. */
export function packageRoot(): string {
  let folder = import.meta.dirname
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder)
  return folder
}

export function readResource(path: string): Uint8Array {
  return readFileSync(join(packageRoot(), 'resources', path))
}
