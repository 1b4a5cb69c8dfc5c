import type { Random } from '@/core/generation/random'
import { isMultiplicative, OPERATORS, type Operator } from '../../rules/model'
import type { Settings } from '../../rules/params'

/** Steers the choices of one fill towards the profile's mix of operators, and away from repeated values. */
export class Palette {
  private readonly uses: Record<Operator, number> = { '+': 0, '-': 0, '*': 0, '/': 0 }
  private readonly shares: Record<Operator, number> = { '+': 0, '-': 0, '*': 0, '/': 0 }
  private readonly valueUses = new Map<number, number>()
  private total = 0

  constructor(
    { operators, profile: { weights } }: Settings,
    private readonly random: Random,
  ) {
    const sum = operators.reduce((total, operator) => total + weights[operator], 0)
    for (const operator of operators) this.shares[operator] = weights[operator] / sum
  }

  /** An operator's share, raised while it lags behind that share. × and ÷ seldom fit, so they start ahead. */
  want(operator: Operator): number {
    const share = this.shares[operator]
    const lag = (share * this.total + 1) / (this.uses[operator] + 1)
    return share * lag * lag * lag * (isMultiplicative(operator) ? 2 : 1)
  }

  usesOf(value: number): number {
    return this.valueUses.get(value) ?? 0
  }

  freshness(value: number): number {
    const uses = this.usesOf(value) + (value === 1 ? 1.5 : 1)
    return 1 / (uses * uses * uses)
  }

  pick<T>(items: readonly T[], weigh: (item: T) => number): T | undefined {
    return items.length > 0 ? items.at(this.random.weighted(items.map(weigh))) : undefined
  }

  /** All of the items, each drawn by weight from those that are left. */
  *draw<T>(items: readonly T[], weigh: (item: T) => number): Generator<T> {
    const weights = items.map(weigh)
    for (let left = items.length; left > 0; left--) {
      const index = this.random.weighted(weights)
      if (index < 0) return
      weights[index] = 0
      yield items[index]
    }
  }

  /** With `times` at −1 it takes a choice back. */
  use(operators: readonly Operator[], values: readonly number[], times: 1 | -1 = 1): void {
    for (const operator of operators) this.uses[operator] += times
    this.total += operators.length * times
    for (const value of values) this.valueUses.set(value, this.usesOf(value) + times)
  }

  /** The share of the operators so far that would have to change to give the profile's mix. */
  drift(): number {
    const gap = (operator: Operator): number =>
      Math.abs(this.uses[operator] / this.total - this.shares[operator])
    return OPERATORS.reduce((sum, operator) => sum + gap(operator), 0) / 2
  }
}
