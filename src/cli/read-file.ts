import { InputError, message, reasonOf } from '@/core/messages'
import type { Shell } from './kit/contract'

/** Reads a file and makes something of its text. Whatever goes wrong names the file, once. */
export async function readWith<T>(shell: Shell, file: string, parse: (text: string) => T): Promise<T> {
  const text = await shell.readPuzzles(file)
  try {
    return parse(text)
  } catch (error) {
    throw new InputError(message('place', { place: file, detail: reasonOf(error) }))
  }
}
