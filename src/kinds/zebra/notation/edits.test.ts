import { expect, test } from 'vitest'
import { InputError } from '@/core/messages'
import { LOCALES } from '@/core/messages/translator'
import { readSource } from './index'
import { blankDraft } from '../rules/draft'
import { riddleSamples } from '../rules/samples'
import * as edits from './edits'

const TEXT = `# Mine
theme: street
color: red,  green, blue  # paint
pet: cat, dog, fox

  red = cat  # easy
dog next to
blue at 3 "The cat is far away."
grren next to cat

ask fox
`
const changed = (...pairs: [string, string][]) =>
  pairs.reduce((text, [old, fresh]) => text.replace(old, fresh), TEXT)
const clue = { type: 'at-end', a: 'pet:dog' } as const

test('a clue is added after the last, replaced in place, and removed without its comment', () => {
  expect(edits.addClue(TEXT, clue)).toBe(changed(['away."', 'away."\ndog at an end']))
  expect(edits.replaceClue(TEXT, 0, clue)).toBe(changed(['red = cat', 'dog at an end']))
  expect(edits.removeClue(TEXT, 0)).toBe(changed(['red = cat  ', '']))
  expect(edits.removeClue(TEXT, 1)).toBe(changed(['blue at 3 "The cat is far away."\n', '']))
  expect(edits.removeClue(TEXT, 2)).toBe(TEXT)
})

test('the first clue of a new riddle goes below the advice', () => {
  const { text } = blankDraft('en')
  expect(edits.addClue(text, clue)).toBe(`${text}\ndog at an end\n`)
})

test('a changed clue does not keep the sentence of the old one', () => {
  const [old] = readSource(TEXT).riddle!.clues
  expect(edits.replaceClue(TEXT, 0, { ...old, type: 'different' })).toBe(changed(['red = cat', 'red != cat']))
})

test('Windows line ends stay', () => {
  const windows = (text: string) => text.replaceAll('\n', '\r\n')
  expect(edits.addClue(windows(TEXT), clue)).toBe(windows(edits.addClue(TEXT, clue)))
})

test('a renamed item changes in half-typed lines too, but not in the author’s wording', () => {
  expect(edits.renameItem(TEXT, 1, 0, 'lion')).toBe(
    changed(['cat,', 'lion,'], ['= cat', '= lion'], ['to cat', 'to lion']),
  )
})

test('a name that becomes ambiguous is qualified', () => {
  expect(edits.renameItem(TEXT, 1, 2, 'red')).toBe(
    changed(['dog, fox', 'dog, red'], ['red =', 'red (color) ='], ['ask fox', 'ask red (pet)']),
  )
})

test('a name that is taken or empty is refused', () => {
  expect(() => edits.renameItem(TEXT, 1, 0, 'dog')).toThrow(InputError)
  expect(() => edits.renameCategory(TEXT, 1, 'color')).toThrow(InputError)
  expect(() => edits.addCategory(TEXT, { name: '', items: [] })).toThrow(InputError)
})

test('a new category or position takes its names from the theme', () => {
  expect(edits.addCategory(TEXT)).toBe(changed(['fox\n', 'fox\nnationality: Brazilian, Dane, Englishman\n']))
  expect(edits.addPosition(TEXT)).toBe(changed(['blue ', 'blue, brown '], ['fox\n', 'fox, fish\n']))
  expect(edits.addPosition('hat: cap, fez\nprice (axis): $5, $10')).toBe(
    'hat: cap, fez, hat 3\nprice (axis): $5, $10, $15',
  )
  expect(readSource(edits.addCategory('')).problems).toEqual([])
})

test('clues about what is removed stay in the text, as errors', () => {
  const unread = (text: string) => readSource(text).unread.map((line) => line.text.trim())
  expect(unread(edits.removeCategory(TEXT, 1))).toEqual(
    expect.arrayContaining(['red = cat  # easy', 'ask fox']),
  )
  expect(edits.removePosition(TEXT)).toBe(changed([', blue', ''], [', fox', '']))
  expect(unread(edits.removePosition(TEXT))).toContain('blue at 3 "The cat is far away."')
})

test('a clue about a removed item never slides onto another of the same name', () => {
  const text = edits.removeCategory('color: red, green\ncar: Red, Blue\nred at 1', 0)
  expect(text).toBe('car: Red, Blue\nred (color) at 1')
  expect(readSource(text).clues).toEqual([])
})

test('clues keep their positions under a new axis, and their labels when one is removed', () => {
  const text = edits.setAxis(TEXT, { name: 'floor', labels: ['3', '5', '7'] })
  expect(text).toBe(changed(['fox\n', 'fox\nfloor (axis): 3, 5, 7\n'], ['at 3', 'at 7']))
  expect(edits.setAxis(text, undefined)).toBe(TEXT)
  expect(readSource(edits.removePosition(text, 0)).clues[0].clue).toMatchObject({ position: 2 })
  const gone = edits.removePosition('pet: cat, dog, fox\nn (axis): 1, 20, 30\ndog at 1', 0)
  expect(readSource(gone).clues).toEqual([])
})

test('questions and the theme are set and cleared', () => {
  expect(edits.setQuestions(TEXT, ['pet:cat', 'color:red'])).toBe(changed(['ask fox', 'ask cat\nask red']))
  const bare = edits.setTheme(edits.setQuestions(TEXT, []), undefined)
  expect(bare).toBe(changed(['ask fox\n', ''], ['theme: street\n', '']))
  expect(edits.setTheme(edits.setQuestions(bare, ['pet:fox']), 'street').trim()).toBe(TEXT.trim())
})

test('another language translates names and keywords, and leaves the author’s words', () => {
  expect(edits.setLanguage(TEXT, 'es')).toBe(`# Mine
tema: street
idioma: es
color: rojo,  verde, azul  # paint
mascota: gato, perro, zorro

  rojo = gato  # easy
perro next to
azul en 3  "The cat is far away."
grren next to gato

pregunta zorro
`)
})

test('each sample is the translation of its twin', () => {
  const [english, spanish] = LOCALES.map((locale) => riddleSamples(locale).map(({ draft }) => draft.text))
  english.forEach((text, index) => {
    expect(readSource(edits.setLanguage(text, 'es')).riddle).toEqual(readSource(spanish[index]).riddle)
    expect(readSource(edits.setLanguage(spanish[index], 'en')).riddle).toEqual(readSource(text).riddle)
  })
})

test('a clue keeps its lock and its note when it is replaced or translated, and publishes neither', () => {
  const plain = 'pet: cat, dog\n[a] foothold cat  at 1\n'
  const marked = edits.setClueNote(edits.setClueLock(plain, 0, true), 0, 'Keep\nthis #1')
  expect(marked).toBe('pet: cat, dog\n[a] locked foothold cat  at 1  # Keep this #1\n')
  for (const text of [marked, edits.replaceClue(marked, 0, clue), edits.setLanguage(marked, 'es')]) {
    expect(readSource(text).clues[0]).toMatchObject({ locked: true, note: 'Keep this #1' })
  }
  expect(readSource(marked).riddle).toEqual(readSource(plain).riddle)
  expect(edits.setClueNote(edits.setClueLock(marked, 0, false), 0, '')).toBe(plain)
})

test('an alias names its item in clues, and follows it through edits', () => {
  const text = 'who: english/Brit/UK, "AC/DC", 1/2\nbrit at 1\n'
  expect(readSource(text).riddle).toMatchObject({
    categories: [
      { items: ['english', 'AC/DC', '1/2'], aliases: [{ item: 'english', names: ['Brit', 'UK'] }] },
    ],
    clues: [{ a: 'who:english' }],
  })
  expect(edits.renameItem(text, 0, 0, 'Tom')).toBe(text.replace('english', 'Tom'))
  expect(edits.setAliases(text, 0, 0, [])).toBe('who: english, "AC/DC", 1/2\nenglish at 1\n')
  expect(edits.addPosition('who: a, b/c')).toBe('who: a, b/c, who 3')
  expect(edits.removePosition('who: a/x, b/y, c/z')).toBe('who: a/x, b/y')
  expect(readSource('who: a/x, b/x\nx at 1').problems[0].message.key).toBe('zebra-item-ambiguous')
})
