// Ways to fill that take several searches. They know no screen and no runner: `search` is handed in.

import { cellKey, cellsOf, type Cell } from '@/core/grid/cells'
import type { FillOutcome } from '../../engine/fill'
import type { Draft } from '../../rules/draft'
import { applyFill, clearCells } from '../../rules/edits'
import { WHITE, type Grid } from '../../rules/model'
import { answerOf, entriesOf, type Entry } from '../../rules/entries/numbering'

/** Fills a draft's empty cells, or those of a region. A `brief` search is one that has a fallback. */
export type Search = (draft: Draft, region?: readonly Cell[], brief?: boolean) => Promise<FillOutcome>

export interface Attempt {
  /** The draft that was searched, with the letters to replace taken out. */
  readonly cleared: Draft
  readonly outcome: FillOutcome | { readonly status: 'no-other' }
}

const WORDS_SET_ASIDE = 8

function differences(a: Grid, b: Grid): Cell[] {
  return cellsOf(a).filter(([row, column]) => a[row][column] !== b[row][column])
}

export function emptyCells(grid: Grid, cells: readonly Cell[] = cellsOf(grid)): Cell[] {
  return cells.filter(([row, column]) => grid[row][column] === WHITE)
}

function entriesThrough({ grid, bars }: Draft, cells: readonly Cell[]): Entry[] {
  const keys = new Set(cells.map(cellKey))
  return entriesOf(grid, bars).filter((entry) => entry.cells.some((cell) => keys.has(cellKey(cell))))
}

/** Other letters for these cells. If the search comes back to the same ones, it tries without one word at a time. */
export async function fillAgain(draft: Draft, cells: readonly Cell[], search: Search): Promise<Attempt> {
  const cleared = clearCells(draft, cells)
  const outcome = await search(cleared, cells)
  if (
    outcome.status !== 'filled' ||
    differences(applyFill(cleared, outcome.grid).grid, draft.grid).length > 0
  )
    return { cleared, outcome }

  const answers = entriesThrough(draft, differences(cleared.grid, draft.grid))
    .flatMap((entry) => answerOf(draft.grid, entry) ?? [])
    .slice(0, WORDS_SET_ASIDE)
  for (const answer of answers) {
    const other = await search({ ...cleared, banned: [...cleared.banned, answer] }, cells, true)
    if (other.status === 'filled') return { cleared, outcome: other }
  }
  return { cleared, outcome: { status: 'no-other' } }
}

/** Replaces a banned entry and as little else as it can: the entry alone, then ever wider rings of crossings. */
export async function refillAround(draft: Draft, entry: Entry, search: Search): Promise<Attempt> {
  let reach = entry.cells
  for (;;) {
    const cleared = clearCells(draft, reach)
    const ring = entriesThrough(draft, reach).flatMap(({ cells }) => cells)
    const wider = [...new Map(ring.map((cell) => [cellKey(cell), cell])).values()]
    const last = wider.length === reach.length
    const outcome = await search(cleared, differences(cleared.grid, draft.grid), !last)
    if (outcome.status === 'filled' || last) return { cleared, outcome }
    reach = wider
  }
}

/** A full entry without the letters that no other full entry needs, so that other words can be offered for it. */
export function loosened(draft: Draft, entry: Entry): Draft {
  if (answerOf(draft.grid, entry) === undefined) return draft
  const needed = new Set(
    entriesThrough(draft, entry.cells)
      .filter((other) => other.direction !== entry.direction && answerOf(draft.grid, other) !== undefined)
      .flatMap(({ cells }) => cells.map(cellKey)),
  )
  return clearCells(
    draft,
    entry.cells.filter((cell) => !needed.has(cellKey(cell))),
  )
}
