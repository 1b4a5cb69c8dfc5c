// The gates. They read only the finished puzzle, and share no code with the filler or the pattern generator.

import type { Assets } from '@/core/assets'
import { failed, isClosed, passed, type Candidate, type Examination, type GateResult } from '@/core/gates'
import { message, type Message } from '@/core/message'
import type { Work } from '@/core/work'
import { nameOf, namesOf } from '../rules/entry-name'
import { patternProblems, repeatProblems, where } from '../rules/grid-rules'
import { BLOCK, cellsOf, DIRECTIONS, WHITE, type Crossword, type Solution } from '../rules/model'
import type { Entry } from '../rules/numbering'
import { numberingOf, runsOf } from '../rules/puzzle-numbering'
import { rate } from './rating'
import { loadWords, wordSourcesSchema, type WordBank } from './words'

const DEFAULT_WORDS = wordSourcesSchema.parse({})
const LETTERS = /^[\p{L}\p{M}\p{N}]+$/u

export function* examine(
  { puzzle, solution }: Candidate<Crossword, Solution>,
  assets: Assets,
): Work<Examination<Solution>> {
  const bank = yield* loadWords(DEFAULT_WORDS, assets)
  const entries = runsOf(puzzle)
  const gates = [
    gate('crossword-grid', patternProblems(puzzle.grid, entries, puzzle.style ?? 'standard').at(0)?.message),
    gate('crossword-answers', answerFault(puzzle, solution ?? puzzle.grid, entries, bank)),
    gate('crossword-clues', clueFault(puzzle)),
  ]
  yield entries.length
  return solution && !gates.some(isClosed)
    ? { gates, solution, rating: rate(solution, entries, bank) }
    : { gates }
}

function gate(name: string, fault: Message | undefined): GateResult {
  return fault ? failed(name, fault) : passed(name)
}

function answerFault(
  { grid, style }: Crossword,
  solution: Solution,
  entries: readonly Entry[],
  bank: WordBank,
): Message | undefined {
  const sameShape = solution.length === grid.length && solution.every((row) => row.length === grid[0].length)
  if (!sameShape) return message('crossword-gate-shape')
  let empty = 0
  for (const [row, column] of cellsOf(grid)) {
    const text = solution[row][column]
    if ((text === BLOCK) !== (grid[row][column] === BLOCK)) {
      return message('crossword-gate-blocks', where([row, column]))
    }
    if (text === WHITE) empty++
    else if (text !== BLOCK && (!LETTERS.test(text) || text !== text.toUpperCase())) {
      return message('crossword-gate-letter', { text, ...where([row, column]) })
    }
  }
  if (empty > 0) return message('crossword-gate-unfilled', { count: empty })
  // A teacher may well want both CELL and CELLS.
  const familyOf = (answer: string): string => (style === 'vocabulary' ? answer : bank.familyOf(answer))
  return repeatProblems(solution, entries, familyOf).at(0)?.message
}

function clueFault(puzzle: Crossword): Message | undefined {
  const [across, down] = DIRECTIONS.map((direction) =>
    puzzle.clues[direction].filter(({ text }) => text.trim() !== ''),
  )
  const { entries, lists } = numberingOf({ ...puzzle, clues: { across, down } })
  const seen = new Set<string>()
  for (const entry of lists.flatMap((list) => list.entries)) {
    const name = `${entry.number} ${entry.direction}`
    if (entry.cells.length === 0 || seen.has(name))
      return message('crossword-gate-stray-clue', { entry: nameOf(entry) })
    seen.add(name)
  }
  const unclued = entries.filter(({ clue }) => !clue)
  if (unclued.length === 0) return undefined
  return message('crossword-rule-unclued', { count: unclued.length, entries: namesOf(unclued) })
}
