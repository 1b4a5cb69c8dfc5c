import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '@/core/generation/random'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { zebraCatalog } from '../locales'
import { compileDraft, essenceOf, toDraft } from './draft'
import { entitiesOf, type Riddle } from './model'
import { completionsAt } from '../editor/source/completions'
import { tokensOf } from '../editor/source/highlight'
import { readSource } from '../notation'
import { addCategory, renameCategory, renameItem, setAxis, setLanguage } from '../notation/edits'
import { isTrue } from './relations'
import { riddleSamples } from './samples'
import { riddleSchema } from './schema'
import { castRiddle, THEME_IDS } from '../themes'
import { validateRiddle } from './validate'
import { introOf, questionsOf, sentencesOf, withSentences } from '../wording'

const RUNS = { seed: 1962, numRuns: 200 }
const translators = LOCALES.map((locale) => createTranslator(locale, [zebraCatalog]))

const WORDS = [
  ...'red Red RED cat niño nin\u0303o 1 2 10 007 -3 9:30 __proto__ constructor C# #1 {a} $& a! İ ΟΣ'.split(
    ' ',
  ),
  ...'theme language axis ask foothold locked a/b 1/2 not and or either all of one different is at an end odd position'.split(
    ' ',
  ),
  ...'next to left before between exactly away from tema eje no y o bien a de en es par la izquierda'.split(
    ' ',
  ),
]
const MARKS = [...',:()[]=<>/"“”«»#\\ \t\n\r\u00a0\u2028\ufeff\ud800', '!=', '\\n', '\\u0041', '(axis)']
const word = fc.constantFrom(...WORDS)
const name = fc.oneof(
  { weight: 5, arbitrary: word },
  { weight: 4, arbitrary: fc.array(word, { minLength: 2, maxLength: 3 }).map((words) => words.join(' ')) },
  fc
    .array(fc.constantFrom(...WORDS, ...MARKS, ...MARKS), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join('')),
  fc.string({ unit: 'binary', minLength: 1, maxLength: 4 }),
)
const categoryName = name.filter((text) => !text.includes(':'))
const names = (count: number) => fc.uniqueArray(name, { minLength: count, maxLength: count })

function statements(entities: string[], positions: number) {
  const a = fc.constantFrom(...entities)
  const type = (...types: string[]) => fc.constantFrom(...types)
  const atom = fc.oneof(
    { weight: 3, arbitrary: fc.record({ type: type('same', 'different'), a, b: a }) },
    {
      weight: 2,
      arbitrary: fc.record({
        type: type('at', 'not-at'),
        a,
        position: fc.integer({ min: 1, max: positions }),
      }),
    },
    fc.record({ type: type('adjacent', 'not-adjacent', 'immediately-left', 'before'), a, b: a }),
    fc.record({ type: type('distance'), a, b: a, distance: fc.nat(4) }),
    fc.record({ type: type('offset'), a, b: a, offset: fc.integer({ min: -4, max: 4 }) }),
    fc.record({ type: type('between'), a, b: a, c: a }),
    fc.record({ type: type('at-end'), a }),
    fc.record({ type: type('parity'), a, parity: type('odd', 'even') }),
  )
  return fc.letrec((tie) => ({
    statement: fc.oneof(
      { maxDepth: 3 },
      atom,
      fc.record({ type: type('all', 'any', 'one'), of: fc.array(tie('statement'), { maxLength: 3 }) }),
      fc.record({ type: type('not'), clue: tie('statement') }),
    ),
  })).statement
}

const riddles = fc
  .integer({ min: 2, max: 5 })
  .chain((positions) =>
    fc.record(
      {
        kind: fc.constant('zebra'),
        positions: fc.constant(positions),
        categories: fc.uniqueArray(
          fc
            .tuple(categoryName, names(positions), fc.array(name, { maxLength: 2 }))
            .map(([name, items, others]) => ({
              name,
              items,
              ...(others.length > 0 && { aliases: [{ item: items[1], names: others }] }),
            })),
          {
            minLength: 1,
            maxLength: 4,
            selector: (category) => category.name,
          },
        ),
        axis: fc.record({ name, labels: names(positions) }),
        theme: fc.oneof(fc.constantFrom(...THEME_IDS), name),
        locale: fc.constantFrom(...LOCALES),
      },
      { requiredKeys: ['kind', 'positions', 'categories'] },
    ),
  )
  .chain((cast) => {
    const entities = entitiesOf(cast.categories)
    const text = fc.oneof(name, fc.constant(''))
    const notes = fc.record({ id: text, text, foothold: fc.constant(true) }, { requiredKeys: [] })
    const clue = fc
      .tuple(statements(entities, cast.positions), notes)
      .map(([part, more]) => ({ ...part, ...more }))
    const questions = fc.array(fc.constantFrom(...entities), { minLength: 1, maxLength: 2 })
    return fc
      .record({ clues: fc.array(clue, { maxLength: 8 }), questions }, { requiredKeys: ['clues'] })
      .map((rest) => riddleSchema.parse({ ...cast, ...rest }))
  })

const errorsIn = (problems) => problems.filter(({ severity }) => severity === 'error')

test('any valid riddle is worded, prints, and reads back the same', () => {
  fc.assert(
    fc.property(riddles, (puzzle) => {
      expect(errorsIn(validateRiddle(puzzle))).toEqual([])
      expect([introOf(puzzle), ...questionsOf(puzzle)]).not.toContain('')
      const { candidate, problems } = compileDraft(toDraft({ puzzle }))
      expect(errorsIn(problems)).toEqual([])
      expect(candidate?.puzzle).toEqual(withSentences(puzzle))
    }),
    RUNS,
  )
})

/** The riddle's logic with each entity's number in place of its name. */
function logicOf(puzzle: Riddle) {
  const entities = entitiesOf(puzzle.categories)
  const { clues, questions } = essenceOf({ puzzle })
  return JSON.stringify([clues, questions], (_, value) =>
    entities.includes(value) ? entities.indexOf(value) : value,
  )
}

test('no edit of the names changes what a clue means', () => {
  fc.assert(
    fc.property(riddles, categoryName, names(5), (puzzle, fresh, list) => {
      const { text } = toDraft({ puzzle })
      const items = list.slice(0, puzzle.positions)
      const isNewCategory = puzzle.categories.every((category) => category.name !== fresh)
      const edited = [
        setAxis(text, { name: fresh, labels: items }),
        setAxis(text, undefined),
        ...LOCALES.map((locale) => setLanguage(text, locale)),
        ...(puzzle.categories[0].items.includes(fresh) ? [] : [renameItem(text, 0, 1, fresh)]),
        ...(isNewCategory ? [renameCategory(text, 0, fresh), addCategory(text, { name: fresh, items })] : []),
      ]
      for (const result of edited)
        expect(logicOf(readSource(result).riddle!)).toBe(logicOf(readSource(text).riddle!))
    }),
    { ...RUNS, numRuns: 60 },
  )
})

test('whatever is typed, reading never throws, and each problem has a place and words', () => {
  const samples = LOCALES.flatMap((locale) => riddleSamples(locale).map(({ draft }) => draft.text))
  const junk = fc.array(fc.constantFrom(...WORDS.map((text) => `${text} `), ...MARKS), { maxLength: 6 })
  const typo = fc.tuple(fc.nat(800), fc.nat(12), junk)
  fc.assert(
    fc.property(fc.constantFrom('', ...samples), fc.array(typo, { maxLength: 12 }), (sample, typos) => {
      const text = typos.reduce(
        (old, [at, cut, added]) => old.slice(0, at) + added.join('') + old.slice(at + cut),
        sample,
      )
      const lines = text.split(/\r\n|\r|\n/)
      const { riddle, problems } = readSource(text)
      if (riddle) expect(errorsIn(validateRiddle(riddleSchema.parse(riddle)))).toEqual([])
      else expect(errorsIn(problems)).not.toEqual([])
      for (const { message, place } of problems) {
        for (const translate of translators) expect(translate(message)).not.toBe('')
        expect(place.column <= place.endColumn && place.endColumn <= lines[place.line - 1].length + 1).toBe(
          true,
        )
      }
      for (const { place } of problems.slice(-2)) completionsAt(text, place.line, place.endColumn)
      const overlapping = tokensOf(text).filter((spans) =>
        spans.some((span, at) => span.column < spans[at - 1]?.endColumn),
      )
      expect(overlapping).toEqual([])
    }),
    RUNS,
  )
})

const ORDERS = [
  [1, 2, 3],
  [1, 3, 2],
  [2, 1, 3],
  [2, 3, 1],
  [3, 1, 2],
  [3, 2, 1],
]

test.each(THEME_IDS.flatMap((theme) => LOCALES.map((locale) => [theme, locale])))(
  'two clues with one sentence mean the same (%s, %s)',
  (theme, locale) => {
    const cast = castRiddle(theme, locale, 3, 2, new Random(theme))
    const entities = entitiesOf(cast.categories)
    const few = [0, 1, 3, 4].map((index) => entities[index])
    const links = [
      ...few.flatMap((a) =>
        [1, 2].flatMap((position) => ['at', 'not-at'].map((type) => ({ type, a, position }))),
      ),
      ...few
        .slice(0, 2)
        .flatMap((a) => few.slice(2).flatMap((b) => ['same', 'different'].map((type) => ({ type, a, b })))),
    ]
    const pairs = ['all', 'any', 'one'].flatMap((type) =>
      links.flatMap((x) => links.map((y) => ({ type, of: [x, y] }))),
    )
    const clues = [...pairs, ...fc.sample(statements(few, 3), { ...RUNS, numRuns: 600 })]
    const worlds = ORDERS.flatMap((first) => ORDERS.map((second) => [...first, ...second]))
    const meanings = new Map()
    sentencesOf({ kind: 'zebra', positions: 3, ...cast, clues }).forEach((sentence, index) => {
      const truths = worlds
        .map((world) => +isTrue(clues[index], (entity) => world[entities.indexOf(entity)], 3))
        .join('')
      expect(meanings.get(sentence) ?? truths, sentence).toBe(truths)
      meanings.set(sentence, truths)
    })
  },
)
