import { gzipSync, strToU8 } from 'fflate'
import type { Report } from './saved-game'

export const CODE_PREFIX = 'GW1-'
export const CODE_ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_'

/** A report as text to paste: its JSON, gzipped, in URL-safe base 64. */
export function codeOf(report: Report): string {
  const bytes = gzipSync(strToU8(JSON.stringify(report)), { level: 9, mtime: 0 })
  let code = CODE_PREFIX
  for (let bit = 0; bit < bytes.length * 8; bit += 6) {
    const pair = (bytes[bit >> 3] << 8) | (bytes.at((bit >> 3) + 1) ?? 0)
    code += CODE_ALPHABET[(pair >> (10 - (bit & 7))) & 63]
  }
  return code
}
