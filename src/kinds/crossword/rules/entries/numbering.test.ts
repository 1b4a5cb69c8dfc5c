import { expect, test } from 'vitest'
import { answerOf, entriesOf, entryAt } from './numbering'

const grid = (...rows) => rows.map((row) => [...row])
const names = (entries) => entries.map(({ number, direction }) => `${number}${direction[0].toUpperCase()}`)

test('a 3×3 with a centre block has 1A, 3A, 1D and 2D, and one-letter runs have no number', () => {
  expect(names(entriesOf(grid('...', '.#.', '...')))).toEqual(['1A', '3A', '1D', '2D'])
})

test('a bar ends a word as a block does', () => {
  const entries = entriesOf(grid('....'), [{ row: 0, column: 1, side: 'right' }])
  expect(entries.map(({ cells }) => cells.length)).toEqual([2, 2])
  expect(names(entries)).toEqual(['1A', '2A'])
})

test('an answer joins rebus cells, and is missing while a cell is empty', () => {
  const rows = [
    ['HEART', 'H'],
    ['.', '#'],
  ]
  const entries = entriesOf(rows)
  expect(answerOf(rows, entryAt(entries, [0, 1], 'across'))).toBe('HEARTH')
  expect(answerOf(rows, entryAt(entries, [0, 0], 'down'))).toBeUndefined()
})
