// Steers a clue set towards its level and its mix. Reduction favours strong clues and may leave the set too easy,
// so it is reworked a few times: take some clues out, complete it again, reduce it, and keep the better set.

import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { ClueList } from '../deduce/clue'
import { settle } from '../deduce/ladder'
import { categoryOf, highNode, isYes, itemOf, lowNode, POSITIONS } from '../deduce/matrix'
import { AFRESH } from '../deduce/move'
import { alternativesIn, TOO_MANY_FOR_EASY, TOP_TIER } from '../deduce/rating'
import { misfit } from './balance'
import type { Palette } from './palette'
import type { Drawn, Pool } from './pool'
import { Workshop } from './workshop'

const PEOPLE = 1
const REWORKINGS = 12
/** A set that misses its level is reworked until this many items have been gone over. */
const REWORKED_ITEMS = 100
/** A set may stray from the mix by this share of its clues. */
const TOLERANCE = 0.05
const FOOTHOLD_TRIES = 12

interface Attempt {
  readonly clues: readonly Drawn[]
  readonly offLevel: boolean
  /** The share of its clues that are of the wrong type. */
  readonly astray: number
}

export class Composer {
  private readonly workshop: Workshop
  private readonly tier: number
  /** The top tier of the level below, which must not be enough; 0 for Easy. */
  private readonly easierTier: number

  constructor(
    private readonly pool: Pool,
    private readonly palette: Palette,
    private readonly level: Difficulty,
    private readonly random: Random,
  ) {
    this.workshop = new Workshop(pool, palette, random)
    this.tier = TOP_TIER[level]
    this.easierTier = level === 'easy' ? 0 : TOP_TIER[DIFFICULTIES[DIFFICULTIES.indexOf(level) - 1]]
  }

  /** Undefined if the mix's clues never added up to a solution at this level. */
  *compose(): Work<Attempt | undefined> {
    let best = yield* this.finish([])
    // A large set is rarely too easy by chance, and dear to rework.
    const { size, width } = this.pool.blank
    const patience = Math.ceil(REWORKED_ITEMS / (size * (width - 1)))
    for (let round = 0; best && round < REWORKINGS; round++) {
      if (best.offLevel ? round >= patience : best.astray <= TOLERANCE) break
      const other = yield* this.finish(this.thinned(best))
      if (other && cost(other) <= cost(best)) best = other
    }
    return best
  }

  /**
   * More clues that keep the level. Each gives a mark where the direct moves run out or, failing that, at the
   * opening. Undefined if there are not enough.
   */
  *footholds(clues: readonly Drawn[], count: number): Work<Drawn[] | undefined> {
    const added: Drawn[] = []
    for (let misses = 0; added.length < count;) {
      if (misses >= 2 * FOOTHOLD_TRIES) return undefined
      const all = [...clues, ...added]
      const tier = this.easierTier > 0 && misses < FOOTHOLD_TRIES ? TOP_TIER.easy : 0
      const clue = this.workshop.next(all, this.workshop.outcome(all, tier).matrix, true)
      if (clue && !this.isOffLevel([...all, clue])) added.push(clue)
      else misses += clue ? 1 : FOOTHOLD_TRIES
      yield 1
    }
    return added
  }

  /** The entity whose person the clues give away last, or the person placed last if there is nobody else. */
  lastKnown(clues: readonly Drawn[]): number {
    const { size, width } = this.pool.blank
    const answering = width > 2 ? PEOPLE : POSITIONS
    let last = 0
    const scene = { matrix: this.pool.blank.clone(), clues: new ClueList().add(clues) }
    settle(scene, this.tier, AFRESH, ({ marks }) => {
      for (const mark of marks)
        if (isYes(mark) && categoryOf(lowNode(mark)) === answering) last = highNode(mark)
    })
    return (categoryOf(last) - 1) * size + itemOf(last)
  }

  private *finish(start: readonly Drawn[]): Work<Attempt | undefined> {
    const ample = yield* this.workshop.complete(start, this.tier)
    if (!ample) return undefined
    const clues = yield* this.workshop.reduce(ample, this.tier)
    return { clues, offLevel: this.isOffLevel(clues), astray: misfit(clues, this.palette) }
  }

  private isOffLevel(clues: readonly Drawn[]): boolean {
    const manyAlternatives = alternativesIn(clues) >= TOO_MANY_FOR_EASY
    if (this.level === 'easy') return manyAlternatives
    if (this.level === 'normal' && manyAlternatives) return false
    return this.workshop.outcome(clues, this.easierTier).matrix.isSolved()
  }

  /** Without the clues that its mix has too many of; without half of them if it misses its level. */
  private thinned({ clues, astray, offLevel }: Attempt): Drawn[] {
    const share = offLevel ? 0.5 : astray
    return this.workshop.mostSpareFirst(clues).slice(Math.max(2, Math.ceil(share * clues.length)))
  }
}

function cost({ offLevel, astray }: Attempt): number {
  return (offLevel ? 1 : 0) + astray
}
