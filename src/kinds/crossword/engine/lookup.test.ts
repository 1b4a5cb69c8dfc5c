import fc from 'fast-check'
import { expect, it } from 'vitest'
import { finish } from '@/core/work'
import { lexiconOf } from './lexicon'
import { lookUp } from './lookup'

const lexicon = (answers, scores = answers.map(() => 50)) =>
  finish(lexiconOf({ answers, scores, familyOf: String }))
const found = (words, pattern, limit = 1000) =>
  finish(lookUp(words, pattern, limit)).words.map(({ answer }) => answer)

it('finds words by pattern and by prefix, best first, however the pattern is typed', () => {
  const words = lexicon(['CAT', 'CATS', 'COTTON', 'CUT', 'DOG', 'NIÑO'], [50, 50, 70, 60, 50, 50])
  expect(found(words, 'C?T*')).toEqual(['COTTON', 'CUT', 'CAT', 'CATS'])
  expect(found(words, ' c.t ')).toEqual(['CUT', 'CAT'])
  expect(found(words, 'cat*')).toEqual(['CAT', 'CATS'])
  expect(found(words, '*ño')).toEqual(['NIÑO'])
  expect(finish(lookUp(words, '*', 1))).toEqual({ words: [{ answer: 'COTTON', score: 70 }], total: 6 })
})

it.each([
  ['a small alphabet', []],
  [
    'an alphabet of more than 32 letters',
    Array.from({ length: 31 }, (_, index) => String.fromCodePoint(0x410 + index).repeat(300)),
  ],
])('matches what a regular expression matches in %s', (_, others) => {
  const text = (symbols, minLength) =>
    fc.string({ unit: fc.constantFrom(...symbols), minLength, maxLength: 6 })
  const property = (answers, pattern) => {
    const all = [...answers, ...others]
    const expression = new RegExp(`^${pattern.replaceAll('?', '.').replace(/\*+/g, '.*')}$`)
    const short = (words) => words.filter(({ length }) => length < 7).sort()
    expect(short(found(lexicon(all), pattern))).toEqual(
      short(answers.filter((word) => expression.test(word))),
    )
  }
  const lists = fc.uniqueArray(text('ABC', 1), { minLength: 20, maxLength: 80 })
  fc.assert(fc.property(lists, text('ABZ??**', 0), property), { seed: 4, numRuns: 100 })
})
