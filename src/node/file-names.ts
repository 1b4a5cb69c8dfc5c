import { lstat } from 'node:fs/promises'
import { join } from 'node:path'
import { InputError, message } from '@/core/messages'

const FORBIDDEN = /[\\/:*?"<>|\p{Cc}]/gu
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i

/** A name that every system takes as that of one plain file. */
export function plainName(name: string): string {
  const plain = name.replace(FORBIDDEN, '-').replace(/[. ]$/, '-')
  return plain === '' || WINDOWS_DEVICE.test(plain) ? `-${plain}` : plain
}

/**
 * Which of these files are in the folder already. A name may have subfolders, with `/` between them.
 * One that could lead out of the folder, by its spelling or through a link, is refused.
 */
export async function existingIn(folder: string, names: readonly string[]): Promise<string[]> {
  const existing: string[] = []
  for (const name of names) {
    const parts = name.split('/')
    for (const [index, part] of parts.entries()) {
      if (part !== plainName(part)) throw new InputError(message('file-bad-name', { name }))
      const found = await lstat(join(folder, ...parts.slice(0, index + 1))).catch(() => undefined)
      if (found?.isSymbolicLink()) throw new InputError(message('file-is-link', { name }))
      if (found && index === parts.length - 1) existing.push(name)
    }
  }
  return existing
}
