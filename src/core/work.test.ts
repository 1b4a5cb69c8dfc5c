import { describe, expect, it } from 'vitest'
import { Random } from './generation/random'
import { finish, sorted, visitEach, within } from './work'

const random = new Random('work')
const rows = Array.from({ length: 9000 }, (_, index) => ({ index, key: random.below(500) }))
const byKey = (a, b) => a.key - b.key

describe('work on a long list', () => {
  it.each([
    ['shuffled', rows],
    ['in order', rows.toSorted(byKey)],
    ['reversed', rows.toSorted(byKey).reverse()],
    ['empty', []],
  ])('sorts one that is %s as the built-in sort does, ties included', (_, items) => {
    expect(finish(sorted(items, byKey))).toEqual(items.toSorted(byKey))
  })

  it('visits each item once, in order', () => {
    const seen = []
    finish(visitEach(rows, ({ index }, at) => seen.push(index - at)))
    expect(seen).toEqual(rows.map(() => 0))
  })

  it('can be paused, and spends none of a budget', () => {
    expect([...sorted(rows, byKey)].length).toBeGreaterThan(3)
    expect(finish(within(0, sorted(rows, byKey)))).toHaveLength(rows.length)
  })
})
