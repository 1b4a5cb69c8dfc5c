import type { Cell, Mark } from '../rules/marks'
import type { Riddle } from '../rules/model'

/** Only what the player did. All that follows from it is worked out afresh, so it goes when its cause does. */
export interface RiddleState {
  /** By `keyOf` the cell. */
  readonly marks: Readonly<Partial<Record<string, 'yes' | 'no'>>>
  /** The indexes of the clues that are struck out, in order. */
  readonly struck: readonly number[]
}

/** A cell's row is the later of its two headings. */
export interface Marking {
  readonly cell: Cell
  readonly mark: Mark
}

export type RiddleMove =
  | { readonly type: 'mark'; readonly marks: readonly Marking[] }
  | { readonly type: 'strike'; readonly clue: number; readonly struck: boolean }

export const START: RiddleState = { marks: {}, struck: [] }

/** Also the cell's place. */
export function keyOf([row, column]: Cell): string {
  return `${row}.${column}`
}

export function readCell({ positions, categories }: Riddle, value: unknown): Cell | undefined {
  if (!Array.isArray(value) || value.length !== 2) return undefined
  const pair: unknown[] = value
  const [row, column] = pair
  if (!isIndex(row, positions * (categories.length + 1))) return undefined
  return isIndex(column, row - (row % positions)) ? [row, column] : undefined
}

export function isIndex(value: unknown, length: number): value is number {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < length
}

export function readMove(riddle: Riddle, move: unknown): RiddleMove | undefined {
  if (typeof move !== 'object' || move === null || !('type' in move)) return undefined
  if (move.type === 'strike' && 'clue' in move && 'struck' in move) {
    const { clue, struck } = move
    return isIndex(clue, riddle.clues.length) && typeof struck === 'boolean'
      ? { type: 'strike', clue, struck }
      : undefined
  }
  if (move.type !== 'mark' || !('marks' in move) || !Array.isArray(move.marks)) return undefined
  const marks = move.marks.flatMap((marking: unknown) => readMarking(riddle, marking) ?? [])
  const cells = new Set(marks.map(({ cell }) => keyOf(cell)))
  return marks.length > 0 && cells.size === move.marks.length ? { type: 'mark', marks } : undefined
}

function readMarking(riddle: Riddle, value: unknown): Marking | undefined {
  if (typeof value !== 'object' || value === null || !('cell' in value) || !('mark' in value))
    return undefined
  const cell = readCell(riddle, value.cell)
  const { mark } = value
  return cell && (mark === 'yes' || mark === 'no' || mark === 'unknown') ? { cell, mark } : undefined
}

export function applyMove(state: RiddleState, move: RiddleMove): RiddleState {
  if (move.type === 'strike') {
    if (state.struck.includes(move.clue) === move.struck) return state
    const others = state.struck.filter((clue) => clue !== move.clue)
    return { ...state, struck: move.struck ? [...others, move.clue].sort((a, b) => a - b) : others }
  }
  if (move.marks.every(({ cell, mark }) => ownMark(state, cell) === mark)) return state
  const marks = new Map(Object.entries(state.marks))
  for (const { cell, mark } of move.marks) {
    if (mark === 'unknown') marks.delete(keyOf(cell))
    else marks.set(keyOf(cell), mark)
  }
  return { ...state, marks: Object.fromEntries(marks) }
}

export function ownMark({ marks }: RiddleState, cell: Cell): Mark {
  return marks[keyOf(cell)] ?? 'unknown'
}

/** The yeses and then the crosses, each in the order of their cells, whatever order they were made in. */
export function markingsOf({ marks }: RiddleState): Marking[] {
  const isCross = ({ mark }: Marking): number => Number(mark === 'no')
  return Object.entries(marks)
    .map(([key, mark = 'no']): Marking => {
      const [row, column] = key.split('.').map(Number)
      return { cell: [row, column], mark }
    })
    .sort((a, b) => isCross(a) - isCross(b) || a.cell[0] - b.cell[0] || a.cell[1] - b.cell[1])
}
