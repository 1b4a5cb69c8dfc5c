import { outcomeOf } from '@/core/kind/logic'
import { message } from '@/core/messages'
import type { Play } from '@/core/play'
import { countSolutions } from '../engine/count'
import { LADDER } from '../engine/deduce/ladder'
import { NESTED_WHAT_IF, WHAT_IF } from '../engine/deduce/what-if'
import { FactWords } from '../narration/fact-words'
import type { Riddle, RiddleSolution } from '../rules/model'
import { hint } from './hint'
import { lesson } from './lesson'
import { placeOfClue } from './places'
import { PlayerMarkGrid } from './mark-grid'
import { applyMove, keyOf, ownMark, readMove, START, type RiddleMove, type RiddleState } from './state'
import { isWrong, placesIn } from './truth'
import { unworded } from './unworded'

const TECHNIQUE_TERMS = [...LADDER, WHAT_IF, NESTED_WHAT_IF].map(({ name }) => name)

export const play: Play<Riddle, RiddleSolution, RiddleState, RiddleMove> = {
  kind: 'zebra',
  mistakes: ['logic'],
  glossary: ['position', 'matrix', 'table', 'consequence', ...TECHNIQUE_TERMS],
  *solve(riddle) {
    const count = yield* countSolutions(riddle, 2)
    return outcomeOf(count) === 'unique' ? count.solutions[0] : undefined
  },
  unworded,
  sizeOf: ({ positions, categories }) => `${positions}×${categories.length}`,
  rules: ({ positions }) => [
    message('zebra-summary'),
    message('zebra-play-rule-once', { count: positions }),
    message('zebra-play-rule-done'),
    message('zebra-play-rule-marks'),
  ],
  lesson,
  start: () => START,
  readMove,
  apply: (_, state, move) => applyMove(state, move),
  status: ({ puzzle }, state) => new PlayerMarkGrid(puzzle, state).status,
  judge({ puzzle, solution }, state, move) {
    if (move.type !== 'mark') return undefined
    const made = move.marks.filter(({ cell, mark }) => mark !== 'unknown' && mark !== ownMark(state, cell))
    if (solution) {
      const places = placesIn(puzzle, solution)
      return made.some((marking) => isWrong(places, marking)) ? 'logic' : undefined
    }
    const [before, after] = [state, applyMove(state, move)].map((marks) => new PlayerMarkGrid(puzzle, marks))
    const isWorse =
      after.clashes.length > before.clashes.length ||
      after.brokenClues.some((clue) => !before.brokenClues.includes(clue))
    return made.length > 0 && isWorse ? 'logic' : undefined
  },
  hint,
  describe(riddle, move, t) {
    if (move.type === 'strike') {
      const text = t('zebra-move-strike', { clue: move.clue + 1, struck: Number(move.struck) })
      return { text, places: [placeOfClue(move.clue)] }
    }
    const markGrid = new PlayerMarkGrid(riddle, START)
    const words = new FactWords(riddle, t)
    const facts = move.marks
      .filter(({ mark }) => mark !== 'unknown')
      .map((marking) => markGrid.factOf(marking))
    const [a, b] = move.marks[0].cell.map((heading) => words.name(markGrid.subjectOf(heading)))
    const text =
      facts.length > 0
        ? t('zebra-move-mark', { facts: words.facts(facts) })
        : t('zebra-move-clear', { a, b, count: move.marks.length })
    return { text, places: move.marks.map(({ cell }) => keyOf(cell)) }
  },
  withEntries(riddle, state) {
    const markGrid = new PlayerMarkGrid(riddle, state)
    return markGrid.withMarks(markGrid.own)
  },
}
