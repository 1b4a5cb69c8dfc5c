// Walks the pairs of two small domains, works out the third value of each, and keeps the values that take part.
// Nearly all values are small integers, and for those a table over the third domain's span stands in for searching
// and sorting. `walkAny` does the same for any values.
import { contains, listed, single, valueAt, type Domain } from './domain'
import type { Triple } from './network'

/** The most pairs of values that one revision walks. */
export const MOST_PAIRS = 640
/** The product of two such values is exact in 32 bits. */
const SMALL = 32_767
const TABLE_SPAN = 4096

const [ABSENT, PRESENT, REACHED] = [0, 1, 2]

/** Which member of the triple is worked out from the other two. */
type Unknown = 'a' | 'b' | 'c'

export class PairWalk {
  /** The outcome of the last walk. A domain that did not narrow is the same object as before. */
  first = single(0)
  second = single(0)
  third = single(0)
  private readonly firstUsed = new Uint8Array(MOST_PAIRS)
  private readonly secondUsed = new Uint8Array(MOST_PAIRS)
  private readonly seconds = new Int32Array(MOST_PAIRS)
  /** By a value's distance from the least of the third domain. */
  private readonly table = new Uint8Array(TABLE_SPAN)

  /** `xs` and `ys` are the two others in the order a, b, c. False if no values fit. */
  walk(type: Triple['type'], unknown: Unknown, xs: Domain, ys: Domain, zs: Domain): boolean {
    for (let j = 0; j < ys.size; j++) this.secondUsed[j] = 0
    const fitsTable = isSmall(xs) && isSmall(ys) && isSmall(zs) && zs.max - zs.min < TABLE_SPAN
    const third = fitsTable
      ? this.walkSmall(type, unknown, xs, ys, zs)
      : this.walkAny(type, unknown, xs, ys, zs)
    if (!third) return false
    this.first = used(xs, this.firstUsed)
    this.second = used(ys, this.secondUsed)
    this.third = third
    return true
  }

  private walkSmall(
    type: Triple['type'],
    unknown: Unknown,
    xs: Domain,
    ys: Domain,
    zs: Domain,
  ): Domain | undefined {
    const { firstUsed, secondUsed, seconds, table } = this
    const least = zs.min | 0
    const span = (zs.max - zs.min + 1) | 0
    const xCount = xs.size | 0
    const yCount = ys.size | 0
    const isSum = type === 'sum'
    const isForward = unknown === 'c'
    // A zero takes part in a product in ways of its own.
    if (!isSum && (contains(xs, 0) || contains(ys, 0))) return this.walkAny(type, unknown, xs, ys, zs)

    table.fill(zs.values ? ABSENT : PRESENT, 0, span)
    if (zs.values) for (const value of zs.values) table[(value | 0) - least] = PRESENT
    for (let j = 0; j < yCount; j++) seconds[j] = valueAt(ys, j)

    let reached = 0
    for (let i = 0; i < xCount; i++) {
      const x = valueAt(xs, i) | 0
      let isUsed = 0
      for (let j = 0; j < yCount; j++) {
        const y = seconds[j]
        let z: number
        if (isSum) z = isForward ? x + y : y - x
        else if (isForward) z = Math.imul(x, y)
        else {
          z = (y / x) | 0
          if (Math.imul(z, x) !== y) continue
        }
        const at = z - least
        if (at < 0 || at >= span || table[at] === ABSENT) continue
        if (table[at] === PRESENT) reached++
        table[at] = REACHED
        isUsed = secondUsed[j] = 1
      }
      firstUsed[i] = isUsed
    }

    if (reached === zs.size) return zs
    const kept: number[] = []
    for (let at = 0; kept.length < reached; at++) if (table[at] === REACHED) kept.push(least + at)
    return listed(kept)
  }

  private walkAny(
    type: Triple['type'],
    unknown: Unknown,
    xs: Domain,
    ys: Domain,
    zs: Domain,
  ): Domain | undefined {
    const found = new Set<number>()
    let isOpen = false
    for (let i = 0; i < xs.size; i++) {
      const x = valueAt(xs, i)
      this.firstUsed[i] = 0
      for (let j = 0; j < ys.size; j++) {
        const y = valueAt(ys, j)
        let z: number
        if (type === 'sum') z = unknown === 'c' ? x + y : y - x
        else if (unknown === 'c') z = x * y
        else if (x === 0 ? y !== 0 : y % x !== 0) continue
        else z = y / x
        if (type === 'division' && (unknown === 'a' ? x : unknown === 'b' ? z : y) === 0) continue
        if (!Number.isNaN(z) && !contains(zs, z)) continue
        // 0 ÷ 0 leaves the third value free, and one past 2^53 cannot be listed.
        if (Number.isSafeInteger(z)) found.add(z + 0)
        else isOpen = true
        this.firstUsed[i] = this.secondUsed[j] = 1
      }
    }
    return isOpen || found.size === zs.size ? zs : listed([...found].sort((p, q) => p - q))
  }
}

function isSmall({ min, max }: Domain): boolean {
  return min >= -SMALL && max <= SMALL
}

/** At least one value is used. */
function used(domain: Domain, flags: Uint8Array): Domain {
  let index = 0
  while (index < domain.size && flags[index] === 1) index++
  if (index === domain.size) return domain
  const kept: number[] = []
  for (index = 0; index < domain.size; index++) if (flags[index] === 1) kept.push(valueAt(domain, index))
  return listed(kept) ?? domain
}
