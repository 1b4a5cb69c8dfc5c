/** Makes block patterns: it places the long entries, then anneals the other blocks around them. */
import type { Random } from '@/core/random'
import type { Work } from '@/core/work'
import { emptyGrid } from '../../rules/draft'
import { BLOCK, WHITE, type Grid, type Symmetry } from '../../rules/model'
import { Dice } from '../bits'
import { T } from '../fill/tune'
import type { Lexicon } from '../lexicon'
import { placeAnchors, type Frame } from './anchors'
import { Board } from './board'
import { Judge, limitsFor, MINI } from './judge'
import { Strain } from './strain'

export const MIN_SIZE = 5
export const MAX_SIZE = 21

export interface PatternOrder {
  readonly size: number
  readonly symmetry: Symmetry
  /** Answers to write into the pattern. */
  readonly theme: readonly string[]
  /** From 0, a pattern of many short words, to 3, one with wide spaces. */
  readonly openness: number
}

const MOVES_PER_PAUSE = 200

/** One attempt. The pattern is shaped to the lengths that the list has, and to the words that can cross the theme. */
export function* makePattern(order: PatternOrder, lexicon: Lexicon, random: Random): Work<Grid | undefined> {
  const { size, symmetry, theme, openness } = order
  const letters = theme.map((answer) => Array.from(answer))
  const lengths = theme.length > 0 ? letters.map(({ length }) => length) : longLengths(order, lexicon, random)
  const frame = placeAnchors(size, symmetry, lengths, random)
  const written = frame && withTheme(size, frame, letters)
  if (!written) return undefined

  const limits = limitsFor(size)
  const brief = {
    words: limits.words - Math.floor((limits.words * (2 * openness + random.below(4))) / 78),
    blocks: Math.max(0, limits.blocks - 1 - random.below(6) - openness),
    caution: size <= MINI ? 1 : T.caution - 3 * openness,
    whim: random.below(0x40000000),
  }
  const judge = new Judge(size, brief, new Strain(written, lexicon))
  const board = yield* anneal(frame, judge, new Dice(random.below(0x40000000)))
  return (
    board &&
    written.map((cells, row) => cells.map((cell, column) => (board.isBlock(row, column) ? BLOCK : cell)))
  )
}

/** An open grid with the theme written in; undefined if two of its entries cross and disagree. */
function withTheme(
  size: number,
  { anchors }: Frame,
  letters: readonly (readonly string[])[],
): Grid | undefined {
  const grid = emptyGrid(size, size).map((row) => [...row])
  for (const [index, answer] of letters.entries()) {
    for (const [position, [row, column]] of anchors[index].cells.entries()) {
      if (grid[row][column] !== WHITE && grid[row][column] !== answer[position]) return undefined
      grid[row][column] = answer[position]
    }
  }
  return grid
}

/** A themeless grid gets long entries where a theme's would be. */
function longLengths({ size, symmetry }: PatternOrder, lexicon: Lexicon, random: Random): number[] {
  if (size <= MINI) return []
  const choices = Array.from({ length: 16 }, (_, length) => length).filter(
    (length) => 2 * length > size - 1 && length <= size && (length === size || length < size - 3),
  )
  const weights = choices.map((length) =>
    lexicon.countOf(length) < 100 ? 0 : Math.min(lexicon.countOf(length), 1500),
  )
  if (!weights.some((weight) => weight > 0)) return []
  const pairs = symmetry === 'mirror' ? 1 : random.between(1, Math.max(1, Math.floor(size / 7)))
  return Array.from({ length: pairs }, () => choices[random.weighted(weights)]).flatMap((length) => [
    length,
    length,
  ])
}

/** Every board on the way obeys the hard rules. Gives the best within the limits. */
function* anneal(frame: Frame, judge: Judge, dice: Dice): Work<Board | undefined> {
  const { size, symmetry } = frame.blocks
  const board = new Board(size, symmetry)
  const current = frame.blocks.rows.slice()
  let currentScore = Infinity
  let best: Int32Array | undefined
  let bestScore = Infinity
  const moves = size * size * T.moves * (symmetry === 'none' ? 2 : 1)
  for (let move = 0; move < moves; move++) {
    if (move % MOVES_PER_PAUSE === 0) yield MOVES_PER_PAUSE
    board.rows.set(current)
    if (move > 0) disturb(board, dice)
    for (let at = 0; at < current.length; at++) board.rows[at] &= frame.blocks.rows[at]
    board.closeShortRuns()
    if (!board.avoids(frame.whites) || (move > 0 && sameRows(board.rows, current))) continue
    const tolerated = currentScore + dice.below(1 + Math.floor((T.heat * (moves - move)) / moves))
    const score = judge.score(board, tolerated)
    if (score > tolerated || !board.isWhole()) continue
    current.set(board.rows)
    currentScore = score
    if (score >= bestScore || !judge.withinLimits) continue
    best = current.slice()
    bestScore = score
  }
  if (best) board.rows.set(best)
  return best && board
}

function sameRows(a: Int32Array, b: Int32Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false
  return true
}

/** Adds a block, or takes one away, alone or with its line, and perhaps puts one down beside it. */
function disturb(board: Board, dice: Dice): void {
  let row = dice.below(board.size)
  let column = dice.below(board.size)
  for (let tries = dice.below(3) === 0 ? 0 : 12; tries > 0 && !board.isBlock(row, column); tries--) {
    row = dice.below(board.size)
    column = dice.below(board.size)
  }
  const adding = !board.isBlock(row, column)
  board.set(row, column, adding)
  if (adding) return
  if (dice.below(2) === 0) {
    for (let step = 1; board.isBlock(row + step, column); step++) board.set(row + step, column, false)
    for (let step = 1; board.isBlock(row - step, column); step++) board.set(row - step, column, false)
    for (let step = 1; board.isBlock(row, column + step); step++) board.set(row, column + step, false)
    for (let step = 1; board.isBlock(row, column - step); step++) board.set(row, column - step, false)
  }
  if (dice.below(4) > 0) board.set(row + dice.below(3) - 1, column + dice.below(3) - 1, true)
}
