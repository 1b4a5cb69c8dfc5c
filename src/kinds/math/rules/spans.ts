import { symbolOf } from './equations'

/** A set of integers as ascending, separate stretches, so that a wide range stays small. */
export type Spans = readonly (readonly [min: number, max: number])[]

/** From distinct values in ascending order. */
export function spansOf(values: readonly number[]): Spans {
  const spans: [number, number][] = []
  for (const value of values) {
    const last = spans.at(-1)
    if (last?.[1] === value - 1) last[1] = value
    else spans.push([value, value])
  }
  return spans
}

export function spanCount(spans: Spans): number {
  return spans.reduce((count, [min, max]) => count + max - min + 1, 0)
}

/** The smallest `limit` values. */
export function spanValues(spans: Spans, limit: number): number[] {
  const values: number[] = []
  for (const [min, max] of spans) {
    for (let value = min; value <= max && values.length < limit; value++) values.push(value)
  }
  return values
}

export function subtractSpans(spans: Spans, taken: Spans): Spans {
  const left: [number, number][] = []
  for (const [min, max] of spans) {
    let from = min
    for (const [low, high] of taken) {
      if (high < from || low > max) continue
      if (low > from) left.push([from, low - 1])
      from = high + 1
    }
    if (from <= max) left.push([from, max])
  }
  return left
}

/** Such as ["2", "3", "7…12"]: a stretch of four or more is one item. */
export function spanTexts(spans: Spans): string[] {
  const text = (value: number): string => symbolOf(String(value))
  return spans.flatMap(([min, max]) =>
    max - min >= 3 ? [`${text(min)}…${text(max)}`] : spanValues([[min, max]], 3).map(text),
  )
}
