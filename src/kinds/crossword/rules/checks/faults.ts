// What is wrong with a finished puzzle by the rules of its style, and which style it keeps.

import type { Candidate } from '@/core/gates'
import { cellKey, cellsOf, DIRECTIONS, type Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import { nameOf, namesOf } from '../entries/entry-name'
import { patternProblems, repeatProblems, uncheckedCells, where } from './grid-rules'
import { BLOCK, isWhite, STYLES, WHITE, type Crossword, type Solution, type Style } from '../model'
import type { Entry } from '../entries/numbering'
import { numberingOf, runsOf, type Numbering } from '../entries/puzzle-numbering'
import { rulesOf } from './styles'

type Subject = Candidate<Crossword, Solution>
/** The same for forms of one word. Only the word list knows them; without it each answer stands alone. */
type FamilyOf = (answer: string) => string

/** A slash parts the letters of a cell that takes either. */
const LETTERS = /^[\p{L}\p{M}\p{N}]+(?:\/[\p{L}\p{M}\p{N}]+)*$/u
const SYMBOLS = /^(?!\s*$)\P{Cc}+$/u

export function gridFault(puzzle: Crossword, entries: readonly Entry[]): Message | undefined {
  return patternProblems(puzzle.grid, entries, rulesOf(puzzle)).at(0)?.message
}

/** It has no solution, or one that is empty wherever the solver must write, as in a draft of such a puzzle. */
export function answersWithheld({ puzzle: { grid, givens = [] }, solution }: Subject): boolean {
  if (!solution) return true
  const given = new Set(givens.map(({ row, column }) => cellKey([row, column])))
  const isBare = ([row, column]: Cell): boolean =>
    solution[row][column] === grid[row][column] || given.has(cellKey([row, column]))
  return sameShape(solution, grid) && solution.flat().includes(WHITE) && cellsOf(grid).every(isBare)
}

function sameShape(solution: Solution, grid: Crossword['grid']): boolean {
  return solution.length === grid.length && solution.every((row) => row.length === grid[0].length)
}

export function answerFault(
  puzzle: Crossword,
  solution: Solution,
  entries: readonly Entry[],
  familyOf: FamilyOf,
): Message | undefined {
  const { grid } = puzzle
  if (!sameShape(solution, grid)) return message('crossword-gate-shape')
  const rules = rulesOf(puzzle)
  const allowed = rules.symbols ? SYMBOLS : LETTERS
  for (const [row, column] of cellsOf(grid)) {
    const text = solution[row][column]
    if ((text === BLOCK) !== (grid[row][column] === BLOCK)) {
      return message('crossword-gate-blocks', where([row, column]))
    }
    if (text !== WHITE && text !== BLOCK && (!allowed.test(text) || text !== text.toUpperCase())) {
      return message('crossword-gate-letter', { text, ...where([row, column]) })
    }
  }
  return repeatProblems(solution, entries, rules, familyOf).at(0)?.message
}

export function unfilledFault(solution: Solution): Message | undefined {
  const count = solution.flat().filter((text) => text === WHITE).length
  return count > 0 ? message('crossword-gate-unfilled', { count }) : undefined
}

export function clueFault(puzzle: Crossword): Message | undefined {
  const { entries, lists } = writtenClues(puzzle)
  const byCell = rulesOf(puzzle).clued === 'cells'
  const seen = new Set<string>()
  for (const entry of lists.flatMap((list) => list.entries)) {
    const name = `${entry.number} ${entry.direction}`
    const isAstray = entry.cells.length === 0 && !(byCell && entry.clue.cells)
    if (isAstray || seen.has(name)) return message('crossword-gate-stray-clue', { entry: nameOf(entry) })
    seen.add(name)
  }
  if (byCell) {
    const cells = uncluedCells(puzzle)
    return cells.length > 0 ? uncluedCellsMessage(cells) : undefined
  }
  const unclued = entries.filter(({ clue }) => !clue)
  if (unclued.length === 0) return undefined
  return message('crossword-rule-unclued', { count: unclued.length, entries: namesOf(unclued) })
}

function writtenClues(puzzle: Crossword): Numbering {
  const [across, down] = DIRECTIONS.map((direction) =>
    puzzle.clues[direction].filter(({ text }) => text.trim() !== ''),
  )
  return numberingOf({ ...puzzle, clues: { across, down } })
}

/**
 * The white cells that no clue leads to. Published puzzles lead to some in other ways: a letter is given, every cell
 * bears a code (acrostics, codewords), the solver places the clues (jigsaws), or a run is left unnumbered on purpose.
 */
export function uncluedCells(puzzle: Crossword): Cell[] {
  const { grid, givens = [] } = puzzle
  const { entries, lists, labels } = writtenClues(puzzle)
  const given = new Set(givens.map(({ row, column }) => cellKey([row, column])))
  const asked = cellsOf(grid).filter((cell) => isWhite(grid, cell) && !given.has(cellKey(cell)))
  if (puzzle.labels && asked.every((cell) => labels.has(cellKey(cell)))) return []

  const unplaced = lists.flatMap((list) => list.entries).filter(({ cells }) => cells.length === 0).length
  const isJigsaw = unplaced >= entries.filter(({ clue }) => !clue).length
  const meant =
    lists.length > 0 ? entries.filter(({ clue, label }) => clue ?? (isJigsaw || label === '')) : []
  const reached = new Set(meant.flatMap(({ cells }) => cells.map(cellKey)))
  return asked.filter((cell) => !reached.has(cellKey(cell)))
}

export function uncluedCellsMessage(cells: readonly Cell[]): Message {
  return message('crossword-rule-unclued-cells', { count: cells.length, ...where(cells[0]) })
}

/** The styles whose rules for the grid and for the answers so far it keeps, strictest first. */
function* stylesOfFill({ puzzle, solution }: Subject, familyOf: FamilyOf): Generator<Style> {
  const entries = runsOf(puzzle)
  const cells = puzzle.grid.flat()
  const look = {
    hasBars: (puzzle.bars ?? []).length > 0,
    hasUnchecked: uncheckedCells(entries).size > 0,
    blockShare: cells.filter((cell) => cell === BLOCK).length / cells.length,
  }
  for (const style of STYLES.filter((each) => rulesOf({ style: each }).resembles(look))) {
    const styled = { ...puzzle, style }
    if (!gridFault(styled, entries) && !answerFault(styled, solution ?? puzzle.grid, entries, familyOf))
      yield style
  }
}

/** The strictest style that it keeps. If it lacks clues under every one, its grid and answers decide. */
export function strictestStyle(subject: Subject, familyOf: FamilyOf = (answer) => answer): Style {
  let first: Style | undefined
  for (const style of stylesOfFill(subject, familyOf)) {
    if (!clueFault({ ...subject.puzzle, style })) return style
    first ??= style
  }
  return first ?? 'standard'
}

/** A fault, followed by the style under which the puzzle would have none at all, if there is one. */
export function withStyleAdvice(fault: Message, subject: Subject, familyOf?: FamilyOf): Message {
  const { puzzle, solution } = subject
  if (solution && unfilledFault(solution) && !answersWithheld(subject)) return fault
  if (clueFault({ ...puzzle, style: 'free' })) return fault
  const style = strictestStyle(subject, familyOf)
  if (style === 'standard' || style === puzzle.style) return fault
  return message('crossword-style-advice', { fault, style, name: message(`crossword-style-${style}`) })
}
