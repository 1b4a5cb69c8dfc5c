import { randomUUID } from 'node:crypto'
import { constants } from 'node:fs'
import { access, realpath, stat, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { Readable } from 'node:stream'
import { finished } from 'node:stream/promises'
import { codeOf, endOfLinks, naming } from './files'

export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>

// Without a listener of ours, the libraries' exit hooks would turn a write past the size limit into a kill.
process.on('SIGXFSZ', () => undefined)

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

    const target = await endOfLinks(path)
    const folder = await realpath(dirname(target))
    // Renaming would get past a file's write protection, and a folder's would be retried for seconds.
    for (const place of existing ? [target, folder] : [folder]) await access(place, constants.W_OK)

    // Loaded late: it takes over Ctrl+C, which long work in this thread would then keep waiting.
    const atomically = await import('atomically')
    // Given a text, it would take a write that the disk cut short for a whole one.
    const stream = Readable.from(content instanceof Uint8Array ? [content] : content)
    const writing = atomically.writeFile(join(folder, basename(target)), stream, {
      tmpCreate: () => join(folder, `.gridwright-${randomUUID()}.tmp`),
      // Only root may give a file away, but anyone may keep its group.
      chown: existing && { uid: process.getuid?.() === 0 ? existing.uid : -1, gid: existing.gid },
    })
    await Promise.all([writing, finished(stream)])
  })
}
