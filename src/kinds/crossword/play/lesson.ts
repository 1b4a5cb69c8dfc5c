import { message } from '@/core/messages'
import type { Lesson } from '@/core/play'
import type { Locale } from '@/core/messages/translator'
import { patternOf, type Crossword, type Solution } from '../rules/model'
import { cellPlace, cellsAt } from './entry-index'
import { answerAt, isSettled, squareAt, status, type Played, type PlayState } from './state'

/** Four words around one block. A puzzle's clues are its own text, and not the interface's. */
const GRIDS: Record<Locale, { rows: string[]; clues: string[] }> = {
  en: {
    rows: ['CAT', 'O#O', 'WAY'],
    clues: ['Pet that purrs', 'Milky ___, our galaxy', 'Farm animal that moos', 'Doll or spinning top'],
  },
  es: {
    rows: ['AÑO', 'L#S', 'AJO'],
    clues: [
      'Doce meses',
      'Tiene dientes y va en el alioli',
      'El pájaro la bate para volar',
      'Lo hay pardo y polar',
    ],
  },
}

export function lesson(locale: Locale): Lesson<Crossword, Solution, PlayState> {
  const { rows, clues } = GRIDS[locale]
  const solution = rows.map((row) => Array.from(row))
  const [top, bottom, left, right] = [1, 3, 1, 2].map((number, index) => ({ number, text: clues[index] }))
  const puzzle: Crossword = {
    kind: 'crossword',
    grid: patternOf(solution),
    clues: { across: [top, bottom], down: [left, right] },
  }
  const candidate: Played = { puzzle, solution }
  const [first, second] = ['across:0,0', 'down:0,2']
  const solved = (state: PlayState): boolean => status(candidate, state) === 'solved'
  const holds = (place: string) => (state: PlayState) =>
    cellsAt(puzzle, place).every((cell) => squareAt(state, cell).text === answerAt(candidate, cell))
  return {
    candidate,
    steps: [
      { text: message('crossword-lesson-entry', { answer: rows[0] }), places: [first], isDone: holds(first) },
      { text: message('crossword-lesson-crossing', { letter: solution[0][2] }), places: [cellPlace([0, 2])] },
      { text: message('crossword-lesson-turn'), places: [second], isDone: holds(second) },
      {
        text: message('crossword-lesson-check'),
        places: [second],
        isDone: (state) => solved(state) || state.flat().some(isSettled),
      },
      {
        text: message('crossword-lesson-finish'),
        places: ['across:2,0', 'down:0,0'],
        isDone: solved,
      },
    ],
  }
}
