// A header of 52 bytes; the answers and the solver's letters, a byte to a cell; strings that end in NUL; sections.

import type { Entry } from '../../../rules/entries/numbering'
import { utf8 } from '../bytes'

export const MAGIC = 'ACROSS&DOWN\0'
export const HEADER_LENGTH = 0x34
export const AT = {
  magic: 0x02,
  version: 0x18,
  width: 0x2c,
  height: 0x2d,
  clues: 0x2e,
  type: 0x30,
  state: 0x32,
}

export const TYPE = { normal: 0x0001, diagramless: 0x0401 }
export const STATE = { noSolution: 0x0002, scrambled: 0x0004 }
export const MARK = { given: 0x40, circled: 0x80 }

/** What the checksums cover. Strings are without their NUL. */
export interface Body {
  readonly answers: Uint8Array
  readonly letters: Uint8Array
  /** The title, the author and the copyright. */
  readonly credits: readonly Uint8Array[]
  readonly clues: readonly Uint8Array[]
  /** Empty before version 1.3, whose checksums leave them out. */
  readonly notes: Uint8Array
}

export function checksum(bytes: Uint8Array, start = 0): number {
  return bytes.reduce((sum, byte) => (((sum >> 1) | ((sum & 1) << 15)) + byte) & 0xffff, start)
}

function textChecksum({ credits, clues, notes }: Body, start: number): number {
  const withNul = (sum: number, text: Uint8Array): number =>
    text.length === 0 ? sum : checksum(Uint8Array.of(0), checksum(text, sum))
  return withNul(
    clues.reduce((sum, clue) => checksum(clue, sum), credits.reduce(withNul, start)),
    notes,
  )
}

/** A copy of the header with the overall, header and masked checksums filled in. */
export function withChecksums(header: Uint8Array, body: Body): Uint8Array {
  const sealed = Uint8Array.from(header)
  const view = new DataView(sealed.buffer)
  const ofHeader = checksum(header.subarray(AT.width, HEADER_LENGTH))
  view.setUint16(0x00, textChecksum(body, checksum(body.letters, checksum(body.answers, ofHeader))), true)
  view.setUint16(0x0e, ofHeader, true)
  const mask = utf8('ICHEATED')
  const parts = [ofHeader, checksum(body.answers), checksum(body.letters), textChecksum(body, 0)]
  parts.forEach((sum, index) => {
    sealed[0x10 + index] = mask[index] ^ (sum & 0xff)
    sealed[0x14 + index] = mask[4 + index] ^ (sum >> 8)
  })
  return sealed
}

/** Clues are stored by number, and Across first. */
export function inClueOrder(runs: readonly Entry[]): Entry[] {
  return runs.toSorted((a, b) => a.number - b.number)
}
