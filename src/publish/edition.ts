// The one door. A target takes only an edition, and only a proof, made here by running the gates, gives one.
import type { Assets } from '@/core/kind/assets'
import { claimsOf, type Claims } from '@/core/gates/claims'
import type { Difficulty } from '@/core/kind/difficulty'
import { hashValue } from '@/core/hash'
import type { AnyPuzzle, Kind } from '@/core/kind'
import type { ReportProgress, Work } from '@/core/work'
import type { BundleEntry, BundleHeader } from '@/documents/bundle'
import { kindNamed } from '@/documents/kind-lookup'
import { Repeats } from './verify/file'
import { verifyEntry, type Claimed, type Failure, type Verification } from './verify/entry'
import { callerFor, type JobRunner } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import type { Source, SourceEntry } from './source'

/** All that a reader is given of a puzzle. It has no recipe, whose seed would make other puzzles. */
export interface ShownPuzzle {
  readonly id: string
  readonly title?: string
  readonly puzzle: AnyPuzzle
  /** Absent if its answers were withheld. */
  readonly solution?: unknown
  readonly level?: Difficulty
  readonly claims: Claims
}

/** With the answers and the evidence that the gates found just now. */
export interface ProvenEntry extends BundleEntry {
  readonly fingerprint?: string
}

export interface Withheld {
  readonly id: string
  readonly title?: string
  readonly failures: readonly Failure[]
}

/**
 * What is made of the puzzles. `pages` show them, and take those that pass every gate with a right answer or none.
 * `records` also pass on what is stored, so that must all verify. A `draft` takes whatever can be drawn.
 */
const USES = ['pages', 'records', 'draft'] as const
export type Use = (typeof USES)[number]

/** Names the method that adds to a proof, so that no other file can call it. */
const TAKE = Symbol('take')
const NO_CLAIMS: Claims = { oneSolution: false, noGuessing: false }

class ProvenEdition {
  /** Makes the type nominal, so that no literal passes for it. */
  declare private readonly proven: true
  readonly isDraft = false

  constructor(
    readonly header: BundleHeader,
    readonly puzzles: readonly ShownPuzzle[],
    readonly entries: readonly ProvenEntry[],
  ) {}
}

/** A proof copy. Its target must mark each puzzle. */
class DraftEdition {
  declare private readonly draft: true
  readonly isDraft = true

  constructor(
    readonly header: BundleHeader,
    readonly puzzles: readonly ShownPuzzle[],
  ) {}
}

export type Edition = ProvenEdition | DraftEdition

/** What the gates found of each puzzle of a source. */
class Proof {
  readonly header: BundleHeader
  readonly withheld: Readonly<Record<Use, Withheld[]>> = { pages: [], records: [], draft: [] }
  /** A publisher may mean to repeat a puzzle, so these are not withheld. */
  readonly duplicates: Withheld[] = []
  private readonly shown: ShownPuzzle[] = []
  private readonly drafts: ShownPuzzle[] = []
  private readonly entries: ProvenEntry[] = []
  private readonly repeats = new Repeats()

  constructor(private readonly source: Source) {
    this.header = source.header
    for (const { id, title, error } of source.unreadable ?? []) {
      for (const use of USES)
        this.withheld[use].push({ id, title, failures: [{ check: 'rules', reason: error }] })
    }
  }

  edition(header = this.header): ProvenEdition {
    return new ProvenEdition(header, this.shown, this.entries)
  }

  draft(header = this.header): DraftEdition {
    return new DraftEdition(header, this.drafts)
  }

  [TAKE](entry: SourceEntry, verification: Verification): void {
    const { id, title, puzzle, error } = entry
    const { proven, fingerprint } = verification
    const unread = error ? [{ check: 'rules', reason: error }] : []
    const unsound = error ? unread : verification.unsound
    const repeated = this.repeats.add(id, unsound.length === 0 ? fingerprint : undefined)
    const [sameId, samePuzzle] = ['id', 'repeat'].map((name) =>
      repeated.filter(({ check }) => check === name),
    )
    const failures = unsound.length > 0 ? unsound : [...verification.failures, ...sameId]

    const hasKey = entry.solution !== undefined || this.source.from === 'project'
    const shown = { id, title, puzzle, solution: hasKey ? verification.solution : undefined }
    const level = unsound.length === 0 ? (proven?.evidence.grade ?? storedLevel(entry)) : undefined
    this.drafts.push({ ...shown, level, claims: NO_CLAIMS })
    if (unsound.length > 0) this.withheld.pages.push({ id, title, failures: unsound })
    else this.shown.push({ ...shown, level, claims: claimsOf(puzzle, proven?.evidence) })
    if (proven && failures.length === 0) this.entries.push({ ...entry, ...proven, fingerprint })
    else this.withheld.records.push({ id, title, failures })
    if (samePuzzle.length > 0) this.duplicates.push({ id, title, failures: samePuzzle })
  }
}

export type { Proof, ProvenEdition }

/** A puzzle whose answers were withheld cannot be graded again. */
function storedLevel({ puzzle, evidence }: SourceEntry): Difficulty | undefined {
  return evidence?.puzzleHash === hashValue(puzzle) ? evidence.grade : undefined
}

function claimedOf({ puzzle, solution, recipe, evidence }: SourceEntry): Claimed {
  return { puzzle, solution, recipe, evidence }
}

/** Runs every gate on every puzzle. */
export function* prove(
  kinds: readonly Kind[],
  source: Source,
  assets: Assets,
  report?: ReportProgress,
): Work<Proof> {
  const proof = new Proof(source)
  for (const [done, entry] of source.entries.entries()) {
    report?.({ done, total: source.entries.length })
    proof[TAKE](entry, yield* verifyEntry(kindNamed(kinds, entry.puzzle.kind), claimedOf(entry), assets))
    yield 0
  }
  return proof
}

/** Gives each entry to some runner, and the results in the entries' order. */
export type Share = <Result>(
  entries: readonly SourceEntry[],
  work: (entry: SourceEntry, runner: JobRunner) => Promise<Result>,
) => AsyncIterable<Result>

/** As `prove`, on several runners. */
export async function proveShared(source: Source, share: Share): Promise<Proof> {
  const proof = new Proof(source)
  const results = share(source.entries, async (entry, runner) => {
    const verification = await callerFor<CommonTasks>(runner, entry.puzzle.kind)('verify', claimedOf(entry))
    return { entry, verification }
  })
  for await (const { entry, verification } of results) proof[TAKE](entry, verification)
  return proof
}
