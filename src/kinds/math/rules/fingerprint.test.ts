import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { transposed } from '@/core/grid/transpose'
import { fingerprint } from './fingerprint'

const printOf = (grid, rules = {}) =>
  fingerprint({
    puzzle: { kind: 'math', range: { min: 1, max: 9 }, evaluation: 'precedence', grid, ...rules },
  })
const row = fc.array(fc.constantFrom('1', '12', '?', '+', '='), { minLength: 5, maxLength: 5 })
const grids = fc.array(row, { minLength: 1, maxLength: 7 })

describe("a math board's fingerprint", () => {
  it('is the same transposed, in a margin of blocks, and with its tiles in another order', () => {
    const holds = (grid) => {
      const other = transposed(grid).map((cells) => ['#', ...cells])
      expect(printOf(other, { bank: [2, 1] })).toBe(printOf(grid, { bank: [1, 2] }))
    }
    fc.assert(fc.property(grids, holds), { seed: 7 })
  })

  it('differs with any cell, and with the rules', () => {
    const holds = (grid, at) => {
      const changed = grid.with(at % grid.length, grid[at % grid.length].with(at % 5, '7'))
      const rules = [{}, { bank: [1] }, { evaluation: 'left-to-right' }, { range: { min: 0, max: 9 } }]
      expect(new Set([printOf(changed), ...rules.map((each) => printOf(grid, each))]).size).toBe(5)
    }
    fc.assert(fc.property(grids, fc.nat(), holds), { seed: 7 })
  })
})
