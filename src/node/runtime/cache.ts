import { existsSync } from 'node:fs'
import { mkdir, mkdtemp, rename, rm } from 'node:fs/promises'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'

/** Where a fetched Electron is kept. It is the user's, so a project's own Electron is neither needed nor touched. */
export function cacheFolderOf(version: string): string {
  return join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'gridwright', `electron-${version}`)
}

/** The folder appears whole or not at all. `fill` is given a scratch folder, and a path in it to make. */
export async function fillCacheFolder(
  folder: string,
  fill: (target: string, scratch: string) => void | Promise<void>,
): Promise<void> {
  await mkdir(dirname(folder), { recursive: true })
  const scratch = await mkdtemp(`${folder}.`)
  try {
    const target = join(scratch, 'runtime')
    await fill(target, scratch)
    if (!existsSync(folder)) await rename(target, folder)
  } finally {
    await rm(scratch, { recursive: true, force: true })
  }
}
