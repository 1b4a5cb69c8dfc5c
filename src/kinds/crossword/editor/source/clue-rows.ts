import { groupBy } from '@/core/group-by'
import { message, type Message } from '@/core/messages'
import { checkClue } from '../../rules/clues/clue-checks'
import { cluesOf, type Draft, type DraftClue } from '../../rules/draft'
import { setClue } from '../../rules/edits'
import { nameOf } from '../../rules/entries/entry-name'
import { WHITE, type Grid } from '../../rules/model'
import { answerOf, type Entry } from '../../rules/entries/numbering'
import { uncovered } from '../../rules/entries/puzzle-numbering'

export interface ClueRow {
  readonly entry: Entry
  readonly spelt: string
  readonly answer?: string
  readonly text: string
  readonly enumeration?: string
  /** Another entry with the same clue. */
  readonly twin?: Entry
}

/** An entry's letters so far, with a dot for each empty cell. */
export function spelling(grid: Grid, { cells }: Pick<Entry, 'cells'>): string {
  return cells.map(([row, column]) => (grid[row][column] === WHITE ? '·' : grid[row][column])).join('')
}

/** A run that is part of a fixed clue's answer has a row only if it also has a clue of its own. */
export function clueRows(
  draft: Draft,
  entries: readonly Entry[],
  clues: readonly (DraftClue | undefined)[] = cluesOf(draft, entries),
): ClueRow[] {
  const wordings = clues.map((clue) => clue?.text.trim().toLowerCase())
  const alike = groupBy(entries.keys(), (index) => wordings[index])
  const needClues = new Set(uncovered(entries, draft.fixedClues?.map(({ cells }) => cells) ?? []))
  return entries.flatMap((entry, index) => {
    if (!clues[index] && !needClues.has(entry)) return []
    const answer = answerOf(draft.grid, entry)
    const { text = '', enumeration } = clues[index] ?? {}
    const wording = wordings[index]
    const twin = wording ? alike.get(wording)?.find((other) => other !== index) : undefined
    return {
      entry,
      spelt: spelling(draft.grid, entry),
      answer,
      text,
      enumeration,
      twin: twin === undefined ? undefined : entries[twin],
    }
  })
}

export function sameRow(a: ClueRow, b: ClueRow): boolean {
  return (['entry', 'spelt', 'text', 'enumeration', 'twin'] as const).every((field) => a[field] === b[field])
}

export function faultsOf({ answer, text, twin }: ClueRow): Message[] {
  const faults = answer !== undefined && text.trim() !== '' ? checkClue(answer, text) : []
  return twin ? [...faults, message('crossword-clue-twin', { entry: nameOf(twin) })] : faults
}

export function lacksClue({ answer, text }: ClueRow): boolean {
  return answer !== undefined && text.trim() === ''
}

/** Gives each full entry that has no clue the best one that the puzzle does not use yet. */
export function withMissingClues(
  draft: Draft,
  rows: readonly ClueRow[],
  cluesFor: (answer: string) => readonly string[],
): Draft {
  const used = new Set(rows.map(({ text }) => text))
  return rows.filter(lacksClue).reduce((next, { entry, answer = '' }) => {
    const clues = cluesFor(answer)
    const clue = clues.find((each) => !used.has(each)) ?? clues.at(0)
    if (clue === undefined) return next
    used.add(clue)
    return setClue(next, entry, clue)
  }, draft)
}
