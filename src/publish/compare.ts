import { canonicalJson } from '@/core/hash'
import type { StoredEntry } from '@/documents/read-bundle'

/** Each is named by the message `compare-part-NAME`. */
const PARTS = ['puzzle', 'solution', 'title', 'grade', 'evidence', 'recipe'] as const
type Part = (typeof PARTS)[number]

export interface Difference {
  readonly id: string
  readonly change: 'changed' | 'added' | 'removed'
  readonly title?: string
  /** What differs in a changed puzzle. */
  readonly parts: readonly Part[]
}

export interface Comparison {
  /** The changed, the added and then the removed, each in its bundle's order. */
  readonly differences: readonly Difference[]
  readonly unchanged: number
  /** The puzzles that both have stand in another order. */
  readonly reordered: boolean
}

/** Puzzles are matched by id. */
export function compareBundles(earlier: readonly StoredEntry[], later: readonly StoredEntry[]): Comparison {
  const unmatched = new Map<string, number[]>()
  for (const [place, { id }] of earlier.entries()) {
    const places = unmatched.get(id) ?? []
    places.push(place)
    unmatched.set(id, places)
  }
  const changed: Difference[] = []
  const added: Difference[] = []
  const matched: number[] = []
  for (const entry of later) {
    const { id, title } = entry
    const place = unmatched.get(id)?.shift()
    if (place === undefined) {
      added.push({ id, title, change: 'added', parts: [] })
      continue
    }
    matched.push(place)
    const parts = changedParts(earlier[place], entry)
    if (parts.length > 0) changed.push({ id, title, change: 'changed', parts })
  }
  const kept = new Set(matched)
  const removed = earlier
    .filter((_, place) => !kept.has(place))
    .map(({ id, title }): Difference => ({ id, title, change: 'removed', parts: [] }))
  return {
    differences: [...changed, ...added, ...removed],
    unchanged: matched.length - changed.length,
    reordered: matched.some((place, at) => at > 0 && place < matched[at - 1]),
  }
}

function changedParts(before: StoredEntry, after: StoredEntry): Part[] {
  const differs = (part: (entry: StoredEntry) => unknown): boolean =>
    canonicalJson(part(before)) !== canonicalJson(part(after))
  // What one side leaves out, such as its answers, is not a change to the puzzle.
  const answered = before.solution !== undefined && after.solution !== undefined
  const examined = before.evidence !== undefined && after.evidence !== undefined
  const sameChecks = !differs(({ evidence }) => evidence?.checksVersion ?? 1)
  const puzzle = differs((entry) => entry.puzzle)
  const grade = examined && differs(({ evidence }) => evidence?.grade)
  const found: Record<Part, boolean> = {
    puzzle,
    solution: answered && differs(({ solution }) => solution),
    title: differs(({ title }) => title),
    grade,
    // These two follow from an edit, so they are news only without one.
    evidence:
      examined &&
      sameChecks &&
      !puzzle &&
      !grade &&
      differs(({ evidence }) => ({ ...evidence, checksVersion: undefined, solutionHash: undefined })),
    recipe: answered && examined && !puzzle && differs(({ recipe }) => recipe),
  }
  return PARTS.filter((part) => found[part])
}

export function tally({
  differences,
  unchanged,
}: Comparison): Record<Difference['change'] | 'unchanged', number> {
  const count = (wanted: Difference['change']): number =>
    differences.filter(({ change }) => change === wanted).length
  return { changed: count('changed'), added: count('added'), removed: count('removed'), unchanged }
}
