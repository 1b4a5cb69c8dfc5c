// Narrows the three domains of a triple: by their bounds always, and value by value when two are small.
// A count spends nearly all its time here, so nothing is allocated but the domains that narrow.
import { clamped, contains, type Domain } from './domain'
import type { Triple } from './network'
import { MOST_PAIRS, PairWalk } from './pair-walk'

export interface Meter {
  spent: number
}

const NONE: Domain = { min: 0, max: 0, size: 1, values: undefined }

export class Reviser {
  /** The outcome of the last revision. A domain that did not narrow is the same object as before. */
  a = NONE
  b = NONE
  c = NONE
  private readonly pairs = new PairWalk()

  constructor(private readonly meter: Meter) {}

  /** False if no values fit. */
  revise(type: Triple['type'], a0: Domain, b0: Domain, c0: Domain): boolean {
    this.meter.spent += 8
    const isSum = type === 'sum'
    if (!(isSum ? this.boundSum(a0, b0, c0) : this.boundProduct(a0, b0, c0, type === 'division')))
      return false
    const { a, b, c, pairs } = this
    // Bounds say all there is about a sum without gaps.
    if (isSum && !a.values && !b.values && !c.values) return true

    const widest = c.size >= a.size && c.size >= b.size ? 'c' : a.size >= b.size ? 'a' : 'b'
    const first = widest === 'a' ? b : a
    const second = widest === 'c' ? b : c
    const count = first.size * second.size
    if (count > MOST_PAIRS) return true
    this.meter.spent += count
    if (!pairs.walk(type, widest, first, second, widest === 'c' ? c : widest === 'a' ? a : b)) return false
    if (widest === 'c') return this.keep(pairs.first, pairs.second, pairs.third)
    return widest === 'b'
      ? this.keep(pairs.first, pairs.third, pairs.second)
      : this.keep(pairs.third, pairs.first, pairs.second)
  }

  private boundSum(a0: Domain, b0: Domain, c0: Domain): boolean {
    const c = clamped(c0, a0.min + b0.min, a0.max + b0.max)
    const a = c && clamped(a0, c.min - b0.max, c.max - b0.min)
    const b = a && clamped(b0, c.min - a.max, c.max - a.min)
    return b ? this.keep(a, b, c) : false
  }

  private boundProduct(a0: Domain, divisor: Domain, c0: Domain, nonZero: boolean): boolean {
    const b0 = nonZero
      ? clamped(divisor, divisor.min === 0 ? 1 : -Infinity, divisor.max === 0 ? -1 : Infinity)
      : divisor
    if (!b0) return false
    const p = times(a0.min, b0.min)
    const q = times(a0.min, b0.max)
    const r = times(a0.max, b0.min)
    const s = times(a0.max, b0.max)
    const c = clamped(c0, Math.min(p, q, r, s), Math.max(p, q, r, s))
    const a = c && factorBounds(a0, b0, c, nonZero)
    const b = a && factorBounds(b0, a, c, false)
    return b ? this.keep(a, b, c) : false
  }

  private keep(a: Domain, b: Domain, c: Domain): true {
    this.a = a
    this.b = b
    this.c = c
    return true
  }
}

function times(x: number, y: number): number {
  return x === 0 || y === 0 ? 0 : x * y
}

function factorBounds(factor: Domain, other: Domain, product: Domain, nonZero: boolean): Domain | undefined {
  if (!nonZero && contains(other, 0) && contains(product, 0)) return factor
  if (other.min < 0 && other.max > 0) {
    const reach = Math.max(-product.min, product.max)
    return clamped(factor, -reach, reach)
  }
  const near = other.max > 0 ? Math.max(other.min, 1) : Math.min(other.max, -1)
  const far = other.max > 0 ? other.max : other.min
  const p = product.min / near
  const q = product.max / near
  const r = Number.isFinite(far) ? product.min / far : 0
  const s = Number.isFinite(far) ? product.max / far : 0
  return clamped(factor, Math.ceil(Math.min(p, q, r, s)), Math.floor(Math.max(p, q, r, s)))
}
