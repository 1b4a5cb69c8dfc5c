import type { Candidate } from '@/core/gates'
import { cellKey, isInside, type Cell } from '@/core/grid/cells'
import type { Status } from '@/core/play'
import { spell } from '../rules/letters'
import { isLetter, type Crossword, type Solution } from '../rules/model'
import { entryIndexOf } from './entry-index'

/** `wrong` and `right` are what a check found. */
export type Standing = 'pencil' | 'wrong' | 'right' | 'revealed' | 'given'

export interface Square {
  /** Empty, a letter, or several for a rebus. */
  readonly text: string
  readonly standing?: Standing
}

/** Rows of squares. A move keeps the objects of the rows and squares that it leaves alone. */
export type PlayState = readonly (readonly Square[])[]

export type Played = Candidate<Crossword, Solution>

export const EMPTY: Square = { text: '' }

export function start({ grid, givens = [] }: Crossword): PlayState {
  const given = new Map(givens.map(({ row, column, text }) => [cellKey([row, column]), text]))
  return grid.map((cells, row) =>
    cells.map((_, column): Square => {
      const text = given.get(cellKey([row, column]))
      return text ? { text, standing: 'given' } : EMPTY
    }),
  )
}

export function squareAt(state: PlayState, [row, column]: Cell): Square {
  return state[row][column]
}

export function isEmpty(state: PlayState, cell: Cell): boolean {
  return squareAt(state, cell).text === ''
}

/** Known to be right, so typing passes over it. */
export function isSettled({ standing }: Square): boolean {
  return standing === 'right' || standing === 'revealed' || standing === 'given'
}

/** Undefined if the puzzle came without answers, or is a draft with this cell still open. */
export function answerAt({ solution }: Played, cell: Cell): string | undefined {
  const answer = solution && isInside(solution, cell) ? solution[cell[0]][cell[1]] : undefined
  return answer && isLetter(answer) ? answer : undefined
}

export function isWrong(played: Played, cell: Cell, text: string): boolean {
  const answer = answerAt(played, cell)
  if (text === '' || answer === undefined || text === answer) return false
  // A cell such as B/C takes either letter, while 1/2 is one answer.
  return ![answer, ...answer.split(/\/(?!\d)/)].some((each) => spelling(each) === spelling(text))
}

/** A given letter is never the player's mistake, even where a file's answers disagree with it. */
export function holdsWrong(played: Played, state: PlayState, cell: Cell): boolean {
  const square = squareAt(state, cell)
  return !isSettled(square) && isWrong(played, cell, square.text)
}

/** An imported answer may keep a stress accent that typing folds away. */
function spelling(text: string): string {
  const reading = spell(text)
  return reading.type === 'answer' ? reading.answer : text
}

/** For how much of the grid there are answers to check against. */
export function answersKnown(played: Played): 'all' | 'some' | 'none' {
  const { cells } = entryIndexOf(played.puzzle)
  const given = new Set(played.puzzle.givens?.map(({ row, column }) => cellKey([row, column])))
  const asked = cells.filter((cell) => !given.has(cellKey(cell)))
  const known = asked.filter((cell) => answerAt(played, cell) !== undefined).length
  if (known === asked.length) return 'all'
  return known === 0 ? 'none' : 'some'
}

/** A full grid that cannot be checked is neither right nor wrong, and stays open. */
export function status(played: Played, state: PlayState): Status {
  const { cells } = entryIndexOf(played.puzzle)
  if (cells.some((cell) => isEmpty(state, cell))) return 'open'
  if (cells.some((cell) => holdsWrong(played, state, cell))) return 'full'
  return answersKnown(played) === 'all' ? 'solved' : 'open'
}
