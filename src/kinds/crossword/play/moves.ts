import type { Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import type { Mistake, Place } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import { where } from '../rules/checks/grid-rules'
import { isLetter, MAX_REBUS, type Crossword } from '../rules/model'
import { cellsAt, readPlace } from './entry-index'
import {
  answerAt,
  EMPTY,
  isSettled,
  isWrong,
  squareAt,
  type Played,
  type PlayState,
  type Square,
} from './state'

export const SWEEPS = ['check', 'reveal', 'clear'] as const
export type Sweep = (typeof SWEEPS)[number]

/** `at` is a cell, an entry or the grid. `letters` has a text for each of its cells, empty to erase. */
export type Move =
  | {
      readonly type: 'write'
      readonly at: Place
      readonly letters: readonly string[]
      readonly pencil?: true
    }
  | { readonly type: Sweep; readonly at: Place }

export function write(at: Place, letters: readonly string[], pencil = false): Move {
  return { type: 'write', at, letters, ...(pencil && { pencil }) }
}

export function fitsCell(text: unknown): text is string {
  return typeof text === 'string' && text.length <= MAX_REBUS && isLetter(text) && !/\p{Cc}/u.test(text)
}

export function readMove(puzzle: Crossword, value: unknown): Move | undefined {
  if (typeof value !== 'object' || value === null) return undefined
  const { type, at, letters, pencil }: Partial<Record<string, unknown>> = { ...value }
  if (typeof at !== 'string') return undefined
  const { length } = cellsAt(puzzle, at)
  if (length === 0) return undefined
  const sweep = SWEEPS.find((each) => each === type)
  if (sweep) return { type: sweep, at }
  if (type !== 'write' || !Array.isArray(letters) || (pencil !== undefined && pencil !== true))
    return undefined
  return letters.length === length && letters.every(fitsCell) ? write(at, letters, pencil) : undefined
}

/** What the move would put in each cell that it changes. */
function changesBy(played: Played, state: PlayState, move: Move): [Cell, Square][] {
  return cellsAt(played.puzzle, move.at).flatMap((cell, index): [Cell, Square][] => {
    const before = squareAt(state, cell)
    const after = isSettled(before) ? before : squareAfter(played, move, cell, index, before)
    return after.text === before.text && after.standing === before.standing ? [] : [[cell, after]]
  })
}

function squareAfter(played: Played, move: Move, cell: Cell, index: number, before: Square): Square {
  if (move.type === 'clear') return EMPTY
  if (move.type === 'write') {
    const text = move.letters[index]
    if (text === '') return EMPTY
    // Typing the same letter again does not make it right, and a guess does not undo what is in ink.
    if (text === before.text && (move.pencil || before.standing === 'wrong')) return before
    return move.pencil ? { text, standing: 'pencil' } : { text }
  }
  const answer = answerAt(played, cell)
  const { text } = before
  if (answer === undefined) return before
  if (text !== '' && !isWrong(played, cell, text)) return { text, standing: 'right' }
  if (move.type === 'reveal') return { text: answer, standing: 'revealed' }
  return text === '' ? before : { text, standing: 'wrong' }
}

export function apply(played: Played, state: PlayState, move: Move): PlayState {
  const changes = changesBy(played, state, move)
  if (changes.length === 0) return state
  const copies = new Map<number, Square[]>()
  for (const [[row, column], square] of changes) {
    const copy = copies.get(row) ?? [...state[row]]
    copy[column] = square
    copies.set(row, copy)
  }
  return state.map((squares, row) => copies.get(row) ?? squares)
}

/** A letter in pencil is a guess, and not yet a mistake. */
export function judge(played: Played, state: PlayState, move: Move): Mistake | undefined {
  if (move.type !== 'write' || move.pencil) return undefined
  const wrong = changesBy(played, state, move).some(([cell, { text }]) => isWrong(played, cell, text))
  return wrong ? 'letter' : undefined
}

export function describe(puzzle: Crossword, move: Move, t: Translate): { text: string; places: Place[] } {
  const place = nameOfPlace(puzzle, move.at)
  const text =
    move.type === 'write'
      ? t(move.pencil ? 'crossword-move-pencil' : 'crossword-move-write', {
          place,
          letters: move.letters.map((letter) => letter || '_').join(''),
        })
      : t(`crossword-move-${move.type}`, { place })
  return { text, places: [move.at] }
}

function nameOfPlace(puzzle: Crossword, place: Place): Message {
  const spot = readPlace(puzzle, place)
  if (!spot) return message('crossword-scope-grid')
  return spot.whole ? spot.entry.name : message('crossword-cell', where(spot.cell))
}
