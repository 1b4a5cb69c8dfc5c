import { readFile, stat, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { buffer } from 'node:stream/consumers'
import { InputError, message, type Message } from '@/core/message'
import { decodeText } from './decode'

const MAX_FILE_MIB = 256

export async function readTextFile(path: string): Promise<string> {
  return naming(path, async () => {
    if ((await stat(path)).size > MAX_FILE_MIB * 1024 * 1024) {
      throw new InputError(message('file-too-large', { limit: MAX_FILE_MIB }))
    }
    return decodeText(await readFile(path))
  })
}

export async function readStandardInput(): Promise<string> {
  return naming('-', async () => decodeText(await buffer(process.stdin)))
}

/** Leaves the old file or the new one, never a part of either. */
export async function writeTextFile(path: string, text: string): Promise<void> {
  await naming(path, async () => {
    const existing = await stat(path).catch(() => undefined)
    // Renaming over a pipe or a device would replace it.
    if (existing && !existing.isFile()) return writeFile(path, text)
    // The library would create a mistyped folder without a word.
    await stat(dirname(path))
    await (await import('atomically')).writeFile(path, text, { timeout: 1000 })
  })
}

async function naming<T>(path: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action()
  } catch (error) {
    throw new InputError(message('place', { place: path, detail: causeOf(error) }))
  }
}

function causeOf(error: unknown): Message {
  if (error instanceof InputError) return error.reason
  const code = error instanceof Error && 'code' in error ? String(error.code) : String(error)
  return message('file-error', { code })
}
