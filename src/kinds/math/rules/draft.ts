import { z } from 'zod'
import type { Candidate } from '@/core/gates'
import {
  ascending,
  BLOCK,
  EQUALS,
  EVALUATIONS,
  HOLE,
  isInteger,
  isOperator,
  OPERATORS,
  type Evaluation,
  type Grid,
  type MathPuzzle,
  type Operator,
  type Range,
} from './model'
import { rangeSchema } from './schema'

/** A locked cell stays a given, or a hole, when the board is dug again. */
export type NumberCell =
  | { readonly type: 'given'; readonly value: number; readonly locked?: boolean }
  /** `value` is the intended one. A hole typed in from elsewhere has none. */
  | { readonly type: 'hole'; readonly value?: number; readonly locked?: boolean }

export type DraftCell =
  | NumberCell
  | { readonly type: 'operator'; readonly operator: Operator }
  | { readonly type: 'equals' }
  | { readonly type: 'block' }

export interface MathDraft {
  readonly cells: readonly (readonly DraftCell[])[]
  readonly range: Range
  readonly evaluation: Evaluation
  readonly bank: boolean
  /** The bank's tiles, when they are not simply the values under the holes. */
  readonly tiles?: readonly number[]
  /** The text view as the designer last typed it, errors and all. An edit on the board drops it. */
  readonly text?: string
}

const lockSchema = z.boolean().optional()

const cellSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('given'), value: z.int(), locked: lockSchema }),
  z.object({ type: z.literal('hole'), value: z.int().optional(), locked: lockSchema }),
  z.object({ type: z.literal('operator'), operator: z.enum(OPERATORS) }),
  z.object({ type: z.literal('equals') }),
  z.object({ type: z.literal('block') }),
])

export const draftSchema: z.ZodType<MathDraft> = z.object({
  cells: z.array(z.array(cellSchema)),
  range: rangeSchema,
  evaluation: z.enum(EVALUATIONS),
  bank: z.boolean(),
  tiles: z.array(z.int()).optional(),
  text: z.string().optional(),
})

export function holdsNumber(cell: DraftCell): cell is NumberCell {
  return cell.type === 'given' || cell.type === 'hole'
}

/** A cell as the puzzle's grid writes it. */
export function cellText(cell: DraftCell): string {
  switch (cell.type) {
    case 'given':
      return String(cell.value)
    case 'hole':
      return HOLE
    case 'operator':
      return cell.operator
    case 'equals':
      return EQUALS
    case 'block':
      return BLOCK
  }
}

/** The known values under the holes, in ascending order. */
export function hiddenValues({ cells }: Pick<MathDraft, 'cells'>): number[] {
  return ascending(cells.flat().flatMap((cell) => (cell.type === 'hole' ? (cell.value ?? []) : [])))
}

/** Sets the tiles, and lets the bank follow the holes if that comes to the same. */
export function withTiles({ tiles: _, ...draft }: MathDraft, tiles: readonly number[]): MathDraft {
  return ascending(tiles).join() === hiddenValues(draft).join() ? draft : { ...draft, tiles }
}

export function puzzleOf(draft: MathDraft): MathPuzzle {
  const { range, evaluation } = draft
  const bank = draft.bank && { bank: draft.tiles ?? hiddenValues(draft) }
  return { kind: 'math', range, evaluation, ...bank, grid: draft.cells.map((line) => line.map(cellText)) }
}

/** The grid with every known intended value in its hole. */
export function intendedGrid({ cells }: MathDraft): Grid {
  return cells.map((line) =>
    line.map((cell) => (cell.type === 'hole' ? String(cell.value ?? HOLE) : cellText(cell))),
  )
}

export function toDraft({ puzzle, solution }: Candidate<MathPuzzle, Grid>): MathDraft {
  const cells = puzzle.grid.map((line, row) =>
    line.map((text, column) => draftCell(text, solution?.at(row)?.at(column) ?? HOLE)),
  )
  const draft = { cells, range: puzzle.range, evaluation: puzzle.evaluation, bank: puzzle.bank !== undefined }
  return puzzle.bank ? withTiles(draft, puzzle.bank) : draft
}

function draftCell(text: string, answer: string): DraftCell {
  if (isInteger(text)) return { type: 'given', value: Number(text) }
  if (isOperator(text)) return { type: 'operator', operator: text }
  if (text !== HOLE) return { type: text === EQUALS ? 'equals' : 'block' }
  const isKnown = isInteger(answer) && Number.isSafeInteger(Number(answer))
  return isKnown ? { type: 'hole', value: Number(answer) } : { type: 'hole' }
}
