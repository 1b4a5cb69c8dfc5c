import type { Offer } from '@/core/kind/advisor'
import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { holdsNumber, intendedGrid, puzzleOf, type MathDraft } from '../../rules/draft'
import { adoptSolution, restore, setBank, setTiles } from '../../rules/edits'
import { cellName } from '../../rules/equations'
import type { CellValue, Grid } from '../../rules/model'
import { numberText } from '../../rules/review'
import { explain } from '../deduce'
import { intendedValues, probe } from './probe'

/** A draft, with a sentence for each change that led to it. */
export interface Edit {
  readonly draft: MathDraft
  readonly changes: readonly Message[]
}

export function followed({ changes }: Edit, draft: MathDraft, change: Message): Edit {
  return { draft, changes: [...changes, change] }
}

export function lockedCells({ cells }: MathDraft): Cell[] {
  return cellsOf(cells, (cell) => holdsNumber(cell) && cell.locked === true)
}

export function revealing(edit: Edit, cellValues: readonly CellValue[]): Edit {
  return cellValues.reduce((before, { cell, value }) => {
    const change = message('math-offer-reveal', { cell: cellName(cell), value: numberText(value) })
    return followed(before, restore(before.draft, cell, value), change)
  }, edit)
}

/** The draft must know the value under every hole. */
export function switchingBank(edit: Edit): Edit {
  return edit.draft.bank
    ? followed(edit, setBank(edit.draft, false), message('math-offer-bank-off'))
    : followed(edit, setTiles(edit.draft), message('math-offer-bank-on'))
}

/** The holes whose intended values this solution does not keep. */
export function departures(draft: MathDraft, solution: Grid): Cell[] {
  return intendedValues(puzzleOf(draft), intendedGrid(draft))
    .filter(({ cell, value }) => Number(cellAt(solution, cell)) !== value)
    .map(({ cell }) => cell)
}

/** Puts a solution under the holes, and says so if other values lay there. Undefined if one of those is locked. */
export function adopting(edit: Edit, solution: Grid): Edit | undefined {
  const changed = departures(edit.draft, solution)
  const draft = adoptSolution(edit.draft, solution)
  if (changed.length === 0) return { ...edit, draft }
  if (lockedCells(draft).some((locked) => changed.some((cell) => cell.join() === locked.join())))
    return undefined
  return followed(edit, draft, message('math-offer-adopt', { count: changed.length }))
}

/** The first few edits that the counter proves unique, with their grades. */
export function* offersOf(edits: readonly Edit[], most: number): Work<Offer<MathDraft>[]> {
  const offers: Offer<MathDraft>[] = []
  for (const edit of edits) {
    if (offers.length === most) break
    const puzzle = puzzleOf(edit.draft)
    const { found, exhausted } = yield* probe(puzzle, 2)
    if (found !== 1 || !exhausted) continue
    const { grade, score } = yield* explain(puzzle)
    offers.push({ ...edit, found, exhausted, grade, score })
  }
  return offers
}
