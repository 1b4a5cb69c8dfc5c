import { expect, test } from 'vitest'
import { createTranslator } from '@/core/messages/translator'
import { zebraCatalog } from '../locales'
import { completionsAt } from '../editor/source/completions'
import { tokensOf } from '../editor/source/highlight'
import { readSource } from './index'

const translate = createTranslator('en', [zebraCatalog])
const CAST = 'color: red, green, orange\npet: cat, dog, niño\nfood: orange, orange juice, fish and chips\n'
const [red, green, cat, dog] = ['color:red', 'color:green', 'pet:cat', 'pet:dog']
const at = (a: string, position: number) => ({ type: 'at', a, position })

/** Each problem as the text that it underlines, and its words. */
function problemsIn(text: string) {
  return readSource(text).problems.map(({ place, message }) => [
    text.split('\n')[place.line - 1].slice(place.column - 1, place.endColumn - 1),
    translate(message),
  ])
}

test.each([
  ['RED=Cat', 'red es cat', { type: 'same', a: red, b: cat }],
  ['red is not cat', 'red no es cat', { type: 'different', a: red, b: cat }],
  ['color:red is next to pet:cat', 'red está al lado de cat', { type: 'adjacent', a: red, b: cat }],
  ['red not at 2', 'red no está en 2', { type: 'not-at', a: red, position: 2 }],
  ['red directly right of cat', 'red justo despues de cat', { type: 'immediately-left', a: cat, b: red }],
  ['red > cat', 'cat antes de red', { type: 'before', a: cat, b: red }],
  ['red 2 away from cat', 'red a 2 de cat', { type: 'distance', a: red, b: cat, distance: 2 }],
  ['red is 2 after cat', 'red 2 a la derecha de cat', { type: 'offset', a: red, b: cat, offset: -2 }],
  [
    'red not between cat and dog',
    'red no entre cat y dog',
    { type: 'not', clue: { type: 'between', a: red, b: cat, c: dog } },
  ],
  [
    'either red at 1 or cat at 1',
    'o bien red en 1 o cat en 1',
    { type: 'one', of: [at(red, 1), at(cat, 1)] },
  ],
  ['any of (red at 1, cat at 1)', 'red en 1 o cat en 1', { type: 'any', of: [at(red, 1), at(cat, 1)] }],
  [
    'fish and chips at 1 and orange juice at 2',
    'fish and chips en 1 y orange juice en 2',
    { type: 'all', of: [at('food:fish and chips', 1), at('food:orange juice', 2)] },
  ],
  ['orange (food) at 1', '«orange» (food) en 1', at('food:orange', 1)],
  ['NIN\u0303O at 3', 'niño en la posición 3', at('pet:niño', 3)],
  [
    '[a 1] foothold green at 1 “Say hi”',
    '[a 1] apoyo green en 1 «Say hi»',
    { ...at(green, 1), id: 'a 1', foothold: true, text: 'Say hi' },
  ],
])('%s', (english, spanish, clue) => {
  const { clues, problems } = readSource(`${CAST}${english}\r\n  ${spanish} # why`)
  expect(problems.filter(({ message }) => message.key !== 'zebra-label-twice')).toEqual([])
  expect(clues.map((entry) => entry.clue)).toEqual([clue, clue])
})

test.each([
  ['red = dgo', 'dgo', 'Did you mean “dog”?'],
  ['red = fish and chps', 'fish and chps', 'Did you mean “fish and chips”?'],
  ['nino at 1', 'nino', 'Did you mean “niño”?'],
  ['red nxt to cat', 'nxt to', 'Did you mean “next to”?'],
  ['red directly le', 'directly le', 'Did you mean “directly left of”?'],
  ['red next to', 'to', 'An item is missing'],
  ['red', 'red', 'A relation is missing'],
  ['orange = cat', 'orange', 'orange (color), orange (food)'],
  ['cat (color) at 1', 'cat (color)', 'That category has no “cat”'],
  ['red at 4', '4', 'from 1 to 3'],
  ['either red at 1', '1', '“either” needs “or”'],
  ['red at 1 and cat at 1 or dog at 1', 'or', 'parentheses'],
  ['red at 1 "Oops', '"Oops', 'closing quote'],
  ['note: later', 'note: later', 'with commas between them'],
  [`${'('.repeat(10_000)}red`, '(', 'levels deep'],
])('a half-typed line is explained, and the rest still compiles (%#)', (line, underlined, words) => {
  const text = `${CAST}${line}\ngreen at 1`
  expect(problemsIn(text)).toEqual([[underlined, expect.stringContaining(words)]])
  expect(readSource(text).riddle?.clues).toMatchObject([at(green, 1)])
})

test('"left of" is read as "somewhere", with a warning that it has two readings', () => {
  const { clues, problems } = readSource(`${CAST}red left of cat`)
  expect(clues[0].clue.type).toBe('before')
  expect(problems).toMatchObject([{ severity: 'warning', message: { key: 'zebra-two-readings' } }])
})

test('the category of the odd length takes the blame, and all of them can still be listed', () => {
  const text = `size: S, M\n${CAST}`
  expect(problemsIn(text)).toEqual([
    ['size: S, M', '“size” has 2 items, but needs 3: one for each position.'],
  ])
  expect(readSource(text).riddle).toBeUndefined()
  expect(readSource(text).categories.map(({ line, items }) => [line, items.length])).toEqual([
    [1, 2],
    [2, 3],
    [3, 3],
    [4, 3],
  ])
})

test('a list after "theme" or "language" is a category', () => {
  const { riddle } = readSource('theme: space\ntheme: jungle, circus\nlanguage: Dutch, Thai')
  expect(riddle).toMatchObject({ theme: 'space', categories: [{ name: 'theme' }, { name: 'language' }] })
})

test('an axis label names a position, and wins over its number', () => {
  const text = `${CAST}floor (axis): 2, 4, 6\nred at 2\nred at position 2\nred at 3`
  expect(readSource(text).clues.map(({ clue }) => clue)).toEqual([at(red, 1), at(red, 2)])
  expect(problemsIn(text)).toEqual([['3', 'The axis has no “3”. Its labels are: 2, 4, 6.']])
})

test('each clue and question knows its line', () => {
  const { clues, questions, unread } = readSource(
    `${CAST}\nred = cat\nred =\nred at 1 "Mine."\nask: dog, cat`,
  )
  expect(clues.map(({ line, ownWording }) => [line, ownWording])).toEqual([
    [5, false],
    [7, true],
  ])
  expect(questions).toEqual([
    { line: 8, entity: dog },
    { line: 8, entity: cat },
  ])
  expect(unread).toEqual([{ line: 6, text: 'red =' }])
})

test('lines are coloured by meaning, even past a fault', () => {
  const text = `${CAST}[a] not (orange juice at 1) "Hi" # c\nrde next to cat`
  const lines = text.split('\n')
  const coloured = tokensOf(text).map((spans, line) =>
    spans.map(
      ({ type, category, column, endColumn }) =>
        `${type}${category ?? ''} ${lines[line].slice(column - 1, endColumn - 1)}`,
    ),
  )
  expect(coloured[1].slice(0, 4)).toEqual(['category1 pet', 'punctuation :', 'item1 cat', 'punctuation ,'])
  expect(coloured[3].join('|')).toBe(
    'label [a]|keyword not|punctuation (|item2 orange juice|relation at|number 1|punctuation )|string "Hi"|comment # c',
  )
  expect(coloured[4]).toEqual(['relation next to', 'item1 cat'])
})

/** The line as each completion would leave it. The caret is at the bar. */
function completed(line: string) {
  const plain = line.replace('|', '')
  return completionsAt(CAST + plain, 4, line.indexOf('|') + 1).map(
    ({ text, column, endColumn }) => plain.slice(0, column - 1) + text + plain.slice(endColumn - 1),
  )
}

test.each([
  ['red = d|', ['red = dog']],
  ['red = nin|', ['red = niño']],
  ['red = or|', ['red = orange (color)', 'red = orange (food)', 'red = orange juice']],
  ['red = jui|', ['red = orange juice']],
  ['red = fish and c|', ['red = fish and chips']],
  ['gr|x at 1', ['green at 1']],
  ['red directly l|', ['red directly left of']],
  ['red is ne|', ['red is next to']],
  ['red between cat |', ['red between cat and']],
  ['red 2 |', ['away from', 'left of', 'right of', 'before', 'after'].map((words) => `red 2 ${words}`)],
  ['theme: s|', ['theme: street', 'theme: show', 'theme: space', 'theme: station']],
  ['drink: tea, co|', ['drink: tea, cocoa', 'drink: tea, coffee']],
  ['red = cat # d|', []],
  ['red = cat "d|', []],
])('completing %s', (line, expected) => {
  expect(completed(line)).toEqual(expected)
})

test('a new line offers items first, an item offers relations, and "at" offers positions', () => {
  expect(completed('|').slice(0, 2)).toEqual(['red', 'green'])
  expect(completed('red |').slice(0, 4)).toEqual(['red =', 'red !=', 'red at', 'red next to'])
  expect(completed('red at |').slice(0, 3)).toEqual(['red at 1', 'red at 2', 'red at 3'])
  expect(completed('orange |')).toContain('orange juice')
})
