import { expect, it } from 'vitest'
import { Marks } from './marks'

const riddle = {
  positions: 3,
  categories: [
    { name: 'color', items: ['red', 'green', 'blue'] },
    { name: 'pet', items: ['cat', 'dog', 'fox'] },
  ],
}
const steps = [
  { effects: [{ a: 'color:red', b: 'pet:dog', holds: false }] },
  { effects: [{ a: 'pet:cat', b: 'color:red', holds: true }] },
]
const marks = new Marks(riddle, steps)
const cell = (a, b) => [marks.headingOf(a), marks.headingOf(b)]

it('shows only what the steps so far have marked', () => {
  expect([0, 1, 2].map((taken) => marks.markAt(cell('color:red', 'pet:cat'), taken))).toEqual([
    'unknown',
    'unknown',
    'yes',
  ])
})

it('crosses out the rest of a yes’s row and column, in its block alone', () => {
  const others = [
    cell('color:red', 'pet:fox'),
    cell('color:blue', 'pet:cat'),
    cell('color:blue', 'pet:fox'),
    cell('color:red', 1),
  ]
  expect(others.map((other) => marks.markAt(other, 2))).toEqual(['no', 'no', 'unknown', 'unknown'])
})

it('remembers which step marked a cell first', () => {
  expect(
    [cell('pet:dog', 'color:red'), cell('pet:fox', 'color:red'), cell('pet:fox', 2)].map((at) =>
      marks.stepOf(at),
    ),
  ).toEqual([1, 2, undefined])
})
