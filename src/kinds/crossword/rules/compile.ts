import type { Candidate } from '@/core/gates'
import type { Compiled } from '@/core/kind'
import { message } from '@/core/message'
import type { Problem } from '@/core/problem'
import { checkClue } from './clue-checks'
import { cluesOf, draftOf, type Draft, type DraftClue } from './draft'
import { clueFor } from './edits'
import { nameOf, namesOf } from './entry-name'
import { patternProblems, problemAt, repeatProblems, unmatchedBlocks } from './grid-rules'
import {
  BLOCK,
  isInside,
  isLetter,
  patternOf,
  SYMMETRIES,
  WHITE,
  type Clue,
  type Credits,
  type Crossword,
  type Direction,
  type Solution,
} from './model'
import { answerOf, entriesOf, type Entry } from './numbering'
import { validateGrid } from './validate'

/** An unfinished draft gives a candidate too, with `.` in its solution; the gates then say what it lacks. */
export function compile(draft: Draft): Compiled<Crossword, Solution> {
  const faults = validateGrid(draft)
  if (faults.length > 0) return { problems: faults }

  const { grid, style, circles, bars } = draft
  const entries = entriesOf(grid, bars)
  const written = cluesOf(draft, entries)
  const clues: Record<Direction, Clue[]> = { across: [], down: [] }
  entries.forEach(({ number, direction }, index) => {
    const clue = written[index]
    if (!clue) return
    const { text, enumeration } = clue
    clues[direction].push({ number, text, ...(enumeration !== undefined && { enumeration }) })
  })
  const puzzle: Crossword = {
    kind: 'crossword',
    ...creditsOf(draft),
    ...(style !== 'standard' && { style }),
    grid: patternOf(grid),
    clues,
    ...(circles.length > 0 && { circles }),
    ...(bars.length > 0 && { bars }),
  }
  const problems = [
    ...patternProblems(grid, entries, style),
    ...symmetryProblems(draft),
    ...answerProblems(draft, entries),
    ...clueProblems(draft, entries, written),
  ]
  return { candidate: { puzzle, solution: grid }, problems }
}

export function toDraft({ puzzle, solution }: Candidate<Crossword, Solution>): Draft {
  const { style = 'standard', circles = [], bars = [] } = puzzle
  const grid = puzzle.grid.map((cells, row) =>
    cells.map((cell, column) => {
      const letter = solution && isInside(solution, [row, column]) ? solution[row][column] : WHITE
      return cell !== BLOCK && isLetter(letter) ? letter : cell
    }),
  )
  const clues = entriesOf(grid, bars).flatMap((entry) => {
    const clue = puzzle.clues[entry.direction].find(({ number }) => number === entry.number)
    return clue ? [clueFor(grid, entry, clue)] : []
  })
  const symmetry = SYMMETRIES.find((each) => unmatchedBlocks(grid, each).length === 0) ?? 'none'
  return { ...draftOf(grid), ...creditsOf(puzzle), style, symmetry, circles, bars, clues }
}

/** The gates ask only whether an entry has a clue, so rewording one needs no new analysis. */
export function essence({ puzzle, solution }: Candidate<Crossword, Solution>): unknown {
  const clued = (direction: Direction): number[] =>
    puzzle.clues[direction]
      .filter(({ text }) => text.trim() !== '')
      .map(({ number }) => number)
      .sort((a, b) => a - b)
  const { style = 'standard', grid, bars = [] } = puzzle
  return { style, grid, bars, solution: solution ?? grid, across: clued('across'), down: clued('down') }
}

function creditsOf({ title, author, copyright, notes }: Credits): Credits {
  return {
    ...(title !== undefined && { title }),
    ...(author !== undefined && { author }),
    ...(copyright !== undefined && { copyright }),
    ...(notes !== undefined && { notes }),
  }
}

function symmetryProblems({ grid, symmetry }: Draft): Problem[] {
  const cells = unmatchedBlocks(grid, symmetry)
  const text = message('crossword-rule-symmetry', { count: cells.length, symmetry })
  return cells.length > 0 ? [problemAt('warning', text, cells)] : []
}

/** Without the word list only a plain plural can be suspected; the gates know the real families. */
function answerProblems({ grid, style, banned }: Draft, entries: readonly Entry[]): Problem[] {
  const singular = (answer: string): string =>
    style === 'standard' ? answer.replace(/(?<!S)S$/, '') : answer
  const repeats = repeatProblems(grid, entries, singular).map((problem): Problem =>
    problem.message.key === 'crossword-rule-related' ? { ...problem, severity: 'warning' } : problem,
  )
  const unwanted = entries.flatMap((entry) => {
    const answer = answerOf(grid, entry)
    if (answer === undefined || !banned.includes(answer)) return []
    return [
      problemAt('warning', message('crossword-rule-banned', { entry: nameOf(entry), answer }), entry.cells),
    ]
  })
  return [...repeats, ...unwanted]
}

function clueProblems(
  { grid }: Draft,
  entries: readonly Entry[],
  written: readonly (DraftClue | undefined)[],
): Problem[] {
  const problems: Problem[] = []
  const unclued: Entry[] = []
  entries.forEach((entry, index) => {
    const answer = answerOf(grid, entry)
    const text = written[index]?.text.trim()
    if (answer === undefined) return
    if (!text) unclued.push(entry)
    for (const fault of text ? checkClue(answer, text) : []) {
      problems.push(
        problemAt('warning', message('crossword-rule-clue', { entry: nameOf(entry), fault }), entry.cells),
      )
    }
  })
  if (unclued.length === 0) return problems
  const text = message('crossword-rule-unclued', { count: unclued.length, entries: namesOf(unclued) })
  return [
    ...problems,
    problemAt(
      'warning',
      text,
      unclued.map(({ cells }) => cells[0]),
    ),
  ]
}
