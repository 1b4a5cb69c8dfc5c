import type { Direction, Offer } from '@/core/kind/advisor'
import { Random } from '@/core/generation/random'
import { within, type Work } from '@/core/work'
import type { MathDraft } from '../../rules/draft'
import { RUNGS, tierOf } from '../../rules/trace'
import { offersOf } from './edit'
import { solvedBoardOf, toggled, UNSOLVED, type Plan, type Rating } from './solved-board'

const MOST_OFFERS = 4
const MOST_SWAPS = 150
const BUDGET = 15_000_000

interface Option {
  readonly plan: Plan
  /** Compared from the left; lower is better. */
  readonly rank: readonly number[]
}

/**
 * Digs, restores, swaps of a hole with a given, and the bank switched. Those that move the grade by one level come
 * first; then those that leave no equation bare; then the smallest; then those that move the score the most.
 */
export function* adjustmentsFor(draft: MathDraft, direction: Direction): Work<Offer<MathDraft>[]> {
  const solvedBoard = yield* solvedBoardOf(draft)
  if (!solvedBoard) return []
  const { start } = solvedBoard
  const now = yield* solvedBoard.rate(start, { tier: RUNGS.length, chain: Infinity })
  const sign = direction === 'harder' ? 1 : -1
  // No board is made harder by making it need a guess.
  const patience = { tier: direction === 'harder' ? tierOf('pencil-marks') : RUNGS.length, chain: Infinity }
  const gain = ({ score }: Rating): number => sign * (score - now.score)

  const options: Option[] = []
  const consider = function* (plans: readonly Plan[], size: number, tier: number): Work<void> {
    for (const plan of plans) {
      const then = yield* solvedBoard.rate(plan, { ...patience, tier })
      if (then === UNSOLVED || gain(then) <= 0) continue
      const levels = Math.abs(then.level - now.level)
      const bare = Math.max(0, solvedBoard.bareLines(plan) - solvedBoard.bareLines(start))
      options.push({ plan, rank: [levels === 0 ? Infinity : levels, bare, size, -gain(then)] })
    }
  }
  const [givens, holes] = [solvedBoard.diggable(start), solvedBoard.restorable(start)]
  const singles = (direction === 'harder' ? givens : holes).map((slot) => toggled(start, slot))
  yield* within(BUDGET, consider([...singles, { ...start, bank: !start.bank }], 1, patience.tier))
  const pairs = holes.flatMap((hole) => givens.map((given) => [hole, given]))
  const swaps = new Random('swaps')
    .shuffled(pairs)
    .slice(0, MOST_SWAPS)
    .map((pair) => pair.reduce(toggled, start))
  yield* within(BUDGET, consider(swaps, 2, tierOf('pencil-marks')))

  options.sort((a, b) => a.rank.map((figure, index) => figure - b.rank[index]).find(Boolean) ?? 0)
  const edits = options.slice(0, 2 * MOST_OFFERS).map(({ plan }) => solvedBoard.editFor(plan))
  const offers = yield* offersOf(edits, 2 * MOST_OFFERS)
  return offers.filter(({ score }) => sign * (score - now.score) > 0).slice(0, MOST_OFFERS)
}
