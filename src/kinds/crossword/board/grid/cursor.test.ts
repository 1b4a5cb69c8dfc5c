import { expect, it } from 'vitest'
import { gridFrom } from '../../rules/grid-text'
import { entriesOf } from '../../rules/entries/numbering'
import { afterArrow, cursorAt, cursorInto } from './cursor'

const grid = gridFrom('CA.', '.#.', '...')
const entries = entriesOf(grid)

it('turns before it moves, except on a block, and stops at the edge', () => {
  expect(afterArrow(grid, { cell: [0, 0], direction: 'across' }, 'down', 1)).toEqual({
    cell: [0, 0],
    direction: 'down',
  })
  expect(afterArrow(grid, { cell: [0, 0], direction: 'down' }, 'down', 1).cell).toEqual([1, 0])
  expect(afterArrow(grid, { cell: [1, 1], direction: 'across' }, 'down', 1).cell).toEqual([2, 1])
  expect(afterArrow(grid, { cell: [0, 2], direction: 'across' }, 'across', 1).cell).toEqual([0, 2])
})

it('takes the only direction in which a cell has an entry', () => {
  expect(cursorAt(entries, [1, 0], 'across').direction).toBe('down')
  expect(cursorAt(entries, [0, 0], 'across').direction).toBe('across')
})

it('enters an entry at its first empty cell', () => {
  expect(cursorInto(grid, entries[0]).cell).toEqual([0, 2])
})
