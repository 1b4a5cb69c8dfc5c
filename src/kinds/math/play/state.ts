import { cellName } from '../rules/equations'
import { ascending, holesOf, MAX_VALUE, type CellValue, type MathPuzzle } from '../rules/model'

export const MAX_NOTES = 12

/** Holes are named as in a spreadsheet. A hole's pencil marks wait under its value, and return if that is erased. */
export interface MathState {
  readonly values: Readonly<Partial<Record<string, number>>>
  readonly notes: Readonly<Partial<Record<string, readonly number[]>>>
}

export type MathMove =
  | { readonly type: 'enter'; readonly cell: string; readonly value: number }
  | { readonly type: 'erase'; readonly cell: string }
  /** Replaces the hole's pencil marks. */
  | { readonly type: 'notes'; readonly cell: string; readonly values: readonly number[] }

export const START: MathState = { values: {}, notes: {} }

export function isEnterable(value: unknown): value is number {
  return typeof value === 'number' && Number.isInteger(value) && Math.abs(value) <= MAX_VALUE
}

export function readMove({ grid }: MathPuzzle, move: unknown): MathMove | undefined {
  if (typeof move !== 'object' || move === null || !('type' in move) || !('cell' in move)) return undefined
  const cell = holesOf(grid)
    .map(cellName)
    .find((name) => name === move.cell)
  if (cell === undefined) return undefined
  if (move.type === 'erase') return { type: 'erase', cell }
  if (move.type === 'enter' && 'value' in move && isEnterable(move.value)) {
    return { type: 'enter', cell, value: move.value }
  }
  if (move.type !== 'notes' || !('values' in move) || !Array.isArray(move.values)) return undefined
  const values: unknown[] = move.values
  return values.length <= MAX_NOTES && values.every(isEnterable) ? { type: 'notes', cell, values } : undefined
}

export function applyMove(state: MathState, move: MathMove): MathState {
  const { [move.cell]: value, ...values } = state.values
  switch (move.type) {
    case 'enter':
      return value === move.value ? state : { ...state, values: { ...values, [move.cell]: move.value } }
    case 'erase':
      return value === undefined ? state : { ...state, values }
    case 'notes': {
      const { [move.cell]: old = [], ...notes } = state.notes
      const marks = ascending([...new Set(move.values)])
      if (marks.join() === old.join()) return state
      return { ...state, notes: marks.length > 0 ? { ...notes, [move.cell]: marks } : notes }
    }
  }
}

/** In reading order, whatever order they were made in. */
export function cellValuesOf({ grid }: MathPuzzle, { values }: MathState): CellValue[] {
  return holesOf(grid).flatMap((cell) => {
    const value = values[cellName(cell)]
    return value === undefined ? [] : [{ cell, value }]
  })
}
