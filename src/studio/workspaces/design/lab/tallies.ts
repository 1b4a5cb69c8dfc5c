import { binsFor } from '@/studio/widgets/charts/bins'
import type { Trial } from './trial'

/** One bar: its height, and the trials that it stands for. */
export interface Bar {
  readonly value: number
  readonly trials: readonly Trial[]
}

/** A group of bars under one label, one for each run. */
export interface Bucket {
  readonly label: string
  readonly bars: readonly Bar[]
}

type Runs = readonly (readonly Trial[])[]

/** Sums each trial's `counts` by name. Names appear in the given order first, and then as they are met. */
export function tally(
  runs: Runs,
  counts: (trial: Trial) => Readonly<Record<string, number>>,
  order: readonly string[] = [],
): Bucket[] {
  const counted = runs.map((trials) =>
    trials.map((trial) => ({ trial, counts: new Map(Object.entries(counts(trial))) })),
  )
  const names = new Set([...order, ...counted.flat().flatMap((entry) => [...entry.counts.keys()])])
  return Array.from(names, (label) => ({
    label,
    bars: counted.map((entries) => {
      const amount = (entry: (typeof entries)[number]): number => entry.counts.get(label) ?? 0
      const present = entries.filter((entry) => amount(entry) > 0).sort((a, b) => amount(b) - amount(a))
      return {
        value: present.reduce((sum, entry) => sum + amount(entry), 0),
        trials: present.map(({ trial }) => trial),
      }
    }),
  }))
}

/** Each run's bars as percentages of that run's total. */
export function asShares(buckets: readonly Bucket[]): Bucket[] {
  const total = (run: number): number => buckets.reduce((sum, { bars }) => sum + bars[run].value, 0)
  return buckets.map(({ label, bars }) => ({
    label,
    bars: bars.map((bar, run) => ({ ...bar, value: Math.round((100 * bar.value) / (total(run) || 1)) })),
  }))
}

/** Counts trials in bins of a round width, the same bins for every run. */
export function histogram(runs: Runs, measure: (trial: Trial) => number | undefined): Bucket[] {
  const values = runs.flat().flatMap((trial) => measure(trial) ?? [])
  if (values.length === 0) return []
  const { labels, indexOf } = binsFor(values)
  return tally(
    runs,
    (trial) => {
      const value = measure(trial)
      return value === undefined ? {} : { [labels[indexOf(value)]]: 1 }
    },
    labels,
  )
}
