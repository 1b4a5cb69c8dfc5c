// What a key does on the board. Numbers and signs alternate, so "12+?=15" lays a whole equation.
import { cellAt, type Cell } from '@/core/grid/cells'
import { holdsNumber, type MathDraft } from '../../rules/draft'
import { resize, setBlock, setEquals, setOperator, setUnknown, setValue } from '../../rules/edits'
import { MAX_SIDE, MAX_VALUE } from '../../rules/model'
import { operatorSpelled } from '../../rules/spellings'

const ACROSS: Cell = [0, 1]
const DOWN: Cell = [1, 0]

type Written = 'number' | 'sign' | 'block'

export interface Typing {
  readonly draft: MathDraft
  readonly cursor: Cell
  /** Absent before the first key. */
  readonly last?: { readonly written: Written; readonly digits: string; readonly heading: Cell }
}

export function within({ cells }: MathDraft, [row, column]: Cell): Cell {
  const clamp = (index: number, length: number): number => Math.max(0, Math.min(index, length - 1))
  const line = clamp(row, cells.length)
  return [line, clamp(column, cells.at(line)?.length ?? 0)]
}

/** Where a key takes the cursor, if it is a key that moves it. */
export function moved(draft: MathDraft, [row, column]: Cell, key: string): Cell | undefined {
  const target = new Map<string, Cell>([
    ['ArrowLeft', [row, column - 1]],
    ['ArrowRight', [row, column + 1]],
    ['ArrowUp', [row - 1, column]],
    ['ArrowDown', [row + 1, column]],
    ['Home', [row, 0]],
    ['End', [row, Infinity]],
    ['PageUp', [0, column]],
    ['PageDown', [Infinity, column]],
  ]).get(key)
  return target && within(draft, target)
}

/** The board after a key, if it is a key that writes or erases. */
export function typed(typing: Typing, key: string): Typing | undefined {
  if (key === 'Backspace' || key === 'Delete') return erased(typing, key === 'Backspace')
  if (/^\d$/.test(key)) {
    const digits = (typing.last?.digits ?? '') + key
    if (Number(digits) > MAX_VALUE) return typing
    return write(typing, 'number', (draft, cell) => withNumber(draft, cell, Number(digits)), digits)
  }
  const operator = operatorSpelled(key)
  if (operator) return write(typing, 'sign', (draft, cell) => setOperator(draft, cell, operator))
  if (key === '=') return write(typing, 'sign', setEquals)
  if (key === '?') return write(typing, 'number', setUnknown)
  return key === '#' || key === '.' ? write(typing, 'block', setBlock) : undefined
}

/** A hole that hides a value takes the new one. An empty hole is typed over, as on a blank board. */
function withNumber(draft: MathDraft, cell: Cell, value: number): MathDraft {
  const old = cellAt(draft.cells, cell)
  return setValue(old.type === 'hole' && old.value === undefined ? setBlock(draft, cell) : draft, cell, value)
}

function write(
  typing: Typing,
  written: Written,
  edit: (draft: MathDraft, cell: Cell) => MathDraft,
  digits = '',
): Typing {
  const { draft, cursor, last } = typing
  const heading = last?.heading ?? headingAt(draft, cursor)
  const movesOn = last !== undefined && (last.written !== written || written === 'block')
  const cell: Cell = movesOn ? [cursor[0] + heading[0], cursor[1] + heading[1]] : cursor
  if (Math.max(...cell) >= MAX_SIDE) return typing
  const [rows, columns] = [draft.cells.length, draft.cells[cursor[0]].length]
  const isInside = cell[0] < rows && cell[1] < columns
  const roomy = isInside ? draft : resize(draft, rows + heading[0], columns + heading[1])
  return { draft: edit(roomy, cell), cursor: cell, last: { written, digits, heading } }
}

function headingAt({ cells }: MathDraft, [row, column]: Cell): Cell {
  const isOpen = (r: number, c: number): boolean => (cells[r]?.[c]?.type ?? 'block') !== 'block'
  const runsAcross = isOpen(row, column - 1) || isOpen(row, column + 1)
  return !runsAcross && (isOpen(row - 1, column) || isOpen(row + 1, column)) ? DOWN : ACROSS
}

function erased({ draft, cursor, last }: Typing, oneDigit: boolean): Typing {
  const old = cellAt(draft.cells, cursor)
  const digits = holdsNumber(old) && oneDigit ? String(old.value ?? '').slice(0, -1) : ''
  if (!/\d/.test(digits)) return { draft: setBlock(draft, cursor), cursor }
  const heading = last?.heading ?? headingAt(draft, cursor)
  return {
    draft: setValue(draft, cursor, Number(digits)),
    cursor,
    last: { written: 'number', digits, heading },
  }
}
