import type { Candidate } from '@/core/gates'
import { isInside, sameCells, type Direction } from '@/core/grid/cells'
import type { Compiled } from '@/core/kind'
import { limitMessage, LIMITS } from '@/core/limits'
import { message } from '@/core/messages'
import { isError, type Problem } from '@/core/messages/problem'
import { checkClue } from './clues/clue-checks'
import { cluesOf, draftOf, placeKey, type Draft, type DraftClue } from './draft'
import { clueFor } from './edits'
import { nameOf, namesOf } from './entries/entry-name'
import { uncluedCells, uncluedCellsMessage, withStyleAdvice } from './checks/faults'
import { featuresOf } from './features'
import { patternProblems, problemAt, repeatProblems, unmatchedBlocks } from './checks/grid-rules'
import { numberedClues, type ListedClue } from './clues/listed-clues'
import {
  BLOCK,
  isLetter,
  isWhite,
  patternOf,
  SYMMETRIES,
  WHITE,
  type Credits,
  type Crossword,
  type Grid,
  type Solution,
} from './model'
import { answerOf, type Entry } from './entries/numbering'
import { labelOf, leadingNumber, numberingOf, runsOf, uncovered } from './entries/puzzle-numbering'
import { rulesOf } from './checks/styles'
import { validateGrid } from './checks/validate'

/** An unfinished draft gives a candidate too, with `.` in its solution; the gates then say what it lacks. */
export function compile(draft: Draft): Compiled<Crossword, Solution> {
  const faults = validateGrid(draft)
  if (faults.length > 0) return { problems: faults }

  const { grid, style, circles, bars } = draft
  const features = featuresOf(draft)
  const layout = { grid, bars, labels: features.labels }
  const entries = runsOf(layout)
  const written = cluesOf(draft, entries)
  const listed = listedClues(draft, entries, written)
  const puzzle: Crossword = {
    kind: 'crossword',
    ...creditsOf(draft),
    ...(style !== 'standard' && { style }),
    grid: patternOf(grid),
    clues: numberedClues(layout, listed),
    ...(circles.length > 0 && { circles }),
    ...(bars.length > 0 && { bars }),
    ...features,
  }
  const problems = [
    ...patternProblems(grid, entries, rulesOf(draft)),
    ...symmetryProblems(draft),
    ...answerProblems(draft, entries),
    ...clueProblems(grid, entries, written),
    ...missingClues(draft, puzzle, entries, written),
  ]
  const overlong = listed
    .filter(({ text }) => text.length > LIMITS.clueLength)
    .map(({ cells }) => ({ ...problemAt('error', limitMessage('clueLength'), cells), saysPlace: false }))
  const candidate = { puzzle, solution: grid }
  const first = overlong.length === 0 ? problems.find(isError) : undefined
  const advised = (problem: Problem): Problem =>
    problem === first ? { ...problem, message: withStyleAdvice(problem.message, candidate) } : problem
  return { candidate, problems: [...problems.map(advised), ...overlong] }
}

export function toDraft({ puzzle, solution }: Candidate<Crossword, Solution>): Draft {
  const { style = 'standard', circles = [], bars = [] } = puzzle
  const grid = puzzle.grid.map((cells, row) =>
    cells.map((cell, column) => {
      const letter = solution && isInside(solution, [row, column]) ? solution[row][column] : WHITE
      return cell !== BLOCK && isLetter(letter) ? letter : cell
    }),
  )
  const runs = new Map(runsOf(puzzle).map((run) => [placeKey(run.direction, run.cells[0]), run]))
  const clues: DraftClue[] = []
  const fixedClues: ListedClue[] = []
  for (const { direction, label, cells, clue } of numberingOf(puzzle).lists.flatMap(
    ({ entries }) => entries,
  )) {
    const { number: _number, ...wording } = clue
    const key = cells.length > 0 && clue.heading === undefined ? placeKey(direction, cells[0]) : ''
    const run = runs.get(key)
    if (run && labelOf(run) === label && sameCells(run.cells, cells)) {
      clues.push(clueFor(grid, run, clue))
      runs.delete(key)
    } else fixedClues.push({ ...wording, direction, label, cells })
  }
  const symmetry = SYMMETRIES.find((each) => unmatchedBlocks(grid, each).length === 0) ?? 'none'
  return {
    ...{ ...draftOf(grid), ...creditsOf(puzzle), style, symmetry, circles, bars, clues },
    ...featuresOf({ ...puzzle, grid }),
    ...(fixedClues.length > 0 && { fixedClues }),
  }
}

/** The runs' clues in order, with the fixed ones among them by number. A list of fixed ones alone keeps its order. */
function listedClues(
  { grid, fixedClues = [] }: Draft,
  entries: readonly Entry[],
  written: readonly (DraftClue | undefined)[],
): ListedClue[] {
  const ofRuns = entries.flatMap((entry, index): ListedClue[] => {
    if (!written[index]) return []
    const { start: _start, answer: _answer, ...clue } = written[index]
    return [{ ...clue, direction: entry.direction, label: labelOf(entry), cells: entry.cells }]
  })
  const fixed = fixedClues.map((clue) => ({
    ...clue,
    cells: clue.cells.filter((cell) => isWhite(grid, cell)),
  }))
  const mixed = new Set(ofRuns.map(({ direction }) => direction))
  const rank = ({ label, heading, direction }: ListedClue): number =>
    (heading === undefined && mixed.has(direction) && leadingNumber(label)) || Number.MAX_SAFE_INTEGER
  return [...ofRuns, ...fixed].sort((a, b) => rank(a) - rank(b))
}

/** The gates ask only whether an entry has a clue, so rewording one needs no new analysis. */
export function essence({ puzzle, solution }: Candidate<Crossword, Solution>): unknown {
  const clued = (direction: Direction): unknown[] =>
    puzzle.clues[direction]
      .filter(({ text }) => text.trim() !== '')
      .sort((a, b) => a.number - b.number)
      .map(({ number, cells }) => cells ?? number)
  const { style = 'standard', grid, bars = [], labels } = puzzle
  return {
    style,
    grid,
    bars,
    ...(labels && { labels }),
    solution: solution ?? grid,
    across: clued('across'),
    down: clued('down'),
  }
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
  return cells.length > 0 ? [{ ...problemAt('warning', text, cells), saysPlace: false }] : []
}

/** Without the word list only a plain plural can be suspected; the gates know the real families. */
function answerProblems({ grid, style, banned }: Draft, entries: readonly Entry[]): Problem[] {
  const singular = (answer: string): string => answer.replace(/(?<!S)S$/, '')
  const repeats = repeatProblems(grid, entries, rulesOf({ style }), singular).map((problem): Problem =>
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
  grid: Grid,
  entries: readonly Entry[],
  written: readonly (DraftClue | undefined)[],
): Problem[] {
  return entries.flatMap((entry, index) => {
    const answer = answerOf(grid, entry)
    const text = written[index]?.text.trim()
    return (text && answer !== undefined ? checkClue(answer, text) : []).map((fault) =>
      problemAt('warning', message('crossword-rule-clue', { entry: nameOf(entry), fault }), entry.cells),
    )
  })
}

/** A clue is missed only once its answer is there. */
function missingClues(
  { grid, fixedClues = [] }: Draft,
  puzzle: Crossword,
  entries: readonly Entry[],
  written: readonly (DraftClue | undefined)[],
): Problem[] {
  if (rulesOf(puzzle).clued === 'cells') {
    const cells = uncluedCells(puzzle).filter(([row, column]) => isLetter(grid[row][column]))
    return cells.length > 0 ? [problemAt('warning', uncluedCellsMessage(cells), cells)] : []
  }
  const unclued = uncovered(
    entries.filter((entry, index) => answerOf(grid, entry) !== undefined && !written[index]?.text.trim()),
    fixedClues.map(({ cells }) => cells),
  )
  if (unclued.length === 0) return []
  const text = message('crossword-rule-unclued', { count: unclued.length, entries: namesOf(unclued) })
  const starts = unclued.map(({ cells }) => cells[0])
  return [problemAt('warning', text, starts)]
}
