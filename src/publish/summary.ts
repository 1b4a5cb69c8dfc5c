import type { Difficulty } from '@/core/kind/difficulty'
import { groupBy } from '@/core/group-by'
import type { Proof, Use, Withheld } from './edition'

/** What an edition holds, in figures. */
interface Tally {
  readonly count: number
  readonly kinds: ReadonlyMap<string, number>
  readonly levels: ReadonlyMap<Difficulty | undefined, number>
  /** The first puzzles that are in it. */
  readonly first: readonly { readonly id: string; readonly level?: Difficulty }[]
  readonly withheld: readonly Withheld[]
}

/** What the studio shows of a proof. The puzzles themselves stay in the runner. */
export interface Summary extends Readonly<Record<Use, Tally>> {
  readonly duplicates: readonly Withheld[]
  readonly lacksAnswers: boolean
}

const FIRST_LISTED = 50

export function summaryOf(proof: Proof): Summary {
  const { puzzles, entries } = proof.edition()
  const tally = (
    use: Use,
    all: readonly { id: string; puzzle: { kind: string }; level?: Difficulty }[],
  ): Tally => ({
    count: all.length,
    kinds: sizesOf(groupBy(all, ({ puzzle }) => puzzle.kind)),
    levels: sizesOf(groupBy(all, ({ level }) => level)),
    first: all.slice(0, FIRST_LISTED).map(({ id, level }) => ({ id, level })),
    withheld: proof.withheld[use],
  })
  return {
    pages: tally('pages', puzzles),
    records: tally(
      'records',
      entries.map(({ id, puzzle, evidence }) => ({ id, puzzle, level: evidence.grade })),
    ),
    draft: tally('draft', proof.draft().puzzles),
    duplicates: proof.duplicates,
    lacksAnswers: puzzles.some(({ solution }) => solution === undefined),
  }
}

function sizesOf<Key>(groups: ReadonlyMap<Key, readonly unknown[]>): Map<Key, number> {
  return new Map([...groups].map(([key, { length }]) => [key, length]))
}
