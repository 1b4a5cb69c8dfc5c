// A set of reveals leaves one solution when it hits every rival: each other solution differs from the target
// in some revealed hole. Rivals are gathered as the counter finds them.
import { cellAt, sameCell, type Cell } from '@/core/grid/cells'
import { KEPT_SOLUTIONS, outcomeOf } from '@/core/kind/logic'
import { within, type Work } from '@/core/work'
import { ascending, holesOf, withValues, type CellValue, type Grid, type MathPuzzle } from '../../rules/model'
import { explain } from '../deduce'
import { cellValuesAt, preferredSolutions, probe } from './probe'

const MOST_REPAIRS = 5
/** With no intended solution, this many are tried as the one to keep. */
const TARGETS = 3
const STARTS = 8
/** Work units for the whole search, and for grading one repair. */
const BUDGET = 150_000_000
const GRADING_BUDGET = 3_000_000

export interface Repair {
  readonly cellValues: readonly CellValue[]
  readonly solution: Grid
}

/**
 * For a board with several solutions. Fewest reveals first; then those that leave a board which can be deduced
 * without a guess; then those that give away the least.
 */
export function* revealsFor(
  puzzle: MathPuzzle,
  intended?: Grid,
  locked: readonly Cell[] = [],
): Work<Repair[]> {
  const found = new Map<string, Repair>()
  yield* within(BUDGET, gather(puzzle, intended, locked, found))
  const shortest = [...found.values()]
    .sort((a, b) => a.cellValues.length - b.cellValues.length)
    .slice(0, STARTS)
  const rated: { repair: Repair; ease: number }[] = []
  for (const repair of shortest) {
    const trace = yield* within(GRADING_BUDGET, explain(withValues(puzzle, repair.cellValues)))
    rated.push({ repair, ease: trace?.grade && !trace.guessing ? -trace.score : 1 })
  }
  return rated
    .sort((a, b) => a.repair.cellValues.length - b.repair.cellValues.length || a.ease - b.ease)
    .slice(0, MOST_REPAIRS)
    .map(({ repair }) => repair)
}

function* gather(
  puzzle: MathPuzzle,
  intended: Grid | undefined,
  locked: readonly Cell[],
  found: Map<string, Repair>,
): Work<void> {
  for (const solution of yield* preferredSolutions(puzzle, intended, TARGETS)) {
    const rivals = new Rivals(puzzle, solution, locked)
    yield* rivals.isUniqueWith([])
    const tried: number[] = []
    for (let start = 0; start < STARTS; start++) {
      const first = rivals.mostTelling([], tried)
      if (first === undefined) break
      tried.push(first)
      const cellValues = yield* rivals.repairFrom(first)
      if (cellValues) found.set(JSON.stringify(cellValues), { cellValues, solution })
    }
  }
}

/** Holes are named by their index among those that may be revealed. */
class Rivals {
  private readonly cellValues: readonly CellValue[]
  /** For each rival, the holes in which it differs from the target. */
  private readonly differences: ReadonlySet<number>[] = []

  constructor(
    private readonly puzzle: MathPuzzle,
    private readonly target: Grid,
    locked: readonly Cell[],
  ) {
    const free = holesOf(puzzle.grid).filter((hole) => !locked.some((cell) => sameCell(cell, hole)))
    this.cellValues = cellValuesAt(target, free)
  }

  /** Undefined if the counter could not tell. */
  *isUniqueWith(holes: readonly number[]): Work<boolean | undefined> {
    yield this.differences.length * holes.length
    if (this.survivors(holes).length > 0) return false
    const counted = yield* probe(withValues(this.puzzle, this.cellValuesOf(holes)), KEPT_SOLUTIONS)
    const others = counted.solutions.filter((solution) => solution.join() !== this.target.join())
    for (const other of others) {
      const differs = (hole: number): boolean =>
        Number(cellAt(other, this.cellValues[hole].cell)) !== this.cellValues[hole].value
      this.differences.push(new Set([...this.cellValues.keys()].filter(differs)))
    }
    return others.length > 0 ? false : outcomeOf(counted) === 'unique' || undefined
  }

  /** The hole that rules out the most of the rivals which these reveals leave. */
  mostTelling(holes: readonly number[], except: readonly number[] = []): number | undefined {
    const hits = this.cellValues.map(() => 0)
    for (const rival of this.survivors(holes)) for (const hole of rival) hits[hole]++
    for (const hole of except) hits[hole] = 0
    const most = Math.max(0, ...hits)
    return most > 0 ? hits.indexOf(most) : undefined
  }

  /** Reveals until one solution is left, then takes back each that is not needed. Undefined unless both are proved. */
  *repairFrom(first: number): Work<CellValue[] | undefined> {
    let holes = [first]
    for (let isUnique; (isUnique = yield* this.isUniqueWith(holes)) !== true;) {
      const next =
        isUnique === false
          ? this.mostTelling(holes)
          : [...this.cellValues.keys()].find((hole) => !holes.includes(hole))
      if (next === undefined) return undefined
      holes.push(next)
    }
    for (const hole of holes.toReversed()) {
      const rest = holes.filter((other) => other !== hole)
      const isUnique = yield* this.isUniqueWith(rest)
      if (isUnique === undefined) return undefined
      if (isUnique) holes = rest
    }
    return this.cellValuesOf(holes)
  }

  private survivors(holes: readonly number[]): ReadonlySet<number>[] {
    return this.differences.filter((rival) => !holes.some((hole) => rival.has(hole)))
  }

  private cellValuesOf(holes: readonly number[]): CellValue[] {
    return ascending(holes).map((hole) => this.cellValues[hole])
  }
}
