/**
 * Designs a grid: it places the long entries, anneals the other blocks around them, and tries a fill.
 * Where the fill breaks, it moves the blocks and tries again.
 */
import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { emptyGrid } from '../../rules/draft'
import { BLOCK, WHITE, type Grid, type Symmetry } from '../../rules/model'
import { Dice } from '../integer-math'
import { fill } from '../fill'
import type { Lexicon } from '../lexicon'
import { placeAnchors, type Frame } from './anchors'
import { Annealer } from './annealer'
import { Judge, limitsFor, MINI, type Brief } from './judge'
import { Strain } from './strain'

export const MIN_SIZE = 5
export const MAX_SIZE = 21

const MOVES_PER_CELL = 4

export interface DesignOrder {
  readonly size: number
  readonly symmetry: Symmetry
  /** Answers to write into the pattern. */
  readonly theme: readonly string[]
  /** From 0, a pattern of many short words, to 3, one with wide spaces. */
  readonly openness: number
  readonly maxShared?: number
  readonly banned?: readonly string[]
  /** The work to spend on better words, for each cell. */
  readonly polish: number
}

export type Design =
  /** The pattern has only the theme's letters in it. */
  | { readonly type: 'designed'; readonly pattern: Grid; readonly filled: Grid }
  | { readonly type: 'no-pattern' | 'no-fill' }

/** One bounded attempt. */
export function* design(order: DesignOrder, lexicon: Lexicon, random: Random): Work<Design> {
  const { size, symmetry, theme, maxShared, banned } = order
  const letters = theme.map((answer) => Array.from(answer))
  const lengths = theme.length > 0 ? letters.map(({ length }) => length) : longLengths(order, lexicon, random)
  const frame = placeAnchors(size, symmetry, lengths, random)
  const written = frame && withTheme(size, frame, letters)
  if (!written) return { type: 'no-pattern' }

  const strain = new Strain(written, lexicon)
  const dice = new Dice(random.below(0x40000000))
  const annealer = new Annealer(frame, new Judge(size, briefFor(order, random), strain), dice)
  const cells = size * size
  const moves = cells * MOVES_PER_CELL * (symmetry === 'none' ? 2 : 1)
  const fillBudget = 40 * cells * cells + 300_000
  let budget = fillBudget * (2 + theme.length)
  for (let round = 0; round < 2 + 3 * theme.length && budget > 0; round++) {
    const board = yield* annealer.run(round === 0 ? moves : moves >> 1)
    if (!board) return { type: round === 0 ? 'no-pattern' : 'no-fill' }
    const pattern = written.map((row, y) => row.map((cell, x) => (board.isBlock(y, x) ? BLOCK : cell)))
    const limits = { budget: Math.min(budget, fillBudget), polish: cells * order.polish }
    const outcome = yield* fill(lexicon, {
      grid: pattern,
      maxShared,
      banned,
      seed: dice.below(0x40000000),
      ...limits,
    })
    if (outcome.status === 'filled') return { type: 'designed', pattern, filled: outcome.grid }
    budget -= outcome.work
    for (const entry of outcome.failure?.entries ?? []) strain.distrust(entry)
  }
  return { type: 'no-fill' }
}

function briefFor({ size, openness }: DesignOrder, random: Random): Brief {
  const limits = limitsFor(size)
  return {
    words: limits.words - Math.floor((limits.words * (3 * openness + random.below(3))) / 78),
    blocks: Math.max(0, limits.blocks - 1 - random.below(6) - 2 * openness),
    caution: size <= MINI ? 2 : 60 >> openness,
    whim: random.below(0x40000000),
  }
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

/** A themeless grid gets long entries where a theme's would be, of lengths that the list has plenty of. */
function longLengths({ size, symmetry }: DesignOrder, lexicon: Lexicon, random: Random): number[] {
  const weights = Array.from({ length: size + 1 }, (_, length) => {
    const suits = 2 * length >= Math.min(size, 17) && (length === size || length < size - 3)
    return size > MINI && suits && lexicon.countOf(length) >= 50 ? Math.min(lexicon.countOf(length), 1500) : 0
  })
  if (!weights.some((weight) => weight > 0)) return []
  const pairs = symmetry === 'mirror' ? 1 : random.between(1, Math.floor(size / 7))
  const lengths = Array.from({ length: pairs }, () => random.weighted(weights))
  return [...lengths, ...lengths.toReversed()]
}
