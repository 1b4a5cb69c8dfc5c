import { gzipSync, strToU8 } from 'fflate'
import { hashText } from '../hash'
import type { Report } from './saved-game'

export const CODE_PREFIX = 'GW1-'
export const CODE_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'
export const CHECKSUM_LENGTH = 8

/** A report as text to paste: its JSON, gzipped, in URL-safe base 64, then a full stop and a checksum. */
export function codeOf(report: Report): string {
  const bytes = gzipSync(strToU8(JSON.stringify(report)), { level: 9, mtime: 0 })
  let body = ''
  for (let bit = 0; bit < bytes.length * 8; bit += 6) {
    const pair = (bytes[bit >> 3] << 8) | (bytes.at((bit >> 3) + 1) ?? 0)
    body += CODE_ALPHABET[(pair >> (10 - (bit & 7))) & 63]
  }
  return `${CODE_PREFIX}${body}.${checksumOf(body)}`
}

export function checksumOf(body: string): string {
  return hashText(body).slice(0, CHECKSUM_LENGTH)
}
