import type { FillOutcome, Attempt, AttemptResult, Findings } from './attempt'

/** An attempt learns from the one this far before it, so this many can run at once. */
export const ATTEMPTS_AT_ONCE = 4

/**
 * Joins the attempts of one fill. The answer is that of the first attempt, by number, that has one within the budget.
 * So it is the same whether the attempts ran one after another or side by side.
 */
export class AttemptSeries {
  private readonly results: AttemptResult[] = []
  private spent = 0

  constructor(private readonly budget: number) {}

  get budgetLeft(): number {
    return this.budget - this.spent
  }

  /** The attempt that it learns from must have been taken. The first attempts all learn from attempt 0. */
  attemptAt(index: number): Attempt {
    const known = this.results
      .slice(0, Math.max(1, index - ATTEMPTS_AT_ONCE + 1))
      .flatMap(({ findings }) => findings ?? [])
    return { index, findings: known.length > 0 ? known.reduce(merged) : undefined }
  }

  /** Takes the results in order. Gives the fill's outcome once there is one. */
  take(result: AttemptResult): FillOutcome | undefined {
    const { outcome, searched } = result
    this.results.push(result)
    const first = this.results[0].outcome
    const work = this.spent + outcome.work
    this.spent += searched
    // The first attempt always stops at the budget itself. A later one may have been started with more left.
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
function merged(earlier: Findings, later: Findings): Findings {
  const letters = later.letters.map((set, spot) => set & earlier.letters[spot])
  return { weights: later.weights, letters, related: earlier.related || later.related }
}
