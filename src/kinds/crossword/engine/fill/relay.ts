import type { FillOutcome, Leg, LegResult, Lore } from './leg'

/** A leg learns from the one this far before it, so this many can run at once. */
export const LEGS_ABREAST = 4

/**
 * Joins the legs of one fill. The answer is that of the first leg, by number, that has one within the budget.
 * So it is the same whether the legs ran one after another or side by side.
 */
export class Relay {
  private readonly results: LegResult[] = []
  private spent = 0

  constructor(private readonly budget: number) {}

  get budgetLeft(): number {
    return this.budget - this.spent
  }

  /** The leg that it learns from must have been taken. The first legs all learn from leg 0. */
  legAt(index: number): Leg {
    const known = this.results
      .slice(0, Math.max(1, index - LEGS_ABREAST + 1))
      .flatMap(({ lore }) => lore ?? [])
    return { index, lore: known.length > 0 ? known.reduce(merged) : undefined }
  }

  /** Takes the results in order. Gives the fill's outcome once there is one. */
  take(result: LegResult): FillOutcome | undefined {
    const { outcome, searched } = result
    this.results.push(result)
    const first = this.results[0].outcome
    const work = this.spent + outcome.work
    this.spent += searched
    // The first leg always stops at the budget itself. A later one may have been started with more left.
    const inTime = this.results.length === 1 || this.spent <= this.budget
    if (outcome.status !== 'out-of-budget' && inTime) return { ...outcome, work }
    if (this.spent < this.budget) return undefined
    return {
      status: 'out-of-budget',
      failure: first.status === 'filled' ? undefined : first.failure,
      work: this.results.length === 1 ? work : this.budget,
    }
  }
}

/** Every proof still holds, and the later weights are the better ones. */
function merged(earlier: Lore, later: Lore): Lore {
  const letters = later.letters.map((set, spot) => set & earlier.letters[spot])
  return { weights: later.weights, letters, related: earlier.related || later.related }
}
