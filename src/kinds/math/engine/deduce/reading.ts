// Reads one equation as a person would: by trying what its few holes could hold. The two holes with the
// fewest options are tried in turn, and the one with the most is worked out from them.
import { holds } from '../../rules/arithmetic'
import type { Board, Line } from './board'
import { invert, TRY_EACH } from './invert'
import type { Meter } from './meter'

/** The most combinations tried, by the number of holes. Nobody juggles more than three. */
const MOST_TRIALS = [0, 1, 10_000, 400]
/** The most values tried for a hole that cannot be worked out. */
const MOST_DEGENERATE_TRIALS = 10_000
const OVERHEAD = 20

/** What a hole may hold, in ascending order. Undefined stands for the whole range. */
export type Options = readonly number[] | undefined

/** What a reading may draw on. */
export interface Knowledge {
  readonly board: Board
  /** NaN for a hole. */
  readonly values: readonly number[]
  /** The tiles left, in ascending order. */
  readonly tiles: readonly number[] | undefined
  readonly meter: Meter
}

/** The values, in ascending order, that a hole takes in the ways of making an equation true. */
interface Allowance {
  readonly slot: number
  readonly left: readonly number[]
}

/** One for each hole of the line. All are empty if nothing makes it true. */
export type Reading = readonly Allowance[]

interface Unknown extends Allowance {
  readonly left: number[]
  readonly position: number
  readonly options: Options
  readonly size: number
}

/** Undefined if the line is too open to read. */
export function read(
  known: Knowledge,
  line: Line,
  optionsOf: (slot: number) => Options,
): Reading | undefined {
  const { board, tiles, meter } = known
  const { min, max } = board.range
  const { slots, operators } = line
  const numbers: number[] = []
  const holes: Unknown[] = []
  for (const slot of slots) {
    const position = numbers.push(known.values[slot]) - 1
    if (!Number.isNaN(numbers[position])) continue
    if (holes.length + 1 === MOST_TRIALS.length) return undefined
    const options = optionsOf(slot)
    const hole = { slot, left: [], position, options, size: options ? options.length : max - min + 1 }
    let index = holes.length
    for (; index > 0 && holes[index - 1].size < hole.size; index--) holes[index] = holes[index - 1]
    holes[index] = hole
  }
  const widest = holes[0]
  const outer = holes.at(1)
  const inner = holes.at(2)
  const outerSize = outer ? outer.size : 1
  const innerSize = inner ? inner.size : 1
  if (outerSize * innerSize > MOST_TRIALS[holes.length]) return undefined
  meter.spent += outerSize * innerSize + OVERHEAD

  let degenerate = 0
  for (let i = 0; i < outerSize; i++) {
    if (outer) numbers[outer.position] = outer.options ? outer.options[i] : min + i
    for (let j = 0; j < innerSize; j++) {
      if (inner) numbers[inner.position] = inner.options ? inner.options[j] : min + j
      const value = invert(numbers, operators, board.evaluation, widest.position)
      if (value >= min && value <= max) {
        numbers[widest.position] = value
        if (!widest.options || widest.options.at(placeIn(widest.options, value)) === value)
          accept(holes, numbers, tiles)
      } else if (value === TRY_EACH) {
        degenerate += widest.size
        if (degenerate > MOST_DEGENERATE_TRIALS) return undefined
        meter.spent += widest.size
        for (let k = 0; k < widest.size; k++) {
          numbers[widest.position] = widest.options ? widest.options[k] : min + k
          if (holds(numbers, operators, board.evaluation)) accept(holes, numbers, tiles)
        }
      }
    }
  }
  return holes
}

function accept(holes: readonly Unknown[], numbers: readonly number[], tiles: Options): void {
  if (tiles && !hasTiles(tiles, holes, numbers)) return
  for (const { position, left } of holes) {
    const value = numbers[position]
    const place = placeIn(left, value)
    if (place < left.length && left[place] === value) continue
    for (let index = left.push(value) - 1; index > place; index--) left[index] = left[index - 1]
    left[place] = value
  }
}

/** Two holes may take the same value only if the bank has it twice. */
function hasTiles(tiles: readonly number[], holes: readonly Unknown[], numbers: readonly number[]): boolean {
  for (const { position } of holes) {
    const value = numbers[position]
    let wanted = 0
    for (const other of holes) if (numbers[other.position] === value) wanted++
    if (wanted > 1 && tiles.at(placeIn(tiles, value) + wanted - 1) !== value) return false
  }
  return true
}

/** The index of the first of some ascending values that is not below `value`. */
function placeIn(values: readonly number[], value: number): number {
  let low = 0
  for (let high = values.length; low < high;) {
    const middle = (low + high) >> 1
    if (values[middle] < value) low = middle + 1
    else high = middle
  }
  return low
}

export function common(a: Options, b: Options): Options {
  if (!a || !b) return a ?? b
  const shared: number[] = []
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) shared.push(a[i])
    if (a[i] <= b[j]) i++
    else j++
  }
  return shared
}
