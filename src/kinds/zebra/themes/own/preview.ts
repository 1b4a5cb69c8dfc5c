import { message, type Message } from '@/core/messages'
import type { Locale } from '@/core/messages/translator'
import { entityOf, type Category, type Riddle, type Statement } from '../../rules/model'
import { atomOf, RELATIONS, WORDINGS } from '../../rules/relation-table'
import { OWN_THEME } from '..'
import type { CategoryWords, OwnTheme } from '../schema'
import { introOf, positionLabels, questionsOf, sentencesOf } from '../../wording'

export interface Example {
  /** The `topic` of the phrases that it shows. */
  readonly topic: string
  readonly label: Message
  readonly sentences: readonly string[]
}

const POSITIONS = 3

function sampled({ name, items }: CategoryWords): Category {
  const names = items.map((item) => item.name)
  const standIns = Array.from({ length: POSITIONS }, (_, index) => `${name} ${index + 1}`)
  return { name, items: [...new Set([...names, ...standIns])].slice(0, POSITIONS) }
}

/** What to show best: a category by its index, or the phrases for people or for places. */
type Focus = number | 'scene' | 'relations' | 'placeRelations'

function featuredIn(categories: readonly CategoryWords[], focus: Focus): CategoryWords {
  if (typeof focus === 'number' && focus > 0) return categories[focus]
  const fitting = categories.slice(1).find(({ place }) => Boolean(place) === (focus === 'placeRelations'))
  return fitting ?? categories.at(1) ?? categories[0]
}

/** Every relation's sentence, said of the theme's first category and another. */
export function examplesOf(ownTheme: OwnTheme, locale: Locale, focus: Focus): Example[] {
  const all = ownTheme[locale].categories
  const categories = [...new Set([all[0], featuredIn(all, focus)])].map(sampled)
  const [[a, p], [b, c, d]] = [categories[0], categories[categories.length - 1]].map(({ name, items }) =>
    items.map((item) => entityOf(name, item)),
  )
  const lead = focus === 'placeRelations' ? b : a
  const riddle: Riddle = {
    kind: 'zebra',
    positions: POSITIONS,
    categories,
    theme: OWN_THEME,
    ownTheme,
    locale,
    clues: [],
  }
  const same = (x: string, y: string): Statement => ({ type: 'same', a: x, b: y })
  const not = (clue: Statement): Statement => ({ type: 'not', clue })
  const example = (topic: string, key: string, ...clues: Statement[]): Example => ({
    topic,
    label: message(key),
    sentences: sentencesOf({ ...riddle, clues }),
  })
  const order = ({ type, key, mirrors }: (typeof WORDINGS)[number]): Example => {
    const { amount } = RELATIONS[type]
    const entities = amount === 'position' ? [c] : mirrors ? [c, lead] : [lead, c, d]
    const clue = atomOf(type, entities, key === 'odd' ? 1 : 2)
    return example(key, `zebra-phrase-${key}`, clue, ...(amount === 'parity' ? [] : [not(clue)]))
  }
  const text = (topic: string, ...sentences: string[]): Example => ({
    topic,
    label: message(`zebra-phrase-${topic}`),
    sentences,
  })
  const first = (x: string): Statement => ({ type: 'at', a: x, position: 1 })
  const both = (...of: Statement[]): Statement => ({ type: 'all', of })
  const apart: Statement = { type: 'different', a, b: c }
  return [
    text('intro', introOf(riddle)),
    text('heading', positionLabels(riddle).join(' · ')),
    example('same', 'zebra-relation-same', same(a, c), apart),
    ...WORDINGS.map(order),
    example('all', 'zebra-relation-all', both(apart, not(same(p, c)))),
    example('any', 'zebra-relation-any', { type: 'any', of: [same(a, c), first(a)] }),
    example('one', 'zebra-relation-one', { type: 'one', of: [same(a, c), same(a, d)] }),
    example('occupant', 'zebra-phrase-occupant', both(apart, not(first(a)), not(first(c)))),
    text('where', ...questionsOf({ ...riddle, questions: [a, c] })),
  ]
}
