import { createHash } from 'node:crypto'
import { readFile, stat } from 'node:fs/promises'

const lastSeen = new Map<string, { state: string; stamp: string }>()

/** Tells one content of a file from another. A file that was only touched keeps its stamp. */
export function stampOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex')
}

/** The stamp of what is on the disk now, or none if no ordinary file is there. */
export async function stampAt(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined)
  if (!found?.isFile()) return undefined
  return readFile(path).then(stampOf, () => 'unreadable')
}

/** As `stampAt`, but cheap to ask often: it reads a file only when its times or size have changed. */
export async function glanceAt(path: string): Promise<string | undefined> {
  const found = await stat(path).catch(() => undefined)
  const state = [found?.ino, found?.size, found?.mtimeMs, found?.ctimeMs].join()
  const seen = lastSeen.get(path)
  if (seen?.state === state) return seen.stamp
  const stamp = await stampAt(path)
  if (stamp !== undefined) lastSeen.set(path, { state, stamp })
  return stamp
}
