import type { Random } from '@/core/random'
import type { Cell, Symmetry } from '../../rules/model'
import { Board } from './board'

/** A long entry that the pattern is built around. */
export interface Anchor {
  readonly cells: readonly Cell[]
}

/** The cells that anchors and their partners need: each board marks its cells as blocks. */
export interface Frame {
  readonly anchors: readonly Anchor[]
  readonly whites: Board
  readonly blocks: Board
}

const TRIES = 40

/**
 * Finds places for entries of these lengths, in their order. Two of one length face each other, and an odd one out
 * takes the centre if it can; otherwise an ordinary entry faces it.
 */
export function placeAnchors(
  size: number,
  symmetry: Symmetry,
  lengths: readonly number[],
  random: Random,
): Frame | undefined {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    const anchors = (symmetry === 'mirror' ? proposeMirrored : proposeRotated)(size, lengths, random)
    const frame = anchors && frameOf(size, symmetry, anchors)
    if (frame) return frame
  }
  return undefined
}

function across(row: number, column: number, length: number): Anchor {
  return { cells: Array.from({ length }, (_, step): Cell => [row, column + step]) }
}

/** The indexes of the lengths, in twos where they are equal. The first pairs with the last, to keep their order. */
function pairUp(lengths: readonly number[], canPair: (length: number) => boolean): number[][] {
  const waiting = lengths.map((_, index) => index)
  const groups: number[][] = []
  while (waiting.length > 0) {
    const [first] = waiting.splice(0, 1)
    const last = waiting.findLastIndex(
      (index) => lengths[index] === lengths[first] && canPair(lengths[first]),
    )
    groups.push(last < 0 ? [first] : [first, ...waiting.splice(last, 1)])
  }
  return groups
}

/** `count` rows from `first` to `last`, spread about evenly; the first is most often used, as in newspapers. */
function spreadRows(count: number, first: number, last: number, random: Random): number[] | undefined {
  const room = last - first + 1
  if (room < count) return first > 0 ? spreadRows(count, 0, last, random) : undefined
  return Array.from({ length: count }, (_, index) => {
    const from = first + Math.floor((index * room) / count)
    const to = first + Math.floor(((index + 1) * room) / count) - 1
    if (index === 0) return Math.min(to, from + random.below(2))
    return random.between(Math.min(to, from + 1), to)
  })
}

/** Against an edge, or leaving room for a word before it. */
function columnFor(size: number, length: number, random: Random): number {
  const inset = size - length >= 8 && random.chance(0.3) ? random.between(4, size - length - 4) : 0
  return random.chance(0.6) ? inset : size - length - inset
}

function proposeRotated(size: number, lengths: readonly number[], random: Random): Anchor[] | undefined {
  const groups = pairUp(lengths, () => true)
  const centre =
    size % 2 === 1 ? groups.find((group) => group.length === 1 && lengths[group[0]] % 2 === 1) : undefined
  const centred =
    centre && (lengths[centre[0]] >= size - 2 || size - lengths[centre[0]] >= 8 || random.chance(0.8))
  const outer = groups.filter((group) => !centred || group !== centre)
  const rows = spreadRows(
    outer.length,
    size >= 9 ? 2 : 0,
    Math.floor(size / 2) - (centred && size >= 13 ? 2 : 1),
    random,
  )
  if (!rows) return undefined
  const anchors: Anchor[] = []
  if (centred)
    anchors[centre[0]] = across((size - 1) / 2, (size - lengths[centre[0]]) / 2, lengths[centre[0]])
  outer.forEach((group, order) => {
    const length = lengths[group[0]]
    const column = columnFor(size, length, random)
    anchors[group[0]] = across(rows[order], column, length)
    if (group.length > 1) anchors[group[1]] = across(size - 1 - rows[order], size - column - length, length)
  })
  return anchors
}

/** An entry is centred in its row, or shares it with its mirror image, or else runs down. */
function proposeMirrored(size: number, lengths: readonly number[], random: Random): Anchor[] | undefined {
  const isCentred = (length: number): boolean => (size - length) % 2 === 0
  const runsDown = (length: number): boolean => !isCentred(length) && 2 * length >= size
  const groups = pairUp(lengths, (length) => !isCentred(length))
  const downs = groups.filter((group) => runsDown(lengths[group[0]]))
  const acrosses = groups.filter((group) => !downs.includes(group))
  const margin = size >= 9 ? 2 : 0
  const rows = spreadRows(acrosses.length, margin, size - 1 - margin, random)
  const columns = spreadRows(downs.length, margin, Math.floor(size / 2) - 1, random)
  if (!rows || !columns) return undefined
  const anchors: Anchor[] = []
  for (const group of groups) {
    const length = lengths[group[0]]
    const { cells } = runsDown(length)
      ? across(columns[downs.indexOf(group)], columnFor(size, length, random), length)
      : across(rows[acrosses.indexOf(group)], isCentred(length) ? (size - length) / 2 : 0, length)
    const own = runsDown(length) ? cells.map(([row, column]): Cell => [column, row]) : cells
    const image = own.map(([row, column]): Cell => [row, size - 1 - column])
    anchors[group[0]] = { cells: own }
    if (group.length > 1) anchors[group[1]] = { cells: runsDown(length) ? image : image.reverse() }
  }
  return anchors
}

function frameOf(size: number, symmetry: Symmetry, anchors: readonly Anchor[]): Frame | undefined {
  const whites = new Board(size, symmetry)
  const blocks = new Board(size, symmetry)
  for (const { cells } of anchors) {
    const [first, second] = cells
    const [down, right] = [second[0] - first[0], second[1] - first[1]]
    for (const [row, column] of cells) whites.set(row, column, true)
    blocks.set(first[0] - down, first[1] - right, true)
    blocks.set(first[0] + down * cells.length, first[1] + right * cells.length, true)
  }
  blocks.closeShortRuns()
  return blocks.avoids(whites) && blocks.isWhole() ? { anchors, whites, blocks } : undefined
}
