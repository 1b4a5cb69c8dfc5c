// Finds the phrases of a clue that have two readings, and the clue as it would be under each.
import type { Clue, Statement } from '../rules/model'
import type { Source } from '../notation'
import { atomsIn } from '../rules/relations'
import { languageOf, type Language, type Meaning } from './language'
import { directlyBetween } from './meaning'
import { wordsOf, type Word } from './words'

type ReadingName = 'somewhere' | 'directly' | 'exclusive' | 'inclusive'

export interface LoosePhrase {
  /** The clue's index. */
  readonly index: number
  readonly type: 'side' | 'or' | 'between'
  /** As written. */
  readonly text: string
  /** Each reading's clue has its wording made exact, so that players read what the engine does. */
  readonly readings: readonly { readonly name: ReadingName; readonly current: boolean; readonly clue: Clue }[]
}

interface Spot {
  readonly type: LoosePhrase['type']
  readonly text: string
  /** Where a word that settles it would go. */
  readonly offset: number
}

const NAMES = {
  side: ['somewhere', 'directly'],
  between: ['somewhere', 'directly'],
  or: ['exclusive', 'inclusive'],
} as const

const SETTLERS = {
  en: { somewhere: 'somewhere ', directly: 'directly ', exclusive: ', but not both', inclusive: ', or both' },
  es: {
    somewhere: 'en algún lugar ',
    directly: 'justo ',
    exclusive: ', pero no las dos cosas',
    inclusive: ', o las dos cosas',
  },
} as const

export function loosePhrases({ clues, problems }: Source, draftText: string): LoosePhrase[] {
  const lines = draftText.split(/\r\n|\r|\n/)
  return clues.flatMap(({ clue, line }, index) => {
    const { text } = clue
    const words = wordsOf(text ?? '')
    const language = languageOf(words)
    const bare = problems.flatMap(({ message, place }): Spot[] =>
      message.key === 'zebra-two-readings' && place?.type === 'text' && place.line === line
        ? [{ type: 'side', text: lines[line - 1].slice(place.column - 1, place.endColumn - 1), offset: -1 }]
        : [],
    )
    const written = spotsIn(text ?? '', words, language)
    const spots = written.some(({ type }) => type === 'side') ? written : [...bare, ...written]
    return spots.flatMap((spot): LoosePhrase[] => {
      const peers = spots.filter(({ type }) => type === spot.type)
      const parts = partsOf(clue, spot.type)
      // With more such parts than phrases, there is no telling which part a phrase stands for.
      if (parts.length !== peers.length) return []
      const { part, readings, current } = parts[peers.indexOf(spot)]
      const settled = (name: ReadingName): string | undefined =>
        spot.offset < 0
          ? text
          : text &&
            text.slice(0, spot.offset) + inserted(name, language, spot.offset) + text.slice(spot.offset)
      const { id, foothold } = clue
      const choices = NAMES[spot.type].map((name, at) => ({
        name,
        current: at === current,
        clue: { ...swapped(clue, part, readings[at]), id, foothold, text: settled(name) },
      }))
      return [{ index, type: spot.type, text: spot.text, readings: choices }]
    })
  })
}

/** Past this many loose phrases, a sentence has only the reading that the reader gave it. */
const MOST_SPOTS = 4

/** What a sentence that was read as this statement may mean, under each reading of its loose phrases. */
export function readingsOf(text: string, statement: Statement): Statement[] {
  const words = wordsOf(text)
  const spots = spotsIn(text, words, languageOf(words))
  return (spots.length > MOST_SPOTS ? [] : spots).reduce(
    (meanings: Statement[], spot) =>
      meanings.flatMap((meaning) => {
        const peers = spots.filter(({ type }) => type === spot.type)
        const parts = partsOf(meaning, spot.type)
        if (parts.length !== peers.length) return [meaning]
        const { part, readings } = parts[peers.indexOf(spot)]
        return readings.map((reading) => swapped(meaning, part, reading))
      }),
    [statement],
  )
}

function inserted(name: ReadingName, { locale }: Language, offset: number): string {
  const words = SETTLERS[locale][name]
  return offset === 0 ? words[0].toUpperCase() + words.slice(1) : words
}

function spotsIn(text: string, words: readonly Word[], language: Language): Spot[] {
  const phrases: { meaning: Meaning; start: number; end: number }[] = []
  for (let start = 0; start < words.length;) {
    const found = language.meanings.at(words, start)
    if (found) phrases.push({ meaning: found.values[0], start, end: found.end })
    start = found?.end ?? start + 1
  }
  const has = (...types: Meaning['type'][]): boolean =>
    phrases.some(({ meaning }) => types.includes(meaning.type))
  const spots = phrases.flatMap(({ meaning, start, end }, at): Spot[] => {
    const isSide = meaning.type === 'preposition' && meaning.sense === 'side'
    if (!isSide && meaning.type !== 'between') return []
    let from = start
    while (from > 0 && /^(?:to|on|at|the|a|la|el|in)$/.test(words[from - 1].key)) from--
    const last = at > 0 ? phrases[at - 1] : undefined
    const isSettled =
      last && start - last.end <= 5 && ['directly', 'somewhere', 'next'].includes(last.meaning.type)
    if (isSettled || /^(?:further|farther|mas)$/.test(words[start].key) || words[from - 1]?.key === 'right')
      return []
    return [
      {
        type: isSide ? 'side' : 'between',
        text: text.slice(words[start].start, words[end - 1].end),
        offset: words[from].start,
      },
    ]
  })
  if (has('or', 'either') && !has('exclusive', 'inclusive', 'may-coincide', 'different', 'other', 'not')) {
    const said = phrases
      .filter(({ meaning }) => meaning.type === 'or' || meaning.type === 'either')
      .slice(0, 2)
    const shown = said.map(({ start, end }) => text.slice(words[start].start, words[end - 1].end))
    spots.push({ type: 'or', text: shown.join(' … '), offset: text.replace(/[.!\s]+$/, '').length })
  }
  return spots
}

interface Part {
  readonly part: Statement
  /** In the order of `NAMES`. */
  readonly readings: readonly Statement[]
  readonly current: number
}

function partsOf(part: Statement, type: LoosePhrase['type']): Part[] {
  const own = type === 'side' ? asSide(part) : type === 'or' ? asChoice(part) : asRange(part)
  if (own) return [own]
  if ('clue' in part) return partsOf(part.clue, type)
  return 'of' in part ? part.of.flatMap((inner) => partsOf(inner, type)) : []
}

function asSide(part: Statement): Part | undefined {
  if (part.type !== 'before' && part.type !== 'immediately-left') return undefined
  const { a, b } = part
  return {
    part,
    readings: [
      { type: 'before', a, b },
      { type: 'immediately-left', a, b },
    ],
    current: Number(part.type !== 'before'),
  }
}

function asChoice(part: Statement): Part | undefined {
  if (part.type !== 'one' && part.type !== 'any') return undefined
  const [first, second] = [part.of.at(0), part.of.at(1)]
  if (!first || !second || (part.of.length === 2 && exclude(first, second))) return undefined
  return {
    part,
    readings: [
      { type: 'one', of: part.of },
      { type: 'any', of: part.of },
    ],
    current: Number(part.type === 'any'),
  }
}

/** "Red or green" cannot be both, so it has one reading. */
function exclude(first: Statement, second: Statement): boolean {
  const ends = (link: Statement): string[] =>
    link.type === 'same' ? [link.a, link.b] : link.type === 'at' ? [link.a, `:${link.position}`] : []
  const [one, other] = [ends(first), ends(second)]
  const rest = [...one.filter((end) => !other.includes(end)), ...other.filter((end) => !one.includes(end))]
  return (
    one.length === 2 &&
    other.length === 2 &&
    rest.length === 2 &&
    rest[0].split(':')[0] === rest[1].split(':')[0]
  )
}

function asRange(part: Statement): Part | undefined {
  if (part.type === 'between') {
    const { a, b, c } = part
    return { part, readings: [{ type: 'between', a, b, c }, directlyBetween(a, b, c)], current: 0 }
  }
  if (part.type !== 'all') return undefined
  const typesIn = (whole: Statement): string =>
    atomsIn(whole)
      .map(({ type }) => type)
      .join()
  const inner = part.of.at(0)?.type === 'between' ? asRange(part.of[0]) : undefined
  if (inner && typesIn(inner.readings[1]) === typesIn(part))
    return { part, readings: [inner.readings[0], { type: 'all', of: part.of }], current: 1 }
  const sides = part.of.flatMap((side) => asSide(side) ?? [])
  if (part.of.length !== 2 || sides.length !== 2) return undefined
  return {
    part,
    readings: [0, 1].map((at) => ({ type: 'all', of: sides.map(({ readings }) => readings[at]) })),
    current: sides[0].current,
  }
}

function swapped(whole: Statement, part: Statement, next: Statement): Statement {
  if (whole === part) return next
  if ('clue' in whole) return { type: 'not', clue: swapped(whole.clue, part, next) }
  return 'of' in whole ? { type: whole.type, of: whole.of.map((inner) => swapped(inner, part, next)) } : whole
}
