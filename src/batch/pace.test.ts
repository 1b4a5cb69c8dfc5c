import { expect, it } from 'vitest'
import { Pace } from './pace'

it('the time left counts neither resumed puzzles, nor a pause, nor a night asleep', () => {
  const pace = new Pace(0, 500)
  expect(pace.secondsFor(100)).toBeUndefined()
  pace.read(2000, 520, true)
  expect(pace.secondsFor(100)).toBe(10)
  pace.read(60_000, 520, false)
  expect(pace.secondsFor(100)).toBe(10)
  pace.read(9_000_000, 540, true)
  expect(pace.secondsFor(95)).toBe(10)
})
