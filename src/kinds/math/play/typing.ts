// A number is typed into a buffer and becomes one move, so the 1 of 12 is never judged by itself.
import type { Cell } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import { cellName } from '../rules/equations'
import { isInteger, type MathPuzzle } from '../rules/model'
import { applyMove, isEnterable, MAX_NOTES, type MathMove, type MathState } from './state'
import { survey } from './visible'

/** The buffer after a digit, or after a minus, which flips the sign. */
export function typed(buffer: string, key: string): string {
  if (key === '-') return buffer.startsWith('-') ? buffer.slice(1) : `-${buffer}`
  return buffer.replace(/^(-?)0$/, '$1') + key
}

export function readNumber(text: string): number | undefined {
  const plain = text.trim().replace(/^[−–]/, '-')
  // Adding zero turns −0 into 0.
  const value = Number(plain) + 0
  return isInteger(plain) && isEnterable(value) ? value : undefined
}

/** With the pencil, a value that is already noted is rubbed out. */
export function moveFor(state: MathState, cell: string, value: number, pencil: boolean): MathMove {
  if (!pencil) return { type: 'enter', cell, value }
  const notes = state.notes[cell] ?? []
  const values = notes.includes(value) ? notes.filter((note) => note !== value) : [...notes, value]
  return { type: 'notes', cell, values: values.slice(0, MAX_NOTES) }
}

/** The value goes first, and then the pencil marks under it. */
export function erasure({ values }: MathState, cell: string): MathMove {
  return values[cell] === undefined ? { type: 'notes', cell, values: [] } : { type: 'erase', cell }
}

/** What a text field asks for: a value, pencil marks if it has commas or spaces, or nothing. Undefined if unreadable. */
export function movesForText(state: MathState, cell: string, text: string): MathMove[] | undefined {
  const words = text.split(/[\s,]+/).filter(Boolean)
  const values = words.flatMap((word) => readNumber(word) ?? [])
  if (values.length < words.length || values.length > MAX_NOTES) return undefined
  if (values.length === 0) return [erasure(state, cell)]
  if (values.length === 1 && !text.includes(',')) return [{ type: 'enter', cell, value: values[0] }]
  return [
    { type: 'notes', cell, values },
    { type: 'erase', cell },
  ]
}

/** Whether the buffer is surely the whole number, so that it need not wait for Enter. */
export function isComplete(
  puzzle: MathPuzzle,
  state: MathState,
  cell: Cell,
  buffer: string,
  pencil: boolean,
): boolean {
  const value = readNumber(buffer)
  if (value === undefined) return false
  const { min, max } = puzzle.range
  const digits = (number: number): number => String(Math.abs(number)).length
  if (digits(value) >= Math.max(digits(min), digits(max))) return true
  const canGrow = value < 0 ? value * 10 >= min : value > 0 && value * 10 <= max
  if (pencil) return !canGrow
  const after = survey(puzzle, applyMove(state, { type: 'enter', cell: cellName(cell), value }))
  const truths = after.equations.filter((equation) => crosses(equation, cell)).map(({ truth }) => truth)
  return after.status === 'solved' || (!canGrow && truths.includes('true') && !truths.includes('false'))
}
