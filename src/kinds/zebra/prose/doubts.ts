// The reader passes over words that it does not know. A reading can be vouched for only if each of them is harmless.
import { LOCALES, type Locale } from '@/core/messages/translator'
import type { Statement } from '../rules/model'
import { entitiesIn } from '../rules/relations'
import { FALSE_FRIENDS, roleOf, SET_PHRASES, type Role } from './language/harmless'
import { UNITS } from './language/numbers'
import type { Group, Lexicon } from './lexicon'
import { isEntity } from './meaning'
import { misnaming, namesPeople, namesSorts } from './naming'
import { Signs, type Picks } from './signs'
import { singular, type Word } from './words'

/** A stretch of the sentence. A `joint` is logic that may stand between two people, such as "next to" or "and". */
interface Part {
  readonly words: readonly Word[]
  readonly role: Role | 'joint' | 'doubt'
}

/** The words that may make a sentence mean something other than it was read to, as written. */
export function doubtsAbout(text: string, meaning: Statement, lexicon: Lexicon, picks?: Picks): string[] {
  const signs = new Signs(text, lexicon, picks)
  const doubtsIn = (locale: Locale): Word[] => {
    const parts = partsOf(signs, meaning, locale)
    const unknown = parts.flatMap(({ role, words }) => (role === 'doubt' ? words : []))
    return unknown.length > 0 ? unknown : betweenPeople(parts)
  }
  const { locale } = signs.language
  const doubts = doubtsIn(locale)
  // A short sentence may have no word that tells its language.
  const isForeign = (): boolean =>
    doubts.every(({ key }) => !roleOf(key, locale)) &&
    LOCALES.some((other) => other !== locale && doubtsIn(other).length === 0)
  return doubts.length === 0 || isForeign() ? [] : [...new Set(doubts.map((word) => word.text))]
}

function partsOf(signs: Signs, meaning: Statement, locale: Locale): Part[] {
  const entities = entitiesIn(meaning)
  const parts: Part[] = []
  for (let at = 0; at < signs.words.length;) {
    const found = signs.at(at)
    const mention = signs.mentions.find(({ start }) => start === at)
    const isTerm = mention && found.some(({ type, end }) => type === 'term' && end === mention.end)
    const isOptional = found.some(({ type }) => type !== 'term')
    const form = isTerm
      ? (mention.forms.find(({ term }) => !isEntity(term) || entities.includes(term)) ??
        (isOptional ? undefined : mention.forms[0]))
      : undefined
    if (mention && form) {
      const wrong = misnaming(signs, mention, form)
      const words = signs.words.slice(at, mention.end)
      const role = isPerson(signs, form.group, at) ? 'person' : 'thing'
      parts.push(wrong.length > 0 ? { words: wrong, role: 'doubt' } : { words, role })
      at = mention.end
    } else {
      const part = logicAt(signs, at) ?? plainAt(signs, at, locale)
      parts.push(part)
      at += part.words.length
    }
  }
  return parts
}

/** Whether an item stands for one of the riddle's people, and not for something of theirs. */
function isPerson(signs: Signs, group: Group, at: number): boolean {
  return namesSorts(group) ? /^(?:the|el|la)$/.test(signs.keyAt(at - 1)) : group === castOf(signs.lexicon)
}

function castOf({ groups }: Lexicon): Group | undefined {
  return groups.find(({ isPeople }) => isPeople) ?? groups.find(namesPeople)
}

function logicAt(signs: Signs, at: number): Part | undefined {
  const phrase = signs.language.meanings.at(signs.words, at)
  const isItem = signs.mentions.some(({ start }) => start === at)
  const found = signs.at(at).filter(({ type }) => type !== 'idle' && !(isItem && type === 'term' && !phrase))
  if (found.length === 0 && !phrase) return undefined
  const end = Math.max(phrase?.end ?? 0, ...found.map((sign) => sign.end))
  const isJoint = found.some(({ type }) => !/^(?:not|directly|somewhere|term)$/.test(type))
  return { words: signs.words.slice(at, end), role: isJoint ? 'joint' : 'filler' }
}

function plainAt(signs: Signs, at: number, locale: Locale): Part {
  const { words, lexicon } = signs
  const ahead = words
    .slice(at, at + 4)
    .map(({ key, value }) => `${value === undefined ? key : '#'} `)
    .join('')
  const [doubtful, set] = [FALSE_FRIENDS, SET_PHRASES].map((phrases) => phrases.exec(ahead)?.[0])
  const spanned = (phrase: string): Word[] =>
    words.slice(at, at + phrase.replace(/ #$/, '').split(' ').length)
  if (doubtful) return { words: spanned(doubtful), role: 'doubt' }
  if (set) return { words: spanned(set), role: 'link' }

  const word = words[at]
  const { key } = word
  const part = (role: Part['role']): Part => ({ words: [word], role })
  if (key === ',') return part('joint')
  const next = signs.keyAt(at + 1)
  const isSomeone =
    /^(?:whoever|someone|somebody|quien|alguien)$/.test(key) ||
    (key === '1' && /^(?:who|whose|with)$/.test(next)) ||
    (/^(?:el|la)$/.test(key) && /^(?:que|de)$/.test(next))
  if (isSomeone) return part('person')
  if (key === '#' || word.value !== undefined) return part('filler')
  const role = roleOf(key, locale)
  const named = lexicon.groups.find(({ name }) => name.includes(singular(key)))
  if (named) return part(named !== castOf(lexicon) && role === 'person' ? 'thing' : (role ?? 'thing'))
  if (lexicon.cues.has(singular(key)) || lexicon.scenery.has(singular(key))) return part(role ?? 'thing')
  if (UNITS.has(key)) return part('thing')
  // "Mary Baker" and "Will" are names, whatever else the words may be.
  const isName = at > 0 && signs.keyAt(at - 1) !== '.' && /^\p{Lu}\p{Ll}/u.test(word.text)
  const isTitled = role === 'title' || role === 'filler' || signs.isSlot(key)
  return part(role === undefined || (isName && !isTitled) ? 'doubt' : role)
}

/** "Bob likes the dog owner" and "Bob's guest" speak of two people, though the reader finds one. */
function betweenPeople(parts: readonly Part[]): Word[] {
  const doubts: Word[] = []
  let hasPerson = false
  let link: readonly Word[] = []
  for (const [at, { role, words }] of parts.entries()) {
    if (role === 'person') {
      const isOwned = at > 1 && parts[at - 1].words[0].key === "'s" && parts[at - 2].role === 'person'
      if (hasPerson) doubts.push(...(isOwned ? words : link))
      hasPerson = true
    }
    if (role === 'joint') hasPerson = false
    const isBeing = role === 'copula' || words[0].text === 'está'
    if (isBeing || role === 'person' || role === 'joint') link = []
    else if (role === 'link') link = parts[at - 1]?.role === 'link' ? [...link, ...words] : words
  }
  return doubts
}
