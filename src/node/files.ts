import { createReadStream } from 'node:fs'
import { readFile, readlink, stat } from 'node:fs/promises'
import { dirname, isAbsolute, sep } from 'node:path'
import { enforce, MIB, type Limit } from '@/core/limits'
import { InputError, message, type Message } from '@/core/messages'
import { decodeText } from '@/documents/parsing/text'

/** A file over the limit is refused unread. `-` is standard input. */
export async function readBytes(path: string, limit: Limit = 'fileMiB'): Promise<Uint8Array> {
  return naming(path, async () => {
    if (path === '-') return readStream(process.stdin, limit)
    const file = await stat(path)
    if (!file.isFile()) return readStream(createReadStream(path), limit)
    enforce(limit, file.size / MIB)
    return readFile(path)
  })
}

/** A pipe does not tell its size, and may never end. */
async function readStream(stream: AsyncIterable<Uint8Array>, limit: Limit): Promise<Uint8Array> {
  const pieces: Uint8Array[] = []
  let size = 0
  for await (const piece of stream) {
    enforce(limit, (size += piece.length) / MIB)
    pieces.push(piece)
  }
  return Buffer.concat(pieces)
}

export async function readTextFile(path: string, limit?: Limit): Promise<string> {
  const bytes = await readBytes(path, limit)
  return naming(path, () => decodeText(bytes))
}

/** Unlike `realpath`, this follows a link to a file that does not exist yet. */
export async function endOfLinks(path: string): Promise<string> {
  const link = await readlink(path).catch(() => undefined)
  if (link === undefined) return path
  // Joined as written: tidying `..` away would be wrong after a linked folder.
  return endOfLinks(isAbsolute(link) ? link : `${dirname(path)}${sep}${link}`)
}

/** Runs an action on a file, and names the file in whatever goes wrong. */
export async function naming<T>(path: string, action: () => T | Promise<T>): Promise<T> {
  try {
    return await action()
  } catch (error) {
    throw new InputError(message('place', { place: path, detail: causeOf(error) }))
  }
}

function causeOf(error: unknown): Message {
  if (error instanceof InputError) return error.reason
  return message('file-error', { code: codeOf(error) })
}

/** The system's name for a failure, such as `ENOENT`. */
export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : String(error)
}
