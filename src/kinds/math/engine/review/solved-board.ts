import { DIFFICULTIES } from '@/core/kind/difficulty'
import { cellAt, sameCell } from '@/core/grid/cells'
import { outcomeOf } from '@/core/kind/logic'
import { message } from '@/core/messages'
import type { Work } from '@/core/work'
import { puzzleOf, type MathDraft } from '../../rules/draft'
import { adoptSolution, dig } from '../../rules/edits'
import { cellName } from '../../rules/equations'
import { ascending, HOLE, inRange, type CellValue, type Grid } from '../../rules/model'
import { numberText } from '../../rules/review'
import { boardOf, valuesOn, type Board } from '../deduce/board'
import { PartialSolution } from '../deduce/partial-solution'
import { gradeOf, measure, scoreOf, TOP_SCORE } from '../deduce/grade'
import { climb, type Patience } from '../deduce/ladder'
import { Meter } from '../deduce/meter'
import { departures, followed, lockedCells, revealing, switchingBank, type Edit } from './edit'
import { probe } from './probe'

/** One way to pose a board's solution. `holes` are slots. */
export interface Plan {
  readonly holes: readonly number[]
  readonly bank: boolean
}

/** `level` is a place in `DIFFICULTIES`, or past its end if the deducer gave up. */
export interface Rating {
  readonly level: number
  readonly score: number
}

export const UNSOLVED: Rating = { level: DIFFICULTIES.length, score: TOP_SCORE }

/** Undefined unless the draft has one solution, and no other value lies under a hole. */
export function* solvedBoardOf(draft: MathDraft): Work<SolvedBoard | undefined> {
  const counted = yield* probe(puzzleOf(draft), 2)
  if (outcomeOf(counted) !== 'unique') return undefined
  const [solution] = counted.solutions
  return departures(draft, solution).length > 0
    ? undefined
    : new SolvedBoard(adoptSolution(draft, solution), solution)
}

/** A solved board, on which to try other holes. */
export class SolvedBoard {
  readonly start: Plan
  /** The slots that may be dug or restored. */
  private readonly loose: ReadonlySet<number>
  private readonly board: Board
  private readonly values: readonly number[]
  private readonly meter = new Meter()
  private readonly ratings = new Map<string, Rating>()

  constructor(
    private readonly draft: MathDraft,
    solution: Grid,
  ) {
    const puzzle = puzzleOf(draft)
    const board = boardOf(puzzle)
    const slots = [...board.cells.keys()]
    const locked = lockedCells(draft)
    this.board = board
    this.values = valuesOn(board, solution)
    this.start = {
      holes: slots.filter((slot) => cellAt(puzzle.grid, board.cells[slot]) === HOLE),
      bank: draft.bank,
    }
    this.loose = new Set(
      slots.filter(
        (slot) =>
          inRange(this.values[slot], board.range) &&
          board.linesOf[slot].length > 0 &&
          !locked.some((cell) => sameCell(cell, board.cells[slot])),
      ),
    )
  }

  diggable({ holes }: Plan): number[] {
    return [...this.loose].filter((slot) => !holes.includes(slot))
  }

  /** The last hole is never given away. */
  restorable({ holes }: Plan): number[] {
    return holes.length > 1 ? holes.filter((slot) => this.loose.has(slot)) : []
  }

  /** The slots that are a hole in only one of this plan and the draft. */
  changed({ holes }: Plan): number[] {
    return [...this.loose].filter((slot) => holes.includes(slot) !== this.start.holes.includes(slot))
  }

  /** How many equations have nothing to solve. */
  bareLines({ holes }: Plan): number {
    return this.board.lines.filter(({ slots }) => !slots.some((slot) => holes.includes(slot))).length
  }

  *rate({ holes, bank }: Plan, patience: Patience): Work<Rating> {
    const key = [bank, patience.tier, patience.chain, ...ascending(holes)].join()
    let rating = this.ratings.get(key)
    if (!rating) {
      const values = this.values.slice()
      for (const slot of holes) values[slot] = NaN
      const tiles = bank ? ascending(holes.map((slot) => this.values[slot])) : undefined
      const { end, taken } = yield* climb(
        new PartialSolution(this.board, values, tiles, this.meter),
        patience,
      )
      const measures = measure(taken)
      rating =
        end === 'solved'
          ? { level: DIFFICULTIES.indexOf(gradeOf(measures)), score: scoreOf(measures) }
          : UNSOLVED
      this.ratings.set(key, rating)
    }
    yield this.meter.report() + this.values.length
    return rating
  }

  editFor(plan: Plan): Edit {
    const cellValueAt = (slot: number): CellValue => ({
      cell: this.board.cells[slot],
      value: this.values[slot],
    })
    const cellValues = (areHoles: boolean): CellValue[] =>
      this.changed(plan)
        .filter((slot) => plan.holes.includes(slot) === areHoles)
        .map(cellValueAt)
        .sort((a, b) => a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1])
    const untouched: Edit = { draft: this.draft, changes: [] }
    const restored = revealing(
      plan.bank === this.start.bank ? untouched : switchingBank(untouched),
      cellValues(false),
    )
    return cellValues(true).reduce((edit, { cell, value }) => {
      const change = message('math-offer-dig', { cell: cellName(cell), value: numberText(value) })
      return followed(edit, dig(edit.draft, cell), change)
    }, restored)
  }
}

/** Digs a given, or restores a hole. */
export function toggled({ holes, bank }: Plan, slot: number): Plan {
  return { bank, holes: holes.includes(slot) ? holes.filter((hole) => hole !== slot) : [...holes, slot] }
}
