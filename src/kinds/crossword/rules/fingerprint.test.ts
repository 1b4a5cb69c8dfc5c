import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { transposed } from '@/core/grid/transpose'
import { fingerprint } from './fingerprint'
import { patternOf } from './model'

const printOf = (solution, fields = {}) =>
  fingerprint({
    puzzle: { kind: 'crossword', grid: patternOf(solution), clues: { across: [], down: [] }, ...fields },
    solution,
  })
const row = fc.array(fc.constantFrom('A', 'B', 'AB', '#'), { minLength: 3, maxLength: 3 })
const fills = fc.array(
  row.map((cells) => ['C', 'D', ...cells]),
  { minLength: 1, maxLength: 6 },
)

describe("a crossword's fingerprint", () => {
  it('is the same for a fill that is repeated or transposed, whatever its title', () => {
    const holds = (fill) => {
      expect(printOf(transposed(fill), { title: 'Another' })).toBe(printOf(fill))
      expect(printOf(transposed(fill), { bars: [{ row: 1, column: 0, side: 'bottom' }] })).toBe(
        printOf(fill, { bars: [{ row: 0, column: 1, side: 'right' }] }),
      )
    }
    fc.assert(fc.property(fills, holds), { seed: 7 })
  })

  it('differs with one letter, or with a bar', () => {
    const holds = (fill, at) => {
      const changed = fill.with(at % fill.length, fill[at % fill.length].with(at % 5, 'Z'))
      const barred = printOf(fill, { bars: [{ row: 0, column: 0, side: 'right' }] })
      expect(new Set([printOf(fill), printOf(changed), barred]).size).toBe(3)
    }
    fc.assert(fc.property(fills, fc.nat(), holds), { seed: 7 })
  })

  it('is unknown until the grid is full', () => {
    expect(printOf([['A', '.']])).toBeUndefined()
  })
})
