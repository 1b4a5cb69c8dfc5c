import { message, type Message } from '@/core/message'
import type { Problem } from '@/core/problem'
import { nameOf } from './entry-name'
import {
  cellKey,
  cellsOf,
  isWhite,
  partnerOf,
  type Cell,
  type Grid,
  type Style,
  type Symmetry,
} from './model'
import { answerOf, type Entry } from './numbering'

const SHORTEST_ENTRY = 3

export function problemAt(severity: Problem['severity'], text: Message, cells: readonly Cell[]): Problem {
  return { severity, message: text, place: { type: 'cells', cells } }
}

/** Where the blocks break the rules of a style. */
export function patternProblems(grid: Grid, entries: readonly Entry[], style: Style): Problem[] {
  if (entries.length === 0) return [problemAt('error', message('crossword-rule-no-entries'), [])]
  const whites = cellsOf(grid).filter((cell) => isWhite(grid, cell))
  const entriesAt = new Map<number, Entry[]>(whites.map((cell) => [cellKey(cell), []]))
  for (const entry of entries) for (const cell of entry.cells) entriesAt.get(cellKey(cell))?.push(entry)

  const problems = cutOff(whites, entriesAt).map((cells) =>
    problemAt(
      'error',
      message('crossword-rule-connected', { count: cells.length, ...where(cells[0]) }),
      cells,
    ),
  )
  if (style === 'vocabulary') return problems

  const unchecked = whites.filter((cell) => entriesAt.get(cellKey(cell))?.length === 1)
  if (unchecked.length > 0) {
    const text = message('crossword-rule-checked', { count: unchecked.length, ...where(unchecked[0]) })
    problems.push(problemAt('error', text, unchecked))
  }
  for (const entry of entries.filter(({ cells }) => cells.length < SHORTEST_ENTRY)) {
    problems.push(problemAt('error', message('crossword-rule-length', { entry: nameOf(entry) }), entry.cells))
  }
  return problems
}

/** A cell's place as people count, from 1. */
export function where([row, column]: Cell): { row: number; column: number } {
  return { row: row + 1, column: column + 1 }
}

/** Every group of white cells but the largest. */
function cutOff(whites: readonly Cell[], entriesAt: ReadonlyMap<number, readonly Entry[]>): Cell[][] {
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

/** Answers that occur twice, and forms of one word such as EAT and EATS, as `familyOf` tells them. */
export function repeatProblems(
  grid: Grid,
  entries: readonly Entry[],
  familyOf: (answer: string) => string,
): Problem[] {
  const problems: Problem[] = []
  const firstUses = new Map<string, { entry: Entry; answer: string }>()
  const firstOfFamilies: typeof firstUses = new Map()
  for (const entry of entries) {
    const answer = answerOf(grid, entry)
    if (answer === undefined) continue
    const family = familyOf(answer)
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
