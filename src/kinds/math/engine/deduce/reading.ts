// Reads one equation as a person would: by trying what its few holes could hold.
import { holds } from '../../rules/arithmetic'
import type { Board, Line } from './board'
import { invert, TRY_EACH } from './invert'

/** Nobody juggles more unknowns than this in one equation. */
const MOST_HOLES = 3
/** The most combinations tried, by the number of holes. The last hole is worked out, not tried. */
const MOST_TRIALS = [0, 1, 10_000, 400]
/** The most values tried for a hole that cannot be worked out. */
const MOST_DEGENERATE_TRIALS = 10_000

/** What a hole may hold, in ascending order. Undefined stands for the whole range. */
export type Options = readonly number[] | undefined

/** What a reading may draw on. */
export interface Knowledge {
  readonly board: Board
  /** NaN for a hole. */
  readonly values: readonly number[]
  /** The tiles left, in ascending order. */
  readonly tiles: readonly number[] | undefined
  spent: number
}

/** The values that each hole of the line takes in some way of making it true, by slot. All empty if there is none. */
export type Reading = ReadonlyMap<number, readonly number[]>

/** Undefined if the line is too open to read. */
export function read(
  known: Knowledge,
  line: Line,
  optionsOf: (slot: number) => Options,
): Reading | undefined {
  const { range, evaluation } = known.board
  const { slots, operators } = line
  const sizeOf = (options: Options): number => options?.length ?? range.max - range.min + 1
  const numbers = slots.map((slot) => known.values[slot])
  const holes: { position: number; options: Options; taken: Set<number> }[] = []
  for (let position = 0; position < slots.length; position++) {
    if (!Number.isNaN(numbers[position])) continue
    if (holes.length === MOST_HOLES) return undefined
    holes.push({ position, options: optionsOf(slots[position]), taken: new Set() })
  }
  holes.sort((a, b) => sizeOf(b.options) - sizeOf(a.options))
  const [widest, outer, inner] = [holes[0], holes.at(1), holes.at(2)]
  const outerSize = outer ? sizeOf(outer.options) : 1
  const innerSize = inner ? sizeOf(inner.options) : 1
  if (outerSize * innerSize > MOST_TRIALS[holes.length]) return undefined
  known.spent += outerSize * innerSize + slots.length

  const accept = (value: number): void => {
    numbers[widest.position] = value
    if (known.tiles && holes.length > 1 && !hasTiles(known.tiles, holes, numbers)) return
    for (const { position, taken } of holes) taken.add(numbers[position])
  }
  let degenerate = 0
  for (let i = 0; i < outerSize; i++) {
    if (outer) numbers[outer.position] = outer.options ? outer.options[i] : range.min + i
    for (let j = 0; j < innerSize; j++) {
      if (inner) numbers[inner.position] = inner.options ? inner.options[j] : range.min + j
      const value = invert(numbers, operators, evaluation, widest.position)
      if (value >= range.min && value <= range.max) {
        if (!widest.options || widest.options.includes(value)) accept(value)
      } else if (value === TRY_EACH) {
        degenerate += sizeOf(widest.options)
        if (degenerate > MOST_DEGENERATE_TRIALS) return undefined
        known.spent += sizeOf(widest.options)
        for (let k = 0; k < sizeOf(widest.options); k++) {
          numbers[widest.position] = widest.options ? widest.options[k] : range.min + k
          if (holds(numbers, operators, evaluation)) accept(numbers[widest.position])
        }
      }
    }
  }
  return new Map(holes.map(({ position, taken }) => [slots[position], [...taken].sort((a, b) => a - b)]))
}

/** Two holes may take the same value only if the bank has it twice. */
function hasTiles(
  tiles: readonly number[],
  holes: readonly { position: number }[],
  numbers: readonly number[],
): boolean {
  for (const { position } of holes) {
    const value = numbers[position]
    let wanted = 0
    for (const other of holes) if (numbers[other.position] === value) wanted++
    if (wanted > 1 && tiles[tiles.indexOf(value) + wanted - 1] !== value) return false
  }
  return true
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
