import { InputError, message } from '@/core/message'

/** Text as people save it: UTF-8 or UTF-16 with or without a byte-order mark, or else Windows-1252. */
export async function decodeText(bytes: Uint8Array): Promise<string> {
  const text = decodeUnicode(bytes) ?? (await decodeWindows1252(bytes))
  if (text.includes('\0')) throw new InputError(message('file-not-text'))
  return text
}

function decodeUnicode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(unicodeEncodingOf(bytes), { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

// Without a mark, UTF-16 shows by the zero half of its first character.
function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return 'utf-8'
}

// Node 20's own decoder misreads this encoding's quotes and dashes.
async function decodeWindows1252(bytes: Uint8Array): Promise<string> {
  const { default: iconv } = await import('iconv-lite')
  return iconv.decode(Buffer.from(bytes), 'windows-1252')
}
