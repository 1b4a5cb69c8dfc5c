import fc from 'fast-check'
import { expect, test } from 'vitest'
import { listed, valueAt } from './domain'
import { Reviser } from './revise'

const HOLDS = {
  sum: (a, b, c) => a + b === c,
  product: (a, b, c) => a * b === c,
  division: (a, b, c) => b !== 0 && a * b === c,
}

const valuesOf = (domain) => Array.from({ length: domain.size }, (_, index) => valueAt(domain, index))
/** Small values go through the table, and large ones and zeros around it. */
const values = fc
  .tuple(
    fc.uniqueArray(fc.integer({ min: -12, max: 12 }), { minLength: 1, maxLength: 20 }),
    fc.constantFrom(1, 1, 1, 3, 400, 40_000),
  )
  .map(([some, scale]) => some.map((value) => value * scale).sort((p, q) => p - q))

test('a revision keeps exactly the values that take part in some solution of the triple', () => {
  const reviser = new Reviser({ spent: 0 })
  fc.assert(
    fc.property(fc.constantFrom(...Object.keys(HOLDS)), values, values, values, (type, as, bs, cs) => {
      const solutions = as.flatMap((a) =>
        bs.flatMap((b) => cs.filter((c) => HOLDS[type](a, b, c)).map((c) => [a, b, c])),
      )
      const fits = reviser.revise(type, listed(as), listed(bs), listed(cs))
      expect(fits).toBe(solutions.length > 0)
      if (!fits) return
      const needed = [as, bs, cs].map((all, at) =>
        all.filter((value) => solutions.some((each) => each[at] === value)),
      )
      const kept = [reviser.a, reviser.b, reviser.c].map(valuesOf)
      // 0 ÷ 0 leaves a factor free, so there only the loss of a value would be wrong.
      if (type !== 'sum' && cs.includes(0))
        kept.forEach((each, at) => expect(each).toEqual(expect.arrayContaining(needed[at])))
      else expect(kept).toEqual(needed)
    }),
    { seed: 1, numRuns: 3000 },
  )
})
