import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { packageRoot } from '@/node/resources'

export const OWN_GRIDS = join(packageRoot(), 'bench/grids')

/** The names in `folder` that start with one of the prefixes, in order. */
export function gridNames(folder: string, prefixes: readonly string[]): string[] {
  return readdirSync(folder)
    .filter((name) => prefixes.some((prefix) => name.startsWith(prefix)))
    .sort()
}
