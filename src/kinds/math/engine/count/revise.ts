// Narrows the three domains of a triple: by their bounds always, and value by value when two are small.
import { clamped, contains, filtered, listed, valueAt, type Domain } from './domain'
import type { Triple } from './network'

/** The most pairs of values that one revision walks. */
const MOST_PAIRS = 640

export type Three = readonly [a: Domain, b: Domain, c: Domain]

export interface Meter {
  spent: number
}

/** A domain that did not narrow comes back as the same object. Undefined if no values fit. */
export function revise(type: Triple['type'], three: Three, meter: Meter): Three | undefined {
  meter.spent += 8
  const bounded = type === 'sum' ? sumBounds(three) : productBounds(three, type === 'division')
  if (!bounded) return undefined
  const [a, b, c] = bounded
  // Bounds say all there is about a sum without gaps.
  if (type === 'sum' && !a.values && !b.values && !c.values) return bounded

  const widest = c.size >= a.size && c.size >= b.size ? 2 : a.size >= b.size ? 0 : 1
  const first = widest === 0 ? 1 : 0
  const second = widest === 2 ? 1 : 2
  const pairs = bounded[first].size * bounded[second].size
  if (pairs > MOST_PAIRS) return bounded
  meter.spent += pairs
  return supported(type, bounded, first, second, widest)
}

function sumBounds([a0, b0, c0]: Three): Three | undefined {
  const c = clamped(c0, a0.min + b0.min, a0.max + b0.max)
  const a = c && clamped(a0, c.min - b0.max, c.max - b0.min)
  const b = a && clamped(b0, c.min - a.max, c.max - a.min)
  return b && [a, b, c]
}

function productBounds([a0, divisor, c0]: Three, nonZero: boolean): Three | undefined {
  const b0 = nonZero
    ? clamped(divisor, divisor.min === 0 ? 1 : -Infinity, divisor.max === 0 ? -1 : Infinity)
    : divisor
  if (!b0) return undefined
  const times = (x: number, y: number): number => (x === 0 || y === 0 ? 0 : x * y)
  const corners = [times(a0.min, b0.min), times(a0.min, b0.max), times(a0.max, b0.min), times(a0.max, b0.max)]
  const c = clamped(c0, Math.min(...corners), Math.max(...corners))
  const a = c && factorBounds(a0, b0, c, nonZero)
  const b = a && factorBounds(b0, a, c, false)
  return b && [a, b, c]
}

function factorBounds(factor: Domain, other: Domain, product: Domain, nonZero: boolean): Domain | undefined {
  if (!nonZero && contains(other, 0) && contains(product, 0)) return factor
  if (other.min < 0 && other.max > 0) {
    const reach = Math.max(-product.min, product.max)
    return clamped(factor, -reach, reach)
  }
  const [near, far] =
    other.max > 0 ? [Math.max(other.min, 1), other.max] : [Math.min(other.max, -1), other.min]
  const over = (x: number, y: number): number => (Number.isFinite(y) ? x / y : 0)
  const corners = [product.min / near, product.max / near, over(product.min, far), over(product.max, far)]
  return clamped(factor, Math.ceil(Math.min(...corners)), Math.floor(Math.max(...corners)))
}

/** Walks the pairs of two domains, works out the third value, and keeps the values that take part. */
function supported(
  type: Triple['type'],
  three: Three,
  first: number,
  second: number,
  third: number,
): Three | undefined {
  const [xs, ys, zs] = [three[first], three[second], three[third]]
  const xUsed = new Uint8Array(xs.size)
  const yUsed = new Uint8Array(ys.size)
  const found = new Set<number>()
  let isOpen = false

  for (let i = 0; i < xs.size; i++) {
    const x = valueAt(xs, i)
    for (let j = 0; j < ys.size; j++) {
      const y = valueAt(ys, j)
      let z: number
      if (type === 'sum') z = third === 2 ? x + y : y - x
      else if (third === 2) z = x * y
      else if (x === 0 ? y !== 0 : y % x !== 0) continue
      else z = y / x
      if (type === 'division' && (third === 0 ? x : third === 1 ? z : y) === 0) continue
      if (!Number.isNaN(z) && !contains(zs, z)) continue
      // 0 ÷ 0 leaves the third value free, and one past 2^53 cannot be listed.
      if (Number.isSafeInteger(z)) found.add(z + 0)
      else isOpen = true
      xUsed[i] = yUsed[j] = 1
    }
  }

  const x = filtered(xs, (_, index) => xUsed[index] === 1)
  const y = filtered(ys, (_, index) => yUsed[index] === 1)
  const z = isOpen || found.size === zs.size ? zs : listed([...found].sort((p, q) => p - q))
  if (!x || !y || !z) return undefined
  return third === 2 ? [x, y, z] : third === 1 ? [x, z, y] : [z, x, y]
}
