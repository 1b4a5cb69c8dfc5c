// A seeded walk over sets of holes: restore until the board is no harder than the level, dig while it stays so,
// and if that falls short, fill a few holes in and dig on. What the level does not need is then taken back.
import type { Offer } from '@/core/kind/advisor'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { Random } from '@/core/generation/random'
import { within, type Work } from '@/core/work'
import type { MathDraft } from '../../rules/draft'
import { tierOf, type Rung } from '../../rules/trace'
import type { Patience } from '../deduce/ladder'
import { LONGEST_CHAIN } from '../generate/dig'
import { offersOf } from './edit'
import { solvedBoardOf, toggled, type Plan, type SolvedBoard } from './solved-board'

/** For each setting of the bank. */
const ROUNDS = 120
const BUDGET = 12_000_000
/** The best of this many arrivals is offered. */
const ARRIVALS = 4
/** An equation left with nothing to solve weighs as much as this many edits. */
const BARE_LINE = 3

const HARDEST: Readonly<Record<Difficulty, Rung>> = {
  easy: 'one-unknown',
  normal: 'one-unknown',
  hard: 'crossing',
  expert: 'pencil-marks',
}

/** The bank is switched only if no holes are found that reach the level without that. */
export function* routeTo(draft: MathDraft, level: Difficulty): Work<Offer<MathDraft> | undefined> {
  const solvedBoard = yield* solvedBoardOf(draft)
  if (!solvedBoard) return undefined
  const cost = (plan: Plan): number =>
    solvedBoard.changed(plan).length + BARE_LINE * solvedBoard.bareLines(plan)
  for (const bank of [draft.bank, !draft.bank]) {
    const walk = new Walk(solvedBoard, level)
    yield* within(BUDGET, walk.from({ ...solvedBoard.start, bank }))
    for (const plan of walk.arrivals.toSorted((a, b) => cost(a) - cost(b))) {
      const offer = (yield* offersOf([solvedBoard.editFor(plan)], 1)).at(0)
      if (offer?.grade === level) return offer
    }
  }
  return undefined
}

class Walk {
  readonly arrivals: Plan[] = []
  private readonly random = new Random('reach')
  private readonly patience: Patience

  constructor(
    private readonly solvedBoard: SolvedBoard,
    private readonly level: Difficulty,
  ) {
    this.patience = { tier: tierOf(HARDEST[level]), chain: LONGEST_CHAIN }
  }

  *from(start: Plan): Work<void> {
    let plan = start
    for (let round = 0; round < ROUNDS && this.arrivals.length < ARRIVALS; round++) {
      plan = yield* this.deepen(yield* this.ease(plan))
      if ((yield* this.excess(plan)) === 0) {
        yield* this.arrive(plan)
        plan = start
      } else {
        const holes = this.random.shuffled(this.solvedBoard.restorable(plan))
        plan = holes
          .slice(1, 1 + this.random.between(2, Math.max(3, holes.length >> 1)))
          .reduce(toggled, plan)
      }
    }
  }

  /** By how many levels a plan is too hard. */
  private *excess(plan: Plan): Work<number> {
    return (yield* this.solvedBoard.rate(plan, this.patience)).level - DIFFICULTIES.indexOf(this.level)
  }

  private *ease(start: Plan): Work<Plan> {
    let plan = start
    const waiting = this.random.shuffled(this.solvedBoard.restorable(plan))
    while (waiting.length > 0 && plan.holes.length > 1 && (yield* this.excess(plan)) > 0) {
      const bare = this.solvedBoard.bareLines(plan)
      const spare = waiting.findIndex((slot) => this.solvedBoard.bareLines(toggled(plan, slot)) === bare)
      plan = toggled(plan, waiting.splice(Math.max(0, spare), 1)[0])
    }
    return plan
  }

  private *deepen(start: Plan): Work<Plan> {
    let plan = start
    for (const slot of this.random.shuffled(this.solvedBoard.diggable(plan))) {
      if ((yield* this.excess(plan)) >= 0) break
      if ((yield* this.excess(toggled(plan, slot))) <= 0) plan = toggled(plan, slot)
    }
    return plan
  }

  /** Notes a plan at once, in case the budget ends, then takes back each change that the level can do without. */
  private *arrive(plan: Plan): Work<void> {
    const { arrivals, solvedBoard } = this
    const last = arrivals.push(plan) - 1
    for (let before: Plan | undefined; before !== arrivals[last];) {
      before = arrivals[last]
      for (const slot of solvedBoard.changed(before)) {
        const nearer = toggled(arrivals[last], slot)
        if (solvedBoard.bareLines(nearer) > solvedBoard.bareLines(arrivals[last])) continue
        if ((yield* this.excess(nearer)) === 0) arrivals[last] = nearer
      }
    }
  }
}
