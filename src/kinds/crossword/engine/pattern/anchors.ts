import type { Cell } from '@/core/grid/cells'
import type { Random } from '@/core/generation/random'
import type { Symmetry } from '../../rules/model'
import { Board } from './board'

/** A long entry that the pattern is built around. */
interface Anchor {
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

/** `count` lines from `first` to `last`, three apart if they fit so, and otherwise closer and nearer the edge. */
function spreadLines(count: number, first: number, last: number, random: Random): number[] | undefined {
  const gap = [3, 2, 1].find((each) => first + (count - 1) * each <= last && (each > 1 || first === 0))
  if (gap === undefined) return first > 0 ? spreadLines(count, 0, last, random) : undefined
  const slack = last - first - (count - 1) * gap
  // As in newspapers, the first keeps near its edge.
  const shifts = Array.from({ length: count }, (_, index) =>
    index === 0 ? random.below(Math.min(2, slack + 1)) : random.between(slack >> 1, slack),
  ).sort((a, b) => a - b)
  return shifts.map((shift, index) => first + index * gap + shift)
}

/** Against an edge, or leaving room for a word before it. */
function columnFor(size: number, length: number, left: boolean, random: Random): number {
  const inset = size - length >= 8 && random.chance(0.3) ? random.between(4, size - length - 4) : 0
  return left ? inset : size - length - inset
}

function proposeRotated(size: number, lengths: readonly number[], random: Random): Anchor[] | undefined {
  const groups = pairUp(lengths, () => true)
  const odd = groups.find((group) => group.length === 1 && lengths[group[0]] % 2 === 1)
  const centre = size % 2 === 1 ? odd : undefined
  const outer = groups.filter((group) => group !== centre)
  const middle = size >> 1
  const last = size < 11 || random.chance(0.2) ? middle - 1 : middle - (centre && outer.length < 2 ? 3 : 2)
  const rows = spreadLines(outer.length, size >= 9 ? 2 : 0, last, random)
  if (!rows) return undefined
  const anchors: Anchor[] = []
  if (centre) anchors[centre[0]] = across(middle, (size - lengths[centre[0]]) / 2, lengths[centre[0]])
  let left = random.chance(0.6)
  outer.forEach((group, order) => {
    const length = lengths[group[0]]
    const column = columnFor(size, length, left, random)
    anchors[group[0]] = across(rows[order], column, length)
    if (group.length > 1) anchors[group[1]] = across(size - 1 - rows[order], size - column - length, length)
    // Entries on alternate sides share fewer crossing words.
    if (random.chance(0.8)) left = !left
  })
  return anchors
}

/** An entry is centred in its row, or shares it with its mirror image, or else runs down. */
function proposeMirrored(size: number, lengths: readonly number[], random: Random): Anchor[] | undefined {
  const isCentred = (length: number): boolean => (size - length) % 2 === 0
  const mustRunDown = (length: number): boolean => !isCentred(length) && 2 * length >= size
  // Entries across are seldom clear of those that run down, so all may have to.
  const allDown = lengths.some(mustRunDown) && random.chance(0.7)
  const runsDown = (length: number): boolean => allDown || mustRunDown(length)
  const groups = pairUp(lengths, (length) => allDown || !isCentred(length))
  const downs = groups.filter((group) => runsDown(lengths[group[0]]))
  const acrosses = groups.filter((group) => !downs.includes(group))
  const margin = size >= 9 ? 2 : 0
  const rows = spreadLines(acrosses.length, margin, size - 1 - margin, random)
  const columns = spreadLines(downs.length, margin, Math.floor(size / 2) - 1, random)
  if (!rows || !columns) return undefined
  const anchors: Anchor[] = []
  for (const group of groups) {
    const length = lengths[group[0]]
    const { cells } = runsDown(length)
      ? across(columns[downs.indexOf(group)], columnFor(size, length, random.chance(0.5), random), length)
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
