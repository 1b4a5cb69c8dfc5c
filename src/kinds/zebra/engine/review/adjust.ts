// Harder and easier. Every clue put in is true of the solution, so an edit that stays unique keeps it.

import type { Direction } from '@/core/kind/advisor'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { canonicalJson } from '@/core/hash'
import { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import type { Clue } from '../../rules/model'
import { bare } from '../../rules/relations'
import { explainRiddle } from '../explain'
import { singleAdditions, trueCluesAbout } from './additions'
import { changed, type Change, type Subject } from './changes'
import { isUnique, probe, Target } from './probe'
import { stronger, weaker } from './variants'

const OFFERED = 4
/** How many edits are graded, times the number of items: a large riddle takes far longer to grade. */
const GRADING_EFFORT = 1500
const FEWEST_GRADED = 12
const MOST_GRADED = 60
const SWAPS_PER_CLUE = 3
const POINTS_PER_LEVEL = 10
const MAX_ROUNDS = 40

interface Version {
  readonly changes: readonly Change[]
  readonly clues: readonly Clue[]
  readonly level: number
  readonly score: number
  readonly guessing: boolean
}

/** The versions one small edit away from a unique riddle. */
class Neighbourhood {
  private readonly random = new Random('adjustments')
  private readonly seen = new Set<string>()

  constructor(
    private readonly target: Target,
    private readonly locked: ReadonlySet<Clue>,
  ) {}

  /** Undefined for a version that was met before, is not unique or cannot be deduced. */
  *grade(clues: readonly Clue[], changes: readonly Change[]): Work<Version | undefined> {
    const key = canonicalJson(clues.map(bare))
    if (this.seen.has(key)) return undefined
    this.seen.add(key)
    const { riddle } = this.target
    if (!(yield* isUnique(riddle, clues))) return undefined
    const { grade, score, guessing } = yield* explainRiddle({ ...riddle, clues })
    return grade === null
      ? undefined
      : { changes, clues, level: DIFFICULTIES.indexOf(grade), score, guessing }
  }

  /** No edit brings in a what-if: a harder riddle should still be a fair one. */
  *around(from: Version, direction: Direction): Work<Version[]> {
    const effort = Math.floor(GRADING_EFFORT / this.target.entities.length)
    const wanted = Math.max(FEWEST_GRADED, Math.min(MOST_GRADED, effort))
    const free = this.random.shuffled(
      [...from.clues.keys()].filter((index) => !this.locked.has(from.clues[index])),
    )
    const versions: Version[] = []
    const edits =
      direction === 'harder'
        ? this.loosenings(from.clues, free)
        : yield* this.tightenings(from.clues, free, wanted)
    for (const change of edits) {
      if (versions.length < wanted) yield* this.consider(from, change, versions)
    }
    // A lean riddle has no clue to spare, but a clue can give way to a less direct one.
    for (const index of direction === 'harder' ? free : []) {
      if (versions.length >= wanted) break
      const swaps = yield* singleAdditions(
        this.target,
        from.clues.toSpliced(index, 1),
        'relate',
        SWAPS_PER_CLUE,
        this.random,
      )
      for (const clue of swaps) yield* this.consider(from, { type: 'replace', index, clue }, versions)
    }
    return versions
  }

  private *consider(from: Version, change: Change, versions: Version[]): Work<void> {
    const version = yield* this.grade(changed(from.clues, [change]), [...from.changes, change])
    if (version && (from.guessing || !version.guessing)) versions.push(version)
  }

  private loosenings(clues: readonly Clue[], free: readonly number[]): Change[] {
    return free.flatMap((index): Change[] => [
      { type: 'remove', index },
      ...weaker(bare(clues[index]), this.target).map((clue): Change => ({ type: 'replace', index, clue })),
    ])
  }

  private *tightenings(clues: readonly Clue[], free: readonly number[], count: number): Work<Change[]> {
    const { target, random } = this
    const sharper = free.flatMap((index) =>
      stronger(bare(clues[index]), target).map((clue): Change => ({ type: 'replace', index, clue })),
    )
    const direct: Clue[] = []
    for (const subject of target.entities.keys()) {
      direct.push(
        ...trueCluesAbout(target, subject, 'reveal'),
        ...trueCluesAbout(target, subject, 'relate').filter(({ type }) => type === 'same'),
      )
      yield 0
    }
    return [
      ...sharper.slice(0, count >> 1),
      ...random
        .shuffled(direct)
        .slice(0, count)
        .map((clue): Change => ({ type: 'add', clue })),
    ]
  }
}

function* begin({ riddle, locked }: Subject): Work<{ near: Neighbourhood; start: Version } | undefined> {
  const places = (yield* probe(riddle, riddle.clues, 1)).arrangements.at(0)
  if (!places) return undefined
  const near = new Neighbourhood(new Target(riddle, places), locked)
  const start = yield* near.grade(riddle.clues, [])
  return start && { near, start }
}

/** Single edits, those that come nearest to one level's change first, and at most one for each clue. */
export function* adjustmentsFor(subject: Subject, direction: Direction): Work<(readonly Change[])[]> {
  const begun = yield* begin(subject)
  if (!begun) return []
  const gain = ({ score }: Version): number => (direction === 'harder' ? 1 : -1) * (score - begun.start.score)
  const miss = (version: Version): number => Math.abs(gain(version) - POINTS_PER_LEVEL)
  const clueOf = ({ changes: [change] }: Version): unknown => (change.type === 'add' ? change : change.index)
  return (yield* begun.near.around(begun.start, direction))
    .filter((version) => gain(version) > 0)
    .sort((a, b) => miss(a) - miss(b))
    .filter((version, rank, all) => all.findIndex((other) => clueOf(other) === clueOf(version)) === rank)
    .slice(0, OFFERED)
    .map(({ changes }) => changes)
}

/** Takes the best edit towards the level again and again, even one that gains nothing, until it is there. */
export function* routeTo(subject: Subject, grade: Difficulty): Work<readonly Change[] | undefined> {
  const begun = yield* begin(subject)
  if (!begun) return undefined
  const level = DIFFICULTIES.indexOf(grade)
  let current = begun.start
  for (let round = 0; round < MAX_ROUNDS && current.level !== level; round++) {
    const sign = Math.sign(level - current.level)
    const versions = yield* begun.near.around(current, sign > 0 ? 'harder' : 'easier')
    const overshoots = (version: Version): number => Number(sign * (version.level - level) > 0)
    const best = versions.sort((a, b) => overshoots(a) - overshoots(b) || sign * (b.score - a.score)).at(0)
    if (!best) return undefined
    current = best
  }
  return current.level === level ? current.changes : undefined
}
