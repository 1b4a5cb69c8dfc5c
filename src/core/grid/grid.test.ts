import fc from 'fast-check'
import { expect, it } from 'vitest'
import { countBits, lowestBit } from './bits'
import { cellAt } from './cells'
import { runsIn } from './runs'
import { transposed } from './transpose'

it('finds the runs that splitting each row and column at its blocks finds', () => {
  const boards = fc
    .integer({ min: 1, max: 6 })
    .chain((width) => fc.array(fc.array(fc.constantFrom(...'AB#'), { minLength: width, maxLength: width })))
  const split = (lines) =>
    lines.flatMap((line) => line.join('').split('#')).filter(({ length }) => length > 1)
  const property = (rows) => {
    const found = (direction) =>
      runsIn(rows, '#')
        .filter((run) => run.direction === direction)
        .map(({ cells }) => cells.map((cell) => cellAt(rows, cell)).join(''))
    expect(found('across')).toEqual(split(rows))
    expect(found('down').sort()).toEqual(split(transposed(rows)).sort())
  }
  fc.assert(fc.property(boards, property), { seed: 1 })
})

it('ends a run at a bar, and starts another after it', () => {
  const runs = runsIn([[...'ABCDE']], '#', ([, column]) => column === 1)
  expect(runs.map(({ column, cells }) => [column, cells.length])).toEqual([
    [0, 2],
    [2, 3],
  ])
})

it('counts and finds bits, the sign bit among them', () => {
  expect([0, 0b10110, -1].map(countBits)).toEqual([0, 3, 32])
  expect([0, 0b10110, 1 << 31].map(lowestBit)).toEqual([-1, 1, 31])
})
