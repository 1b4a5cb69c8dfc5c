import { describe, expect, it } from 'vitest'
import { levelsNear } from './kind/difficulty'
import { canonicalJson, hashText } from './hash'
import { amend, record, redo, startHistory, undo } from './history'
import { outcomeOf } from './kind/logic'
import { message } from './messages'
import { Random } from './generation/random'
import { createTranslator, localeFor, LOCALES } from './messages/translator'
import { finish, within } from './work'

describe('random numbers', () => {
  it('are pinned, so that a recipe gives the same puzzle in every release', () => {
    const random = new Random('seed', 0, 0)
    expect([
      random.below(1000),
      random.between(-5, 5),
      random.shuffled([1, 2, 3, 4, 5]),
      random.weighted([1, 0, 3]),
    ]).toMatchInlineSnapshot(`
      [
        109,
        2,
        [
          2,
          3,
          4,
          5,
          1,
        ],
        2,
      ]
    `)
  })

  it('follow the weights, and never draw what weighs nothing', () => {
    const random = new Random('weights')
    const counts = [0, 0, 0]
    for (let draw = 0; draw < 4000; draw++) counts[random.weighted([1, 0, 3])]++
    expect(counts[1]).toBe(0)
    expect(counts[2] / 4000).toBeCloseTo(0.75, 1)
    expect(random.weighted([0, 0])).toBe(-1)
  })
})

describe('hashes', () => {
  it('are SHA-256', () => {
    expect(hashText('abc')).toBe('ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad')
  })

  it('ignore the order of keys and fields that are not there', () => {
    expect(canonicalJson({ b: [1, { d: null, c: 'é' }], a: undefined })).toBe('{"b":[1,{"c":"é","d":null}]}')
  })
})

describe('a budget', () => {
  function* tenUnits() {
    for (let unit = 0; unit < 10; unit++) yield 1
    return 'done'
  }

  it('stops work that would pass it, and only that', () => {
    expect(finish(within(10, tenUnits()))).toBe('done')
    expect(finish(within(9, tenUnits()))).toBeUndefined()
  })
})

describe('the history', () => {
  const edited = amend(record(record(startHistory('a'), 'b'), 'c'), 'cd')

  it('takes back an edit together with what continued it', () => {
    expect(undo(edited).present).toBe('b')
    expect(redo(undo(edited))).toEqual(edited)
  })

  it('stops at either end', () => {
    expect(undo(undo(undo(edited))).present).toBe('a')
    expect(redo(edited)).toBe(edited)
  })

  it('forgets what was undone once something else is done', () => {
    expect(redo(record(undo(edited), 'x')).present).toBe('x')
  })
})

it('calls a count unique only when the search was exhausted', () => {
  const outcomes = [true, false].map((exhausted) =>
    [0, 1, 2].map((found) => outcomeOf({ found, exhausted, solutions: [] })),
  )
  expect(outcomes).toEqual([
    ['none', 'unique', 'several'],
    ['unknown', 'at-least', 'at-least'],
  ])
})

it('offers the nearest levels first', () => {
  expect(levelsNear('hard')).toEqual(['normal', 'expert', 'easy'])
})

describe('messages', () => {
  it('may hold other messages, while the user’s text stays text', () => {
    const t = createTranslator('es', [{ en: '', es: 'outer = { $place }: { $detail }\ninner = falta' }])
    expect(t(message('outer', { place: '{ $detail }', detail: message('inner') }))).toBe('{ $detail }: falta')
  })

  it('may use a message or a term from any catalogue', () => {
    const t = createTranslator('en', [
      {
        es: '',
        en: '# a = comment\nfirst = { $n ->\n  [one] { second }\n *[other] none\n}!\n\n-app = Gridwright',
      },
      { es: '', en: 'second =\n    Hello,\n    { -app }' },
    ])
    expect(t('first', { n: 1 })).toBe('Hello,\nGridwright!')
    expect(() => t('third')).toThrow('third')
  })

  it('write numbers as the language does', () => {
    for (const locale of LOCALES) {
      const t = createTranslator(locale, [{ en: 'n = { $n }', es: 'n = { $n }' }])
      for (const n of [0, 7, 999, 1000, 12345, -3, 0.5]) expect(t('n', { n })).toBe(n.toLocaleString(locale))
    }
  })

  it('come in the language of the system, or else in English', () => {
    expect(['es_MX.UTF-8', 'es-419', 'et', 'C', undefined].map(localeFor)).toEqual([
      'es',
      'es',
      'en',
      'en',
      'en',
    ])
  })
})
