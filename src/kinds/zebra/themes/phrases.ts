// The phrases of an author's own theme as one list, which its editor, its checks and its repair all walk.
import { message, type Message } from '@/core/messages'
import { ATOM_TYPES, isMeasured, RELATIONS, WORDINGS, type AtomType } from '../rules/relation-table'
import type { CategoryWords, CommonWords, Setting, ThemeWords } from './schema'

export interface Phrase {
  /** Phrases of one topic show in the same sentences. */
  readonly topic: string
  readonly label: Message
  readonly text: string
  /** The slots that it may hold. */
  readonly slots: readonly string[]
  /** It needs one slot from each list, or its sentence would leave something out. */
  readonly needs: readonly (readonly string[])[]
  /** What stands in for it while it is faulty. An optional phrase has none. */
  readonly plain?: string
  /** Phrases that mean something else, and so must not read the same. */
  readonly opposites?: readonly string[]
  write(words: ThemeWords, text: string): ThemeWords
}

const ITEM = ['phrase', 'name']

export function withSetting(words: ThemeWords, fields: Partial<Setting>): ThemeWords {
  return { ...words, setting: { ...words.setting, ...fields } }
}

function plainSetting({ axis }: Setting, common: CommonWords): Setting {
  return axis === undefined ? common.row : common.axis
}

export function scenePhrases({ setting }: ThemeWords, common: CommonWords): Phrase[] {
  const plain = plainSetting(setting, common)
  const line = (
    key: 'intro' | 'heading' | 'occupant' | 'where',
    slots: string[],
    needs: string[][],
  ): Phrase => ({
    topic: key,
    label: message(`zebra-phrase-${key}`),
    text: setting[key],
    slots,
    needs,
    plain: plain[key],
    write: (words, text) => withSetting(words, { [key]: text }),
  })
  const unit = (key: 'one' | 'other'): Phrase => ({
    topic: 'distance',
    label: message(`zebra-phrase-unit-${key}`),
    text: setting.unit[key],
    slots: ['count'],
    needs: key === 'other' ? [['count']] : [],
    plain: plain.unit[key],
    write: (words, text) => withSetting(words, { unit: { ...words.setting.unit, [key]: text } }),
  })
  return [
    line('intro', ['count', 'first', 'last', 'all', 'axis'], []),
    line('heading', ['number', 'position'], [['number', 'position']]),
    line('occupant', ['position', 'axis'], [['position']]),
    line('where', ['a', 'axis'], [['a']]),
    unit('one'),
    unit('other'),
  ]
}

function slotsOf(type: AtomType): Pick<Phrase, 'slots' | 'needs'> {
  const { arity, amount } = RELATIONS[type]
  const named = amount === 'position' ? ['position'] : ['b', 'c'].slice(0, arity - 1)
  const measures = isMeasured(type) ? ['amount', 'gap'] : []
  const isOneStep = ATOM_TYPES.some((other) => RELATIONS[other].atOne === type)
  const optional = amount === 'parity' ? ['positions'] : isOneStep ? ['amount'] : []
  return {
    slots: [...named, ...measures, ...optional, 'axis'],
    needs: [...named.map((slot) => [slot]), ...(measures.length > 0 ? [measures] : [])],
  }
}

export function relationPhrases(
  { setting }: ThemeWords,
  common: CommonWords,
  field: 'relations' | 'placeRelations',
): Phrase[] {
  return WORDINGS.flatMap(({ type, key, mirrors }) => {
    const predicate = setting[field]?.[key]
    if (!predicate) return []
    const opposite = mirrors && setting[field]?.[mirrors]
    // "Not odd" is said as "even", so those denials are never used.
    const senses = RELATIONS[type].amount === 'parity' ? (['yes'] as const) : (['yes', 'no'] as const)
    return senses.map((sense): Phrase => {
      const name = message(`zebra-phrase-${key}`)
      const sensed = sense === 'yes' ? name : message('zebra-phrase-denied', { name })
      return {
        topic: key,
        label: field === 'relations' ? sensed : message('zebra-phrase-of-place', { name: sensed }),
        text: predicate[sense],
        ...slotsOf(type),
        plain: plainSetting(setting, common).relations[key][sense],
        opposites: [...(sense === 'no' ? [predicate.yes] : []), ...(opposite ? [opposite[sense]] : [])],
        write(words, text) {
          const old = words.setting[field]
          return withSetting(words, { [field]: { ...old, [key]: { ...old?.[key], [sense]: text } } })
        },
      }
    })
  })
}

export function withCategory(words: ThemeWords, index: number, fields: Partial<CategoryWords>): ThemeWords {
  return { ...words, categories: words.categories.with(index, { ...words.categories[index], ...fields }) }
}

export function categoryPhrases(words: ThemeWords, { other }: CommonWords, index: number): Phrase[] {
  const category = words.categories[index]
  const shared = { topic: 'same', slots: [...ITEM, 'category'], needs: [ITEM] }
  const field = (key: 'subject' | 'place' | 'unlisted'): Phrase => ({
    ...shared,
    label: message(`zebra-phrase-${key}`),
    text: category[key] ?? '',
    write: (old, text) => withCategory(old, index, { [key]: text || (key === 'subject' ? '' : undefined) }),
  })
  const predicate = (sense: 'yes' | 'no'): Phrase => ({
    ...shared,
    label: message(`zebra-phrase-${sense}`),
    text: category.predicate[sense],
    plain: other.predicate[sense],
    opposites: sense === 'no' ? [category.predicate.yes] : [],
    write: (old, text) =>
      withCategory(old, index, { predicate: { ...old.categories[index].predicate, [sense]: text } }),
  })
  return [
    { ...field('subject'), plain: other.subject },
    predicate('yes'),
    predicate('no'),
    ...(words.setting.placeRelations ? [field('place')] : []),
    { ...field('unlisted'), slots: ['name'], needs: [['name']] },
  ]
}

export function phraseFault({ text, slots, needs, plain, opposites = [] }: Phrase): Message | undefined {
  if (text.trim() === '') return plain === undefined ? undefined : message('zebra-phrase-missing')
  const held = [...text.matchAll(/\{(\w+)\}/g)].map(([, slot]) => slot)
  const stray = held.find((slot) => !slots.includes(slot))
  if (stray !== undefined) return message('zebra-phrase-stray', { slot: stray })
  const lacking = needs.find((choices) => !choices.some((slot) => held.includes(slot)))
  if (lacking) return message('zebra-phrase-lacks', { slot: message(`zebra-slot-${lacking[0]}`) })
  return opposites.includes(text) ? message('zebra-phrase-opposite') : undefined
}

export function settingPhrases(words: ThemeWords, common: CommonWords): Phrase[] {
  return [
    ...scenePhrases(words, common),
    ...relationPhrases(words, common, 'relations'),
    ...relationPhrases(words, common, 'placeRelations'),
  ]
}

/** The words with plain ones in place of the faulty, so that an unfinished theme still words every clue. */
export function mended(words: ThemeWords, common: CommonWords): ThemeWords {
  const { setting } = words
  const positions = setting.positions.map((label, index) => label || String(index + 1))
  const categories = words.categories.map((category) => ({
    ...category,
    place: setting.placeRelations && category.place,
  }))
  const phrases = [
    ...settingPhrases(words, common),
    ...categories.flatMap((_, index) => categoryPhrases(words, common, index)),
  ]
  return phrases
    .filter((phrase) => phrase.text.trim() === '' || phraseFault(phrase))
    .reduce<ThemeWords>((sound, phrase) => phrase.write(sound, phrase.plain ?? ''), {
      setting: { ...setting, positions },
      categories,
    })
}
