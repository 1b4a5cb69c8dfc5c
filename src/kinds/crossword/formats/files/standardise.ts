import { cellKey, type Direction } from '@/core/grid/cells'
import type { Entry } from '../../rules/entries/numbering'
import { directionOf } from './locator'
import type { FileContents, FileClue } from './contents'

/**
 * For formats that have one clue to a run: the clues that start in each run, and the notes with the clues that
 * start in none after them, so that the solver still has every clue.
 */
export function standardise(
  contents: FileContents,
  runs: readonly Entry[],
): { clues: ReadonlyMap<Entry, readonly FileClue[]>; notes: string } {
  const runAt: Record<Direction, Map<number, Entry>> = { across: new Map(), down: new Map() }
  for (const run of runs) for (const cell of run.cells) runAt[run.direction].set(cellKey(cell), run)
  const byLabel = new Map(
    runs.flatMap((run) => {
      const { label } = contents.squares[run.cells[0][0]][run.cells[0][1]]
      return label ? [[`${run.direction} ${label}`, run] as const] : []
    }),
  )
  const clues = new Map<Entry, FileClue[]>(runs.map((run) => [run, []]))
  const paragraphs = contents.notes ? [contents.notes] : []
  for (const list of contents.lists) {
    const homeless = list.clues.filter((clue) => {
      const direction = directionOf(clue.cells)
      // Some files misplace a word's cells, while its number is right.
      const named = list.heading === undefined ? byLabel.get(`${list.direction} ${clue.label}`) : undefined
      const run = direction && (named ?? runAt[direction].get(cellKey(clue.cells[0])))
      if (run) clues.get(run)?.push(clue)
      return !run
    })
    const lines = homeless.map((clue) => `${clue.label} ${withEnumeration(clue)}`.trim())
    if (lines.length > 0) paragraphs.push([titleOf(list), ...lines].join('\n'))
  }
  return { clues, notes: paragraphs.join('\n\n') }
}

export function titleOf({ direction, heading }: FileContents['lists'][number]): string {
  return heading ?? (direction === 'across' ? 'Across' : 'Down')
}

/** The space does not break, which also tells it from brackets that an author typed. */
export function withEnumeration({ text, enumeration }: FileClue): string {
  return enumeration ? `${text}\u00a0(${enumeration})` : text
}

export function splitEnumeration(whole: string): { text: string; enumeration?: string } {
  const found = /\u00a0\((\d[^()]{0,99})\)$/.exec(whole)
  return found ? { text: whole.slice(0, found.index), enumeration: found[1] } : { text: whole }
}

/** Between the clues of answers that come to share a run. */
export const CLUE_JOINER = ' / '
