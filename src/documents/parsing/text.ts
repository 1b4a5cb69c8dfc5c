import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { chardet } from 'jschardet'
import { InputError, message } from '@/core/messages'

/** The sample is short, so that a big file is quick and a stray byte further on costs one character. */
const DETECTION = { includeEncodings: ['utf-8', 'windows-1252'], maxBytes: 16 }

/** Text as people save it: UTF-8, UTF-16 with its byte-order mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const text = textIn(bytes)
  if (text === undefined) throw new InputError(message('file-not-text'))
  return text
}

/** As `decodeText`, but undefined for a binary file. */
export function textIn(bytes: Uint8Array): string | undefined {
  const text = legacyHookDecode(bytes, chardet.detect(pastAscii(bytes), DETECTION).encoding ?? undefined)
  return text.includes('\0') ? undefined : text
}

/** ASCII reads the same in each encoding, so the detector's sample starts where it ends. */
function pastAscii(bytes: Uint8Array): Uint8Array {
  let at = 0
  while (at < bytes.length && bytes[at] < 0x80) at++
  return bytes.subarray(at)
}
