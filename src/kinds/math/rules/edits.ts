// The edits of the hole-map editor. Each gives a new draft, or the same one if it does not apply.
import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { hiddenValues, holdsNumber, withTiles, type DraftCell, type MathDraft } from './draft'
import {
  ascending,
  isInteger,
  MAX_SIDE,
  withoutTiles,
  type Evaluation,
  type Grid,
  type Operator,
  type Range,
} from './model'
import { parseBoard } from './notation/parse'

/** Hides a given. Its value stays under the hole. */
export function dig(draft: MathDraft, cell: Cell): MathDraft {
  const old = cellAt(draft.cells, cell)
  return old.type === 'given' ? put(draft, cell, { ...old, type: 'hole' }) : draft
}

/** Shows the value under a hole. `fallback` serves for a hole that has none, such as the counter's answer. */
export function restore(draft: MathDraft, cell: Cell, fallback?: number): MathDraft {
  const old = cellAt(draft.cells, cell)
  if (old.type !== 'hole') return draft
  const value = old.value ?? fallback
  return value === undefined
    ? draft
    : put(setValue(draft, cell, value), cell, { ...old, type: 'given', value })
}

export function toggleHole(draft: MathDraft, cell: Cell, fallback?: number): MathDraft {
  return cellAt(draft.cells, cell).type === 'hole' ? restore(draft, cell, fallback) : dig(draft, cell)
}

/** In a hole this sets the intended value. Any other cell becomes a given. */
export function setValue(draft: MathDraft, cell: Cell, value: number): MathDraft {
  if (!Number.isSafeInteger(value)) return draft
  const old = cellAt(draft.cells, cell)
  return put(draft, cell, holdsNumber(old) ? { ...old, value } : { type: 'given', value })
}

/** Makes a cell a hole with no intended value. */
export function setUnknown(draft: MathDraft, cell: Cell): MathDraft {
  return put(draft, cell, { type: 'hole' })
}

export function setOperator(draft: MathDraft, cell: Cell, operator: Operator): MathDraft {
  return put(draft, cell, { type: 'operator', operator })
}

export function setEquals(draft: MathDraft, cell: Cell): MathDraft {
  return put(draft, cell, { type: 'equals' })
}

export function setBlock(draft: MathDraft, cell: Cell): MathDraft {
  return put(draft, cell, { type: 'block' })
}

/** Only givens and holes can be locked. */
export function setLocked(draft: MathDraft, cell: Cell, locked: boolean): MathDraft {
  const old = cellAt(draft.cells, cell)
  if (!holdsNumber(old) || (old.locked ?? false) === locked) return draft
  const { locked: _, ...unlocked } = old
  return put(draft, cell, locked ? { ...unlocked, locked } : unlocked)
}

/** Cuts or pads with blocks at the right and the bottom. */
export function resize(draft: MathDraft, rows: number, columns: number): MathDraft {
  const side = (wanted: number): { length: number } => ({ length: Math.min(MAX_SIDE, Math.max(1, wanted)) })
  const cells = Array.from(side(rows), (_, row) =>
    Array.from(side(columns), (_, column): DraftCell => draft.cells.at(row)?.at(column) ?? { type: 'block' }),
  )
  const edited = { ...offText(draft), cells }
  if (!draft.tiles) return edited
  return withTiles(edited, withoutTiles(draft.tiles, withoutTiles(hiddenValues(draft), hiddenValues(edited))))
}

export function setRange(draft: MathDraft, range: Range): MathDraft {
  const isWhole = Number.isSafeInteger(range.min) && Number.isSafeInteger(range.max)
  return isWhole ? { ...offText(draft), range } : draft
}

export function setEvaluation(draft: MathDraft, evaluation: Evaluation): MathDraft {
  return { ...offText(draft), evaluation }
}

/** Tiles that were typed in are kept while the bank is off. */
export function setBank(draft: MathDraft, bank: boolean): MathDraft {
  return { ...offText(draft), bank }
}

/** Turns the bank on with these tiles, or, without any, lets it follow the holes. */
export function setTiles(draft: MathDraft, tiles: readonly number[] = hiddenValues(draft)): MathDraft {
  return tiles.every(Number.isSafeInteger) ? withTiles(setBank(draft, true), tiles) : draft
}

/** Takes a solution's values as the intended ones. */
export function adoptSolution(draft: MathDraft, solution: Grid): MathDraft {
  const cells = draft.cells.map((line) => [...line])
  for (const [row, column] of cellsOf(solution, isInteger)) {
    const old = cells[row][column]
    if (old.type === 'hole') cells[row][column] = { ...old, value: Number(solution[row][column]) }
  }
  const edited = { ...offText(draft), cells }
  return draft.tiles ? withTiles(edited, draft.tiles) : edited
}

/** The board follows the text as far as it can be read. A setting that the text does not state is kept. */
export function setText(draft: MathDraft, text: string): MathDraft {
  const { cells, range = draft.range, evaluation = draft.evaluation, bank } = parseBoard(text)
  const edited = { cells, range, evaluation, text }
  if (typeof bank === 'boolean') return { ...edited, bank }
  return bank ? withTiles({ ...edited, bank: true }, bank) : { ...draft, ...edited }
}

function offText({ text: _, ...draft }: MathDraft): MathDraft {
  return draft
}

function put(draft: MathDraft, [row, column]: Cell, content: DraftCell): MathDraft {
  const old = draft.cells[row][column]
  const edited = { ...offText(draft), cells: draft.cells.with(row, draft.cells[row].with(column, content)) }
  // A hole that gains or loses its intended value still takes the same tile.
  const keepsTile =
    old.type === 'hole' && content.type === 'hole' && tileOf(old).length !== tileOf(content).length
  const tiles = draft.tiles ?? (keepsTile && draft.bank && tileOf(old).length > 0 && hiddenValues(draft))
  if (!tiles) return edited
  return withTiles(
    edited,
    keepsTile ? tiles : ascending([...withoutTiles(tiles, tileOf(old)), ...tileOf(content)]),
  )
}

function tileOf(cell: DraftCell): number[] {
  return cell.type === 'hole' && cell.value !== undefined ? [cell.value] : []
}
