import { InputError, message } from '@/core/message'

/** Text as people save it: UTF-8 or UTF-16 with or without a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = textIn(bytes)
  if (text === undefined) throw new InputError(message('file-not-text'))
  return text
}

/** As `decodeText`, but undefined for a binary file. */
export function textIn(bytes: Uint8Array): string | undefined {
  const text = decodeStrictly(bytes, unicodeEncodingOf(bytes)) ?? decodeWindows1252(bytes)
  return text.includes('\0') ? undefined : text
}

/** Undefined if the encoding is unknown, or the bytes are not valid in it. */
export function decodeStrictly(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true })
    return decoder.encoding === 'windows-1252' ? decodeWindows1252(bytes) : decoder.decode(bytes)
  } catch {
    return undefined
  }
}

/** Unless it is asked to stream, Node 20 takes a short cut that misreads this encoding's quotes and dashes. */
export function decodeWindows1252(bytes: Uint8Array): string {
  return new TextDecoder('windows-1252').decode(bytes, { stream: true })
}

// Without a mark, UTF-16 shows by the zero half of its first character.
function unicodeEncodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le'
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be'
  return 'utf-8'
}
