import { expect, it } from 'vitest'
import { rowsToDraw } from './long-list'

const drawn = (rows) => rows.filter(({ skipped }) => !skipped).map(({ index }) => index)

it('draws a list of ordinary length whole', () => {
  expect(drawn(rowsToDraw(300, [0, -1]))).toEqual([...Array(300).keys()])
})

it('draws the wanted rows of a long list with their neighbours, and leaves room for all the others', () => {
  const rows = rowsToDraw(9001, [4000, 9000, -1])
  expect(drawn(rows)).toEqual(expect.arrayContaining([3999, 4000, 4001, 8999, 9000]))
  expect(drawn(rows).length).toBeLessThan(300)
  expect(rows.reduce((sum, { skipped = 1 }) => sum + skipped, 0)).toBe(9001)
})
