import { describe, expect, it } from 'vitest'
import { readPlan, writePlan } from '@/documents/plan'
import { quotasOf } from '@/batch/quotas'
import { kinds } from '@/kinds'
import { lineFor } from '../plan/plan-lines'
import { filtered, histogramOf, NO_FILTER, sizesIn, sorted } from './table'

const rows = [
  { id: 'a', kind: 'math', size: '11×11', level: 'hard', score: 9 },
  { id: 'b', kind: 'zebra', size: '5×4', level: 'expert', score: 30, theme: 'Coral reef' },
  { id: 'c', kind: 'math', size: '7×7', level: 'normal', score: 10 },
  { id: 'd', kind: 'math', size: '7×7' },
]
const labeller = ({ kind, theme = '' }) => ({ kind, theme })
const ids = (some) => some.map(({ id }) => id).join('')

describe('the table of a batch', () => {
  it.each([
    ['size', false, 'bcda'],
    ['size', true, 'acdb'],
    ['level', false, 'dcab'],
    ['score', true, 'bcad'],
    ['index', true, 'dcba'],
  ])('sorts by %s as a person would (descending: %s)', (column, descending, order) => {
    expect(ids(sorted(rows, { column, descending }, labeller))).toBe(order)
  })

  it('filters by every field at once, and by the words on show', () => {
    expect(ids(filtered(rows, { ...NO_FILTER, kind: 'math', size: '7×7' }, labeller))).toBe('cd')
    expect(ids(filtered(rows, { ...NO_FILTER, text: ' REEF zeb' }, labeller))).toBe('b')
    expect(sizesIn(rows)).toEqual(['5×4', '7×7', '11×11'])
  })

  it('counts any number of values into a histogram', () => {
    const bars = histogramOf(Array.from({ length: 200_000 }, (_, index) => 10 + (index % 20)))
    expect([bars.length, bars[0], bars[9]]).toEqual([10, ['10–11', 20_000], ['28–29', 20_000]])
  })
})

it.each([
  ['zebra', { positions: 6, theme: 'reef', locale: 'es', mix: { at: 1 } }],
  ['math', { size: 9, layout: 'sparse', difficulty: 'hard' }],
  ['crossword', { size: 7, theme: [{ answer: 'ORBIT' }], words: { lists: ['abc'] } }],
])('a quota like a %s puzzle has all of its settings', (id, settings) => {
  const kind = kinds.find((each) => each.id === id)
  const params = kind.schemas.params.parse(settings)
  const attachments = [{ hash: 'abc', name: 'mine.txt' }]
  const saved = writePlan({ seed: '1', lines: [lineFor(kind, params, attachments)] })
  expect(saved).not.toContain('abc')
  expect(quotasOf(kinds, readPlan(kinds, saved), attachments)[0].params).toEqual(params)
})
