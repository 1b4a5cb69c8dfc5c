import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { lettersOf } from '../../rules/letters'
import { BLOCK, type Grid } from '../../rules/model'
import { Board, columnOf, rowOf } from './board'
import { exhaust } from './exhaust'
import { improve, type Layout } from './improve'

export type Omission =
  | { readonly type: 'no-shared-letter' }
  /** It shares letters only with these answers, which share none with the grid. */
  | { readonly type: 'other-group'; readonly others: readonly string[] }
  /** `proved`: no criss-cross holds all the answers of its group. Otherwise the search ran out of budget. */
  | { readonly type: 'no-room'; readonly proved: boolean }

export interface Arrangement {
  /** Connected, and every run of two or more letters is one of the answers. */
  readonly grid: Grid
  readonly omissions: ReadonlyMap<string, Omission>
}

const IMPROVE_BUDGET = 6_000_000
const EXHAUST_BUDGET = 6_000_000

/** Lays out as many as it can of some different answers, each of two or more letters. */
export function* arrange(answers: readonly string[], random: Random): Work<Arrangement> {
  const [main, ...strays] = groupsOf(answers)
  const board = new Board(main)
  const isWhole = ({ placements }: Layout): boolean => placements.length === main.length
  let layout = yield* improve(board, undefined, IMPROVE_BUDGET, random)
  let proved = false
  if (!isWhole(layout)) {
    const { best, impossible } = yield* exhaust(board, layout, EXHAUST_BUDGET)
    proved = impossible
    layout = yield* improve(board, best, IMPROVE_BUDGET, random)
  }

  const omissions = new Map<string, Omission>(main.map((answer) => [answer, { type: 'no-room', proved }]))
  for (const { word } of layout.placements) omissions.delete(main[word])
  for (const group of strays) {
    for (const answer of group) {
      const others = group.filter((other) => other !== answer)
      omissions.set(
        answer,
        others.length > 0 ? { type: 'other-group', others } : { type: 'no-shared-letter' },
      )
    }
  }
  return { grid: gridOf(layout, main), omissions }
}

/** The sets of answers that shared letters link, the largest first. */
function groupsOf(answers: readonly string[]): string[][] {
  const groups: string[][] = []
  for (let rest = answers; rest.length > 0;) {
    const letters = new Set(lettersOf(rest[0]))
    const isLinked = (answer: string): boolean => lettersOf(answer).some((letter) => letters.has(letter))
    for (let before = 0; before < letters.size;) {
      before = letters.size
      for (const letter of rest.filter(isLinked).flatMap(lettersOf)) letters.add(letter)
    }
    groups.push(rest.filter(isLinked))
    rest = rest.filter((answer) => !isLinked(answer))
  }
  return groups.sort((a, b) => b.length - a.length)
}

function gridOf({ placements, box }: Layout, answers: readonly string[]): Grid {
  const rows = Array.from({ length: box.bottom - box.top + 1 }, () =>
    new Array<string>(box.right - box.left + 1).fill(BLOCK),
  )
  for (const { word, start, step } of placements) {
    lettersOf(answers[word]).forEach((letter, index) => {
      const cell = start + index * step
      rows[rowOf(cell) - box.top][columnOf(cell) - box.left] = letter
    })
  }
  return rows
}
