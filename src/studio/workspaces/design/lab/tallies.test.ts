import { expect, it } from 'vitest'
import { asShares, histogram, tally } from './tallies'

const heights = (buckets) => buckets.map(({ label, bars }) => [label, ...bars.map(({ value }) => value)])
const depths = (...values) => values.map((depth) => ({ depth }))

it('puts two runs in the same bins, with the empty ones between them', () => {
  const buckets = histogram([depths(2, 2, undefined), depths(4)], ({ depth }) => depth)
  expect(heights(buckets)).toEqual([
    ['2', 2, 0],
    ['3', 0, 0],
    ['4', 0, 1],
  ])
})

it('widens the bins to a round number when there would be too many', () => {
  const buckets = histogram([depths(0, 9.9, 10, 100)], ({ depth }) => depth)
  expect(heights(buckets).filter(([, count]) => count > 0)).toEqual([
    ['0–9', 2],
    ['10–19', 1],
    ['100–109', 1],
  ])
})

it('sums by name, and opens first the puzzle that adds most to a bar', () => {
  const trials = [{ rejections: { grade: 1 } }, { rejections: { grade: 2, count: 1 } }]
  const buckets = tally([trials, []], ({ rejections }) => rejections)
  expect(buckets[0].bars[0]).toEqual({ value: 3, trials: trials.toReversed() })
  expect(heights(asShares(buckets))).toEqual([
    ['grade', 75, 0],
    ['count', 25, 0],
  ])
})
