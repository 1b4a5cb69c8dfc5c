const MAX_BINS = 12

export interface Bins {
  readonly labels: readonly string[]
  readonly indexOf: (value: number) => number
}

/** The bins of a histogram, of a round width, that hold these values. There must be one at least. */
export function binsFor(values: readonly number[]): Bins {
  const low = values.reduce((least, value) => Math.min(least, value))
  const high = values.reduce((most, value) => Math.max(most, value))
  const width = roundWidth(low, high)
  const first = Math.floor(low / width)
  const indexOf = (value: number): number => Math.floor(value / width) - first
  const labelOf = (bin: number): string =>
    width === 1 ? `${bin}` : `${bin * width}–${(bin + 1) * width - 1}`
  return { labels: Array.from({ length: indexOf(high) + 1 }, (_, index) => labelOf(first + index)), indexOf }
}

function roundWidth(low: number, high: number): number {
  for (let power = 1; ; power *= 10) {
    const fit = [power, 2 * power, 5 * power].find(
      (width) => Math.floor(high / width) - Math.floor(low / width) < MAX_BINS,
    )
    if (fit) return fit
  }
}
