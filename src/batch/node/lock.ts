import { randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readdir, rm, rmdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { lock } from 'proper-lockfile'
import { InputError, message } from '@/core/messages'
import { codeOf } from '@/node/files'

/** A run that is silent for so long counts as dead. The next one waits a little longer than that for it. */
const SILENCE_MS = 3000
const WAITING = { retries: 20, factor: 1, minTimeout: 250 }
const TOKEN = 'claim-'

/** The sole use of a folder. */
export interface FolderLock {
  /** A run that was suspended may have been taken for dead. It must then write no more. */
  check(): void
  /** Removes the folder too, if nothing is left in it. */
  release(): Promise<void>
}

export async function lockFolder(folder: string): Promise<FolderLock> {
  const unlock = await lock(folder, {
    realpath: false,
    stale: SILENCE_MS,
    update: 1000,
    retries: WAITING,
    onCompromised: () => undefined,
  }).catch((error: unknown) => {
    throw codeOf(error) === 'ELOCKED' ? new InputError(message('batch-busy')) : error
  })
  // The lock tells of its loss only at its next update. A file that the next holder removes tells at once.
  const token = join(folder, TOKEN + randomUUID())
  await mkdir(folder, { recursive: true })
  for (const name of await readdir(folder)) if (name.startsWith(TOKEN)) await rm(join(folder, name))
  await writeFile(token, '')
  return {
    check(): void {
      if (!existsSync(token)) throw new InputError(message('batch-taken-over'))
    },
    async release(): Promise<void> {
      if (!existsSync(token)) return
      await rm(token)
      await rmdir(folder).catch(() => undefined)
      await unlock().catch(() => undefined)
    },
  }
}
