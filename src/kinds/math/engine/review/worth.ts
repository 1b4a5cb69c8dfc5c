import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import { within, type Work } from '@/core/work'
import { compile } from '../../rules/compile'
import { puzzleOf, type MathDraft } from '../../rules/draft'
import { dig } from '../../rules/edits'
import { cellName, equationsOf } from '../../rules/equations'
import { inRange, isInteger } from '../../rules/model'
import { citeEquation, numberText } from '../../rules/review'
import { changeFrom, standingOf, type DigEffect, type Outlook } from '../dig-map'

const BUDGET = 200_000_000

/**
 * What a part of a unique board does. Without a `required` one there are more solutions; without a `foothold` the
 * one solution is harder to reach; `noise` does neither. A `fixed` given is outside the range, so it cannot be dug.
 */
export const ROLES = ['required', 'foothold', 'noise', 'fixed', 'unknown'] as const
export type Role = (typeof ROLES)[number]

/** `found` and `exhausted` count the solutions without the part. */
export interface Worth extends Pick<Outlook, 'found' | 'exhausted'> {
  readonly name: Message
  readonly cells: readonly Cell[]
  readonly role: Role
}

export interface BoardWorth {
  readonly givens: readonly Worth[]
  readonly equations: readonly Worth[]
}

const ROLE_OF: Partial<Record<DigEffect, Role>> = {
  ambiguous: 'required',
  harder: 'foothold',
  safe: 'noise',
  easier: 'noise',
}

/** Undefined unless the board is unique. A given is judged as the dig map judges it: by digging it. */
export function* worthOf(draft: MathDraft): Work<BoardWorth | undefined> {
  const puzzle = compile(draft).candidate?.puzzle
  const now = puzzle && (yield* standingOf(puzzle))
  if (!puzzle || now?.outcome !== 'unique') return undefined
  const { grid, range } = puzzle
  const all = equationsOf(grid)
  const cells = cellsOf(grid, isInteger)
  const valueAt = (cell: Cell): number => Number(cellAt(grid, cell))

  const outlooks: Outlook[] = []
  const weigh = function* (): Work<void> {
    for (const equation of all) {
      outlooks.push(
        yield* changeFrom(
          now,
          puzzle,
          all.filter((other) => other !== equation),
        ),
      )
    }
    for (const cell of cells) outlooks.push(yield* changeFrom(now, puzzleOf(dig(draft, cell))))
  }
  yield* within(BUDGET, weigh())

  const verdict = (index: number): Omit<Worth, 'name' | 'cells'> => {
    const { effect = 'unknown', found = 0, exhausted = false } = outlooks.at(index) ?? {}
    return { role: ROLE_OF[effect] ?? 'unknown', found, exhausted }
  }
  return {
    equations: all.map((equation, index) => ({
      name: citeEquation(grid, equation),
      cells: equation.cells,
      ...verdict(index),
    })),
    givens: cells.map((cell, index) => ({
      name: message('math-worth-given', { cell: cellName(cell), value: numberText(valueAt(cell)) }),
      cells: [cell],
      ...verdict(all.length + index),
      ...(!inRange(valueAt(cell), range) && { role: 'fixed' as const }),
    })),
  }
}
