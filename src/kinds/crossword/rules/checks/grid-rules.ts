import { cellKey, cellsOf, type Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import type { Problem } from '@/core/messages/problem'
import { nameOf } from '../entries/entry-name'
import { isWhite, partnerOf, type Grid, type Symmetry } from '../model'
import { answerOf, type Entry } from '../entries/numbering'
import type { StyleRules } from './styles'

const MOST_UNCHECKED_IN_A_ROW = 2

/** A problem whose message says where it is. */
export function problemAt(severity: Problem['severity'], text: Message, cells: readonly Cell[]): Problem {
  return { severity, message: text, place: { type: 'cells', cells }, saysPlace: true }
}

/** Where the blocks and bars break the rules of a style. */
export function patternProblems(grid: Grid, entries: readonly Entry[], rules: StyleRules): Problem[] {
  if (entries.length === 0) return [problemAt('error', message('crossword-rule-no-entries'), [])]
  const short = entries.filter(({ cells }) => cells.length < rules.shortest)
  return [
    ...(rules.connected ? cutOff(grid, entries) : []).map((cells) => errorInCells('connected', cells)),
    ...CHECKING[rules.checked](entries),
    ...short.map((entry) => errorInEntry('length', entry)),
  ]
}

function errorInCells(rule: string, cells: readonly Cell[]): Problem {
  const text = message(`crossword-rule-${rule}`, { count: cells.length, ...where(cells[0]) })
  return problemAt('error', text, cells)
}

function errorInEntry(rule: string, entry: Entry): Problem {
  return problemAt('error', message(`crossword-rule-${rule}`, { entry: nameOf(entry) }), entry.cells)
}

const CHECKING: Readonly<Record<StyleRules['checked'], (entries: readonly Entry[]) => Problem[]>> = {
  all(entries) {
    const cells = [...uncheckedCells(entries).values()].sort((a, b) => cellKey(a) - cellKey(b))
    return cells.length > 0 ? [errorInCells('checked', cells)] : []
  },
  half(entries) {
    const unchecked = uncheckedCells(entries)
    return entries.flatMap((entry) => {
      let [total, inARow, longest] = [0, 0, 0]
      for (const cell of entry.cells) {
        inARow = unchecked.has(cellKey(cell)) ? inARow + 1 : 0
        if (inARow > 0) total++
        longest = Math.max(longest, inARow)
      }
      if (2 * total > entry.cells.length) return [errorInEntry('half-checked', entry)]
      return longest > MOST_UNCHECKED_IN_A_ROW ? [errorInEntry('unchecked-row', entry)] : []
    })
  },
  any: () => [],
}

/** The cells that are in one run only, by `cellKey`. */
export function uncheckedCells(runs: readonly Entry[]): Map<number, Cell> {
  const once = new Map<number, Cell>()
  for (const { cells } of runs)
    for (const cell of cells) if (!once.delete(cellKey(cell))) once.set(cellKey(cell), cell)
  return once
}

/** A cell's place as people count, from 1. */
export function where([row, column]: Cell): { row: number; column: number } {
  return { row: row + 1, column: column + 1 }
}

/** Every group of white cells but the largest. */
function cutOff(grid: Grid, entries: readonly Entry[]): Cell[][] {
  const whites = cellsOf(grid).filter((cell) => isWhite(grid, cell))
  const entriesAt = new Map<number, Entry[]>(whites.map((cell) => [cellKey(cell), []]))
  for (const entry of entries) for (const cell of entry.cells) entriesAt.get(cellKey(cell))?.push(entry)
  const reached = new Set<number>()
  const followed = new Set<Entry>()
  const groups: Cell[][] = []
  for (const start of whites) {
    if (reached.has(cellKey(start))) continue
    reached.add(cellKey(start))
    const group = [start]
    for (const cell of group) {
      for (const entry of entriesAt.get(cellKey(cell)) ?? []) {
        if (followed.has(entry)) continue
        followed.add(entry)
        const fresh = entry.cells.filter((next) => !reached.has(cellKey(next)))
        for (const next of fresh) reached.add(cellKey(next))
        group.push(...fresh)
      }
    }
    groups.push(group)
  }
  return groups.sort((a, b) => b.length - a.length).slice(1)
}

/** The blocks whose partner is white. */
export function unmatchedBlocks(grid: Grid, symmetry: Symmetry): Cell[] {
  return cellsOf(grid).filter(
    (cell) => !isWhite(grid, cell) && isWhite(grid, partnerOf(grid, symmetry, cell)),
  )
}

/** Answers that occur twice, and forms of one word such as EAT and EATS, as `familyOf` tells them, if the style forbids it. */
export function repeatProblems(
  grid: Grid,
  entries: readonly Entry[],
  { unique }: StyleRules,
  familyOf: (answer: string) => string,
): Problem[] {
  if (unique === 'nothing') return []
  const problems: Problem[] = []
  const firstUses = new Map<string, { entry: Entry; answer: string }>()
  const firstOfFamilies: typeof firstUses = new Map()
  for (const entry of entries) {
    const answer = answerOf(grid, entry)
    if (answer === undefined) continue
    const family = unique === 'forms' ? familyOf(answer) : answer
    const earlier = firstUses.get(answer) ?? firstOfFamilies.get(family)
    if (!firstUses.has(answer)) firstUses.set(answer, { entry, answer })
    if (!firstOfFamilies.has(family)) firstOfFamilies.set(family, { entry, answer })
    if (!earlier) continue
    const args = { entry: nameOf(entry), answer, other: nameOf(earlier.entry), otherAnswer: earlier.answer }
    const text = message(earlier.answer === answer ? 'crossword-rule-repeat' : 'crossword-rule-related', args)
    problems.push(problemAt('error', text, [...earlier.entry.cells, ...entry.cells]))
  }
  return problems
}
