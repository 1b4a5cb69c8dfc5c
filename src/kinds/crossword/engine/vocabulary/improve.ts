// Ruin and recreate: take some words off a layout, put every missing word where it fits best, and keep the
// result unless it is much worse. More words always beat a smaller grid.

import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { ACROSS, CENTER, columnOf, DOWN, rowOf, type Board, type Box, type Placement } from './board'

export interface Layout {
  readonly placements: readonly Placement[]
  readonly box: Box
  /** Lower is better. */
  readonly cost: number
}

/** Costs are in cells of the grid's area. */
const MISSING_WORD_COST = 1_000_000
const CROSSING_REWARD = 8
/** At first a layout may be this share worse than the last and still be kept. The share falls to nothing. */
const FIRST_TOLERANCE = 0.08
const ROUNDS_PER_WORD = 250

export function layoutOf(board: Board): Layout {
  const { box, placements, crossings, words } = board
  const missing = words.length - placements.length
  return {
    placements: [...placements],
    box,
    cost: missing * MISSING_WORD_COST + sizeCost(box) - crossings * CROSSING_REWARD,
  }
}

export function* improve(
  board: Board,
  first: Layout | undefined,
  budget: number,
  random: Random,
): Work<Layout> {
  const rounds = ROUNDS_PER_WORD * board.words.length
  board.clear()
  let current = first ?? (yield* complete(board, random))
  let best = current
  for (let round = 0, spent = 0; round < rounds && spent < budget; round++) {
    restore(board, survivors(board, current, random))
    const work = complete(board, random)
    let step = work.next()
    for (; !step.done; step = work.next()) {
      spent += step.value
      yield step.value
    }
    const remaining = 1 - Math.max(round / rounds, spent / budget)
    if (step.value.cost <= current.cost + FIRST_TOLERANCE * remaining * sizeCost(current.box))
      current = step.value
    if (current.cost < best.cost) best = current
  }
  return best
}

/** The area, and more for a shape far from square. */
function sizeCost({ top, left, bottom, right }: Box): number {
  const [height, width] = [bottom - top + 1, right - left + 1]
  return height * width + ((height - width) * (height - width)) / 3
}

/** The words that one ruin spares: it takes those on an edge, those near a spot, a few at random, or all. */
function survivors(board: Board, { placements, box }: Layout, random: Random): readonly Placement[] {
  const without = (area: Box): Placement[] =>
    placements.filter((placement) => {
      const [start, end] = [placement.start, board.endOf(placement)]
      return (
        rowOf(end) < area.top ||
        rowOf(start) > area.bottom ||
        columnOf(end) < area.left ||
        columnOf(start) > area.right
      )
    })
  const { top, left, bottom, right } = box
  const [row, column, reach] = [
    random.between(top, bottom),
    random.between(left, right),
    random.between(1, 3),
  ]
  switch (random.weighted([8, 8, 4, 1])) {
    case 0:
      return without({
        ...box,
        ...random.pick([{ bottom: top }, { top: bottom }, { right: left }, { left: right }]),
      })
    case 1:
      return without({ top: row - reach, bottom: row + reach, left: column - reach, right: column + reach })
    case 2:
      return random.shuffled(placements).slice(reach)
    default:
      return []
  }
}

/** Puts back those of the placements that are still joined to the first. */
function restore(board: Board, placements: readonly Placement[]): void {
  board.clear()
  addWhilePossible(placements, (placement) => {
    const { word, start, step } = placement
    const joins = board.placements.length === 0 || board.fit(word, start, step, 'apart') > 0
    if (joins) board.add(placement)
    return joins
  })
}

function addWhilePossible<T>(items: readonly T[], add: (item: T) => boolean): void {
  for (let waiting = items, before = Infinity; waiting.length < before;) {
    before = waiting.length
    waiting = waiting.filter((item) => !add(item))
  }
}

/** Adds the missing words, long ones mostly first, until none of the rest fits. */
function* complete(board: Board, random: Random): Work<Layout> {
  const placed = new Set(board.placements.map(({ word }) => word))
  const disorder = random.pick([3, 6, 40])
  let waiting = board.words
    .flatMap(({ length }, word) =>
      placed.has(word) ? [] : [{ word, priority: length + random.below(disorder) }],
    )
    .sort((a, b) => b.priority - a.priority)
    .map(({ word }) => word)
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length
    const unplaced: number[] = []
    for (const word of waiting) {
      const placement = bestPlace(board, word, random)
      if (placement) board.add(placement)
      else unplaced.push(word)
      yield board.takeWork()
    }
    waiting = unplaced
  }
  yield board.takeWork()
  return layoutOf(board)
}

function bestPlace(board: Board, word: number, random: Random): Placement | undefined {
  if (board.placements.length === 0) return { word, start: CENTER, step: random.pick([ACROSS, DOWN]) }
  // Now and then any place will do: the tidiest one may be the only one where another word fits.
  const noise = random.chance(0.05) ? 1000 : 6
  const { top, left, bottom, right } = board.box
  let best: Placement | undefined
  let lowest = Infinity
  board.eachPlace(word, 'apart', (placement, shared) => {
    const end = board.endOf(placement)
    const offCenter =
      Math.abs(rowOf(placement.start) + rowOf(end) - top - bottom) +
      Math.abs(columnOf(placement.start) + columnOf(end) - left - right)
    const cost =
      sizeCost(board.boxWith(placement)) - 2 * shared * CROSSING_REWARD + offCenter / 4 + random.below(noise)
    if (cost < lowest) [best, lowest] = [placement, cost]
  })
  return best
}
