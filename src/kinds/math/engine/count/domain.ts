/**
 * The values that a variable may still take: every integer from `min` to `max`, or only those in `values`.
 * Never empty and never changed, so a search node shares its parent's. A bound that would pass 2^53 is
 * widened instead (see `interval`), so no arithmetic here rounds a solution away.
 */
export interface Domain {
  readonly min: number
  readonly max: number
  readonly size: number
  readonly values: readonly number[] | undefined
}

const SAFE = Number.MAX_SAFE_INTEGER

export function interval(low: number, high: number): Domain | undefined {
  // Adding zero turns −0 into 0.
  const min = low < -SAFE ? -Infinity : Math.min(low, SAFE) + 0
  const max = high > SAFE ? Infinity : Math.max(high, -SAFE) + 0
  return min <= max ? { min, max, size: max - min + 1, values: undefined } : undefined
}

export function single(value: number): Domain {
  return { min: value, max: value, size: 1, values: undefined }
}

/** From distinct values in ascending order. */
export function listed(values: readonly number[]): Domain | undefined {
  if (values.length === 0) return undefined
  const min = values[0]
  const max = values[values.length - 1]
  return { min, max, size: values.length, values: max - min + 1 === values.length ? undefined : values }
}

export function valueAt(domain: Domain, index: number): number {
  return domain.values ? domain.values[index] : domain.min + index
}

export function contains({ min, max, values }: Domain, value: number): boolean {
  if (value < min || value > max) return false
  if (!values) return true
  let low = 0
  for (let high = values.length - 1; low < high;) {
    const middle = (low + high) >> 1
    if (values[middle] < value) low = middle + 1
    else high = middle
  }
  return values[low] === value
}

/** The same domain if it already lies within the bounds. */
export function clamped(domain: Domain, low: number, high: number): Domain | undefined {
  if (low <= domain.min && high >= domain.max) return domain
  const { values } = domain
  if (values) {
    let from = 0
    let to = values.length
    while (from < to && values[from] < low) from++
    while (to > from && values[to - 1] > high) to--
    return listed(values.slice(from, to))
  }
  const narrower = interval(Math.max(low, domain.min), Math.min(high, domain.max))
  return narrower?.min === domain.min && narrower.max === domain.max ? domain : narrower
}

/** The same domain if every value passes. Only for a domain small enough to walk. */
export function filtered(
  domain: Domain,
  keep: (value: number, index: number) => boolean,
): Domain | undefined {
  const kept: number[] = []
  for (let index = 0; index < domain.size; index++) {
    const value = valueAt(domain, index)
    if (keep(value, index)) kept.push(value)
  }
  return kept.length === domain.size ? domain : listed(kept)
}
