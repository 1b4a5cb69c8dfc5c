import { expect, test } from 'vitest'
import { cellKey } from '@/core/grid/cells'
import { gridFrom } from '../grid-text'
import type { Clue } from '../model'
import { numberingOf } from './puzzle-numbering'

const grid = gridFrom('...', '.#.', '...')
const clue = (number: number, more: Partial<Clue> = {}) => ({ number, text: `Clue ${number}`, ...more })
const names = (entries: readonly { label: string; direction: string }[]) =>
  entries.map(({ label, direction }) => label + direction[0])

test('an ordinary puzzle has the standard numbers, clued or not', () => {
  const { labels, entries, lists } = numberingOf({ grid, clues: { across: [clue(3)], down: [] } })
  expect([...labels.values()].sort()).toEqual(['1', '2', '3'])
  expect(names(entries)).toEqual(['1a', '3a', '1d', '2d'])
  expect(lists.map((list) => names(list.entries))).toEqual([['3a']])
})

test('a clue follows the puzzle’s own labels', () => {
  const { labels, entries } = numberingOf({
    grid,
    labels: [{ row: 2, column: 0, text: '1' }],
    clues: { across: [clue(1)], down: [] },
  })
  expect([...labels]).toEqual([[cellKey([2, 0]), '1']])
  expect(entries[0]).toMatchObject({
    number: 1,
    cells: [
      [2, 0],
      [2, 1],
      [2, 2],
    ],
  })
  expect(new Set(entries.map(({ number, direction }) => direction + String(number))).size).toBe(4)
})

test('a linked answer is one entry, and a clue with no place is only listed', () => {
  const cells = [0, 2].flatMap((row) => [0, 1, 2].map((column) => [row, column] as const))
  const across = [clue(1, { label: '1/3', cells }), clue(4, { label: '•', cells: [], heading: 'Bonus' })]
  const { entries, lists } = numberingOf({ grid, clues: { across, down: [clue(2)] } })
  expect(names(entries)).toEqual(['1/3a', '1d', '2d'])
  expect(lists.map((list) => [list.heading, ...names(list.entries)])).toEqual([
    [undefined, '1/3a'],
    [undefined, '2d'],
    ['Bonus', '•a'],
  ])
})
