import { Gunzip } from 'fflate'
import { LIMITS, MIB } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { checksumOf, CHECKSUM_LENGTH, CODE_ALPHABET, CODE_PREFIX } from '@/core/play/report-code'

/** Small enough that a code which unpacks without end is stopped soon after the limit. */
const CHUNK = 4096

/** A code may come in a sentence, between quotes, or wrapped over the quoted lines of an e-mail. */
const CODE = /(?<![\w-])GW(\d+)-([\w\s>-]*)(\.[\s>]*(?:[0-9a-f][\s>]*){8})?/

export function holdsCode(text: string): boolean {
  return !/^\s*[[{]/.test(text) && /(?<![\w-])GW\d+-H4sI/.test(text)
}

/** The JSON text of the report in a pasted code. */
export function unpackCode(text: string): string {
  const match = CODE.exec(text)
  if (!match) throw new InputError(message('code-missing', { prefix: CODE_PREFIX }))
  if (`GW${match[1]}-` !== CODE_PREFIX) throw new InputError(message('code-newer'))
  const [body, sum] = [match[2], match.at(3) ?? ''].map((part) => part.replace(/[\s>.]/g, ''))
  if (sum.length < CHECKSUM_LENGTH) throw new InputError(message('code-cut-short'))
  if (checksumOf(body) !== sum) throw new InputError(message('code-damaged'))
  return inflate(bytesOf(body))
}

function bytesOf(body: string): Uint8Array {
  const bytes = new Uint8Array((body.length * 3) >> 2)
  for (let index = 0; index < bytes.length; index++) {
    const first = Math.floor((index * 8) / 6)
    const pair = (CODE_ALPHABET.indexOf(body[first]) << 6) | CODE_ALPHABET.indexOf(body[first + 1])
    bytes[index] = pair >> (4 - ((index * 8) % 6))
  }
  return bytes
}

function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder()
  let text = ''
  let size = 0
  const stream = new Gunzip((piece, isLast) => {
    size += piece.length
    if (size > LIMITS.puzzleFileMiB * MIB)
      throw new InputError(message('code-too-large', { limit: LIMITS.puzzleFileMiB }))
    text += decoder.decode(piece, { stream: !isLast })
  })
  try {
    for (let at = 0; at < bytes.length; at += CHUNK) {
      stream.push(bytes.subarray(at, at + CHUNK), at + CHUNK >= bytes.length)
    }
  } catch (error) {
    throw error instanceof InputError ? error : new InputError(message('code-damaged'))
  }
  return text
}
