import { describe, expect, test } from 'vitest'
import { createTranslator } from '@/core/messages/translator'
import { documentsCatalog } from '@/documents/locales'
import { catalog } from '../../locales'
import { ipuz } from './ipuz'
import { jpz } from './jpz'
import { puz } from './puz'
import { xd } from './xd'

const t = createTranslator('en', [documentsCatalog, catalog])
const bytesOf = (text) => new TextEncoder().encode(text)
const NUMBERS = [1, 2, 3, 4, 0, 0, 5, 0, 0]
const rowsOf = (cells) => [0, 3, 6].map((at) => cells.slice(at, at + 3))
const blank = { kind: 'crossword', grid: rowsOf([...'.........']), clues: { across: [], down: [] } }

/** Each reads an open 3×3 whose solution has these nine characters, as another program would write it. */
const READERS = {
  ipuz: (cells) =>
    ipuz.read(
      bytesOf(
        JSON.stringify({
          dimensions: { width: 3, height: 3 },
          puzzle: rowsOf(NUMBERS),
          solution: rowsOf(cells.map((cell) => (/\d/.test(cell) ? Number(cell) : cell))),
        }),
      ),
    ),
  jpz(cells) {
    const elements = cells.map(
      (cell, at) =>
        `<cell x="${(at % 3) + 1}" y="${Math.floor(at / 3) + 1}" solution="${cell}" number="${NUMBERS[at] || ''}"/>`,
    )
    const grid = `<grid width="3" height="3">${elements.join('')}</grid>`
    return jpz.read(bytesOf(`<rectangular-puzzle><crossword>${grid}</crossword></rectangular-puzzle>`))
  },
  xd: (cells) =>
    xd.read(
      bytesOf(
        `Title: T\n\n\n${rowsOf(cells)
          .map((row) => row.join(''))
          .join('\n')}\n`,
      ),
    ),
  puz(cells) {
    const bytes = Buffer.from(puz.write({ puzzle: blank, solution: rowsOf([...'ABCDEFGHI']) }).bytes)
    bytes.write(cells.join(''), 0x34, 'latin1')
    return puz.read(bytes)
  },
}

describe.each(Object.entries(READERS))('a .%s solution', (_, reader) => {
  const read = (text) => reader([...text])
  const told = (text) => read(text).losses.map((loss) => t(loss))

  test.each([
    '123400500',
    '1234??5??',
    '1234XX5XX',
    '000000000',
    '?????????',
    '---------',
    'XXXXXXXXX',
    'AAAAAAAAA',
    '*********',
  ])('of %s is no solution', (text) => expect(read(text).candidate.solution).toBeUndefined())

  test.each([
    ['CAT?R-TEN', 'CAT.R.TEN'],
    ['CAT400500', 'CAT......'],
    ['CATARE5??', 'CATARE...'],
  ])('of %s has no answer where it has a placeholder, and says so', (text, kept) => {
    expect(read(text).candidate.solution).toEqual(rowsOf([...kept]))
    expect(told(text).join()).toContain('the solution holds placeholders there')
  })

  test.each([
    '123456789',
    '12AEFGHIJ',
    '1BCDEFGHI',
    '007AREMEN',
    '314159265',
    '101011110',
    'XOXOXOXOX',
    'A$@DEFGHI',
  ])('of %s is kept', (text) => expect(read(text).candidate.solution).toEqual(rowsOf([...text])))

  test('of one repeated letter is said to be left out', () => {
    expect(told('XXXXXXXXX')).toContain(
      'The solution holds only placeholders, such as “X”, so the puzzle is read without answers.',
    )
  })
})

test('the number 0 among letters marks an empty cell in .ipuz', () => {
  expect(READERS.ipuz([...'CATARETE0']).candidate.solution).toEqual(rowsOf([...'CATARETE.']))
})

test.each(Object.entries({ puz, xd }))('a question mark comes back from .%s, as a rebus', (_, codec) => {
  const solution = rowsOf([...'?-CDEFGHI'])
  expect(codec.read(codec.write({ puzzle: blank, solution }).bytes).candidate.solution).toEqual(solution)
})

test('a .puz rebus that has lost its letters is told', () => {
  const solution = rowsOf(['CAT', ...'BCDEFGHI'])
  const bytes = Buffer.from(puz.write({ puzzle: blank, solution }).bytes)
  const { losses } = puz.read(bytes.subarray(0, bytes.indexOf('RTBL')))
  expect(t(losses[0])).toContain('keeps only its first letter')
})
