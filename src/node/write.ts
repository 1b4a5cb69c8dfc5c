import { randomBytes } from 'node:crypto'
import { constants, type Stats } from 'node:fs'
import { access, open, realpath, rename, rm, stat, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { codeOf, endOfLinks, naming } from './files'

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>

const WINDOWS_RENAME_TRIES = 10

/**
 * Leaves the old file or the new one, never a part of either. Links, permissions and the owner are kept.
 * A file that the user names is written through a `FileGuard`.
 */
export async function writeAtomically(path: string, content: Content): Promise<void> {
  await naming(path, async () => {
    const existing = await stat(path).catch((error: unknown) => {
      if (codeOf(error) !== 'ENOENT') throw error
      return undefined
    })
    // Renaming over a pipe or a device would replace it.
    if (existing && !existing.isFile()) return writeFile(path, content)
    // Renaming would also get past a file's write protection.
    if (existing) await access(path, constants.W_OK)

    const target = await endOfLinks(path)
    const draft = join(await realpath(dirname(target)), `.gridwright-${randomBytes(6).toString('hex')}.tmp`)
    try {
      await writeWhole(draft, content, existing)
      await replace(target, draft)
    } catch (error) {
      await rm(draft, { force: true }).catch(() => undefined)
      throw error
    }
  })
}

async function writeWhole(path: string, content: Content, like?: Stats): Promise<void> {
  const file = await open(path, 'wx', like ? 0o600 : 0o666)
  try {
    await writeFile(file, content)
    if (like) {
      // Only root may give a file away, and some disks know neither owners nor modes.
      await file
        .chown(like.uid, like.gid)
        .catch(() => file.chown(-1, like.gid))
        .catch(() => undefined)
      await file.chmod(like.mode).catch(() => undefined)
    }
    await file.sync()
  } finally {
    await file.close()
  }
}

/** On Windows, a virus scanner or an indexer may hold the old file for a moment. */
async function replace(target: string, draft: string, tries = WINDOWS_RENAME_TRIES): Promise<void> {
  try {
    await rename(draft, target)
  } catch (error) {
    if (process.platform !== 'win32' || tries === 1) throw error
    await sleep(100)
    await replace(target, draft, tries - 1)
  }
}
