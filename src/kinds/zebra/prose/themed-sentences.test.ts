import { describe, expect, it } from 'vitest'
import { Random } from '@/core/generation/random'
import { LOCALES } from '@/core/messages/translator'
import { entitiesOf, type Riddle, type Statement } from '../rules/model'
import { allDifferent } from '../notation/statements'
import { castRiddle, THEME_IDS } from '../themes'
import { sentencesOf } from '../wording'
import { Lexicon } from './lexicon'
import { categoryOf, sameMeaning } from './meaning'
import { readSentence } from './sentence'

const SIZE = 5

function statementsOf([a, b, c, d]: string[], position: number): Statement[] {
  const same = (x: string, y: string): Statement => ({ type: 'same', a: x, b: y })
  const atoms: Statement[] = [
    ...(['same', 'different', 'adjacent', 'not-adjacent', 'immediately-left', 'before'] as const).map(
      (type) => ({ type, a, b }),
    ),
    { type: 'at', a, position },
    { type: 'not-at', a, position },
    { type: 'distance', a, b, distance: 2 + (position % 3) },
    { type: 'offset', a, b, offset: position % 2 ? -2 : 3 },
    { type: 'between', a, b, c },
    { type: 'at-end', a },
    { type: 'parity', a, parity: position % 2 ? 'odd' : 'even' },
  ]
  const partner: Statement[] = [
    same(a, c),
    same(c, d),
    { type: 'at', a: d, position },
    { type: 'different', a, b: d },
    { type: 'before', a: c, b: d },
  ]
  const groups = (['all', 'any', 'one'] as const).flatMap((type): Statement[] => [
    ...atoms.map((atom, index) => ({ type, of: [atom, partner[(index + position) % partner.length]] })),
    { type, of: [same(a, b), same(a, c)] },
    { type, of: [same(a, b), same(c, d), { type: 'adjacent', a, b: d }] },
    { type: 'not', clue: { type, of: [same(a, b), same(a, c)] } },
    {
      type,
      of: [
        { type: 'any', of: [same(a, b), same(b, c), same(c, d)] },
        { type: 'at-end', a },
      ],
    },
  ])
  return [
    ...atoms,
    ...atoms.map((clue): Statement => ({ type: 'not', clue })),
    ...groups,
    allDifferent([a, b, c]),
    allDifferent([a, b, c, d]),
    {
      type: 'one',
      of: [
        { type: 'all', of: [same(a, c), same(b, d)] },
        { type: 'all', of: [same(a, d), same(b, c)] },
      ],
    },
  ]
}

describe.each(THEME_IDS)('the %s theme', (theme) => {
  it.each(LOCALES)(
    'reads back with the same meaning in %s',
    (locale) => {
      const wrong: string[] = []
      const check = (cast: Omit<Riddle, 'clues'>, clues: Statement[]) => {
        const lexicon = new Lexicon(cast)
        sentencesOf({ ...cast, clues }).forEach((text, index) => {
          const reading = readSentence(text, lexicon)
          if (reading.type !== 'clue') wrong.push(`${text} ${JSON.stringify(reading.reason)}`)
          else if (!sameMeaning(reading.statement, clues[index], cast.positions))
            wrong.push(`${text} ${JSON.stringify(reading.statement)}`)
        })
      }
      for (let seed = 0; seed < SIZE; seed++) {
        const random = new Random(`${theme} ${seed}`)
        const cast = {
          kind: 'zebra' as const,
          positions: SIZE,
          ...castRiddle(theme, locale, SIZE, 10, random),
        }
        const drawn = random.shuffled(entitiesOf(cast.categories))
        const varied = drawn.filter(
          (entity, at) => drawn.findIndex((other) => categoryOf(other) === categoryOf(entity)) === at,
        )
        check(cast, statementsOf(varied, seed + 1))
      }
      const full = {
        kind: 'zebra' as const,
        positions: 10,
        ...castRiddle(theme, locale, 10, 10, new Random(theme)),
      }
      const all = entitiesOf(full.categories)
      check(
        full,
        all.flatMap((a, at): Statement[] => [
          { type: 'same', a, b: all[(at + 37) % all.length] },
          { type: 'different', a, b: all[(at + 53) % all.length] },
          { type: 'at', a, position: (at % 10) + 1 },
          { type: 'offset', a, b: all[(at + 1) % all.length], offset: (at % 9) + 1 },
        ]),
      )
      expect(wrong).toEqual([])
    },
    60_000,
  )
})
