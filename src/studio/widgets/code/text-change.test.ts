import fc from 'fast-check'
import { expect, it } from 'vitest'
import { changeBetween } from './text-change'

it('touches only what differs', () => {
  expect(changeBetween('red = cat\nblue at 1', 'red = dog\nblue at 1')).toEqual({
    start: 6,
    end: 9,
    insert: 'dog',
  })
})

it('turns any text into any other without cutting a character in half', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n', '🐈', '🐕', '🨈') })
  const property = fc.property(text, text, (before, after) => {
    const { start, end, insert } = changeBetween(before, after)
    const parts = [before.slice(0, start), insert, before.slice(end)]
    expect(parts.join('')).toBe(after)
    expect(parts.every((part) => part.isWellFormed())).toBe(true)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})
