// The techniques that need no pencil. Each lists every move that it has on a board.
import { holds } from '../../rules/arithmetic'
import { inRange, isMultiplicative } from '../../rules/model'
import type { Technique } from '../../rules/trace'
import type { PartialSolution, Move } from './partial-solution'
import { invert, TRY_EACH } from './invert'

/** A finished equation that is false: 3 + 4 = 8. */
export function falseLine(partial: PartialSolution, lines: readonly number[]): Move | undefined {
  const { evaluation } = partial.board
  for (const line of lines) {
    if (partial.holesIn[line] > 0) continue
    const { slots, operators } = partial.board.lines[line]
    const numbers: number[] = []
    for (const slot of slots) numbers.push(partial.values[slot])
    const result = invert(numbers, operators, evaluation, slots.length - 1)
    if (result === TRY_EACH ? holds(numbers, operators, evaluation) : result === numbers[slots.length - 1])
      continue
    return partial.move('check', 'range', undefined, [], [line])
  }
  return undefined
}

/** Tiles that cannot fill the holes: three tiles for two holes, or one outside the range. */
export function wrongBank(partial: PartialSolution): Move | undefined {
  const { tiles, board } = partial
  if (!tiles) return undefined
  const fits = tiles.length === partial.open.length && tiles.every((tile) => inRange(tile, board.range))
  return fits ? undefined : partial.move('check', 'range', undefined, [], [])
}

/** Tier 1. In 3 + ? = 7 the hole is 4. In ? × 0 = 0 it is not settled. */
export function oneUnknown(partial: PartialSolution): Move[] {
  const moves: Move[] = []
  partial.holesIn.forEach((holes, line) => {
    if (holes !== 1) return
    for (const { slot, left } of partial.reading(line, 'range') ?? []) {
      if (left.length > 1) continue
      const lacksTile = left.length === 1 && partial.tiles?.includes(left[0]) === false
      const view = lacksTile ? 'tiles' : 'range'
      moves.push(partial.move('one-unknown', view, slot, lacksTile ? [] : left, [line], [left]))
    }
  })
  return moves
}

/**
 * Tier 2. One equation settles a hole though it has others.
 * Bounds: from 1 to 20, ? − ? = 19 is 20 − 1. Factors: ? × ? = 49 is 7 × 7. Tiles: with 2, 3 and 6 left, ? ÷ ? = 3.
 */
export function oneEquation(partial: PartialSolution): Move[] {
  const moves: Move[] = []
  partial.holesIn.forEach((holes, line) => {
    if (holes === 0) return
    for (const { slot, left } of partial.reading(line, 'tiles') ?? []) {
      if (left.length <= 1) moves.push(partial.move(argumentFor(partial, line), 'tiles', slot, left, [line]))
    }
  })
  return moves
}

function argumentFor(partial: PartialSolution, line: number): Technique {
  if (partial.tiles) return 'tiles'
  const { slots, operators } = partial.board.lines[line]
  const firstHole = slots.findIndex((slot) => partial.isOpen(slot))
  const scalesHole = (index: number): boolean =>
    partial.board.evaluation === 'precedence'
      ? partial.isOpen(slots[index]) || partial.isOpen(slots[index + 1])
      : firstHole <= index + 1
  return operators.some((operator, index) => isMultiplicative(operator) && scalesHole(index))
    ? 'factors'
    : 'bounds'
}

/** Tier 2. Every tile left is a 5, or the range holds one number. */
export function lastValue(partial: PartialSolution): Move[] {
  const { min, max } = partial.board.range
  const [first, last] = partial.tiles
    ? [partial.tiles[0], partial.tiles[partial.tiles.length - 1]]
    : [min, max]
  return first === last
    ? partial.open.map((slot) => partial.move('last-value', 'tiles', slot, [first], []))
    : []
}

/** Tier 3. Across allows 2, 4 or 6; down allows 5, 6 or 7; so the hole is 6. */
export function crossing(partial: PartialSolution): Move[] {
  const moves: Move[] = []
  for (const slot of partial.open) {
    const left = partial.candidates(slot, 'tiles')
    if (left && left.length <= 1)
      moves.push(partial.move('crossing', 'tiles', slot, left, partial.board.linesOf[slot]))
  }
  return moves
}

/** Tier 3. The equations keep the tile 17 out of every hole but one. */
export function onlyPlace(partial: PartialSolution): Move[] {
  const { tiles, board, open } = partial
  if (!tiles) return []
  const candidates = open.map((slot) => partial.candidates(slot, 'tiles') ?? [])
  const moves: Move[] = []
  for (let first = 0, copies; first < tiles.length; first += copies) {
    const tile = tiles[first]
    copies = tiles.lastIndexOf(tile) - first + 1
    const homes: number[] = []
    for (let index = 0; index < open.length && homes.length <= copies; index++) {
      if (candidates[index].includes(tile)) homes.push(open[index])
    }
    partial.meter.spent += open.length >> 1
    if (homes.length !== copies) continue
    const bars = open.flatMap(
      (slot) =>
        board.linesOf[slot].find((line) => partial.allowed(line, slot, 'tiles')?.includes(tile) === false) ??
        [],
    )
    moves.push(partial.move('only-place', 'tiles', homes[0], [tile], [...new Set(bars)], []))
  }
  return moves
}

/** One move for each hole, simplest first: a contradiction, then the shortest chain, then the least to try. */
export function ranked(partial: PartialSolution, moves: Move[]): Move[] {
  if (moves.length < 2) return moves
  const effort = ({ lines, allowed }: Move): number =>
    lines.reduce((sum, line, index) => sum + 4 * partial.holesIn[line] + (allowed.at(index)?.length ?? 4), 0)
  moves.sort(
    (a, b) =>
      Math.sign(a.left.length) - Math.sign(b.left.length) || a.depth - b.depth || effort(a) - effort(b),
  )
  const seen = new Set<number | undefined>()
  return moves.filter(({ slot }) => !seen.has(slot) && seen.add(slot))
}
