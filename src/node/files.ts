import { readFile, stat } from 'node:fs/promises'
import { buffer } from 'node:stream/consumers'
import { InputError, message, type Message } from '@/core/message'
import { decodeText } from './decode'

const MAX_FILE_MIB = 256

export async function readBytes(path: string): Promise<Uint8Array> {
  return naming(path, async () => {
    if ((await stat(path)).size > MAX_FILE_MIB * 1024 * 1024) {
      throw new InputError(message('file-too-large', { limit: MAX_FILE_MIB }))
    }
    return readFile(path)
  })
}

export async function readTextFile(path: string): Promise<string> {
  const bytes = await readBytes(path)
  return naming(path, () => decodeText(bytes))
}

export async function readStandardInput(): Promise<string> {
  return naming('-', async () => decodeText(await buffer(process.stdin)))
}

/** Runs an action on a file, and names the file in whatever goes wrong. */
export async function naming<T>(path: string, action: () => Promise<T>): Promise<T> {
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
