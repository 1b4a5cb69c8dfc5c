// The reader finds an item in whatever looks like it. This tells whether the words really are its name.
import { LOCALES } from '@/core/messages/translator'
import { COLOURS, PURSUITS, roleOf, SORTS } from './language/harmless'
import { UNITS } from './language/numbers'
import type { Form, Group, Mention } from './lexicon'
import type { Signs } from './signs'
import { isCapitalised, singular, type Word } from './words'

/** Its items are people's names, which have no other forms: Daniela is not Daniel. */
export function namesPeople({ name, isPeople }: Group): boolean {
  const isPerson = (key: string): boolean => LOCALES.some((locale) => roleOf(key, locale) === 'person')
  return (
    isPeople ||
    name
      .slice(-1)
      .some(
        (key) =>
          /^(?:nam|surnam|nombr|apellido|friend|amigo)$/.test(key) || isPerson(key) || isPerson(`${key}e`),
      )
  )
}

export function namesSorts({ name }: Group): boolean {
  return name.some((key) => SORTS.test(key))
}

function isPluralOf(plural: string, one: string): boolean {
  const plurals = [`${one}s`, one.replace(/y$/, 'ies'), one.replace(/fe?$/, 'ves'), one.replace(/z$/, 'ces')]
  return plurals.includes(plural) || (plural === `${one}es` && !/[ae]$/.test(one))
}

/** "Paints" and "painter" for "painting", "golfer" for the sport "golf", "pianist" for "piano". */
function isDerived(said: string, own: string, { name }: Group): boolean {
  if (/ers?$/.test(said) && name.some((key) => PURSUITS.test(key))) return true
  return (
    own.endsWith('ing') || /(?:ing|ists?|istas?)$/.test(said) || (own.endsWith('y') && /ers?$/.test(said))
  )
}

/** "La casa roja" is "rojo", and "la maestra" is "maestro", but "la gata" is not "gato". */
function agrees(signs: Signs, at: number, own: string, group: Group): boolean {
  const [said, before] = [signs.keyAt(at), signs.keyAt(at - 1)]
  const stem = (key: string): string => key.replace(/(?:[oa]s?|es)$/, '')
  const isAdjective =
    COLOURS.test(said) ||
    namesSorts(group) ||
    /^(?:es|era|son)$/.test(before) ||
    roleOf(before, 'es') === 'thing'
  return signs.language.locale === 'es' && stem(said) === stem(own) && isAdjective
}

function isFormOf(signs: Signs, { start, end }: Mention, { words, group }: Form): boolean {
  const said = signs.keys(start, end)
  const own = words.map(({ key }) => key)
  const [whole, name] = [said.join(''), own.join('')]
  if (whole === name) return true
  if (namesPeople(group)) return false
  if (said.length !== own.length) return isPluralOf(whole, name) || isPluralOf(name, whole)
  return said.every(
    (key, at) =>
      key === own[at] ||
      isPluralOf(key, own[at]) ||
      isPluralOf(own[at], key) ||
      isDerived(key, own[at], group) ||
      agrees(signs, start + at, own[at], group),
  )
}

function isSameUnit(a: string, b: string): boolean {
  const [one, other] = [UNITS.get(a), UNITS.get(b)]
  return one !== undefined && one.measure === other?.measure && one.size === other.size
}

/** A word that stands where the rest of the name would: the "Mr." before the "Lee" of "Mrs. Lee". */
function rivalsOf(signs: Signs, { start, end }: Mention, { words, name, group }: Form): Word[] {
  const has = (list: readonly Word[], { key }: Word): boolean =>
    list.some((word) => singular(word.key) === singular(key) || isSameUnit(key, word.key))
  const role = ({ key }: Word): string | undefined => roleOf(key, signs.language.locale)
  const left = name.filter((word) => !has(words, word))
  const isMeasure = ({ key }: Word): boolean => UNITS.has(key) || /^[ap]m$/.test(key)
  const isRival = (word: Word, at: number, isMissing: boolean): boolean => {
    if (word.key === "'s" || has(name, word) || group.name.includes(singular(word.key))) return false
    if (role(word) === 'title') return left.some((own) => role(own) === 'title')
    if (isMeasure(word)) return isMissing && left.some(isMeasure)
    if (!isMissing || signs.isSlot(word.key)) return false
    // After an article, the "race" of "the race car" is no verb.
    const describes = at < start && /^(?:the|an?)$/.test(signs.keyAt(at - 1)) && role(word) !== 'filler'
    return describes || role(word) === 'thing' || role(word) === 'quality' || (at > 0 && isCapitalised(word))
  }
  const sides = [
    [start - 1, name.at(0)],
    [end, name.at(-1)],
  ] as const
  return sides.flatMap(([at, edge]) => {
    const word = at < 0 ? undefined : signs.words.at(at)
    const isItem = signs.mentions.some((other) => other.start <= at && at < other.end)
    return word && edge && !isItem && isRival(word, at, left.includes(edge)) ? [word] : []
  })
}

/** The words that keep a mention from being a true name of this item. */
export function misnaming(signs: Signs, mention: Mention, form: Form): readonly Word[] {
  return isFormOf(signs, mention, form)
    ? rivalsOf(signs, mention, form)
    : signs.words.slice(mention.start, mention.end)
}
