// Finds the items and axis labels that a sentence mentions, in whatever form.
import type { Locale } from '@/core/messages/translator'
import { aliasesOf, entityOf, type Category } from '../rules/model'
import { findCategory, findItem, knownCategories } from '../themes'
import { Phrasebook } from '../wording/phrasebook'
import type { Language } from './language'
import { relativesOf } from './language/families'
import { MONTHS } from './language/numbers'
import type { Term } from './meaning'
import { best, nameWords, scalesOf, type Cast, type Scale } from './scales'
import { isCapitalised, root, singular, wordsOf, type Word } from './words'

/** How closely words fit a name. A `loose` fit may be chance, so the grammar may pass over it. */
export const FITS = { loose: 0, related: 1, inflected: 2, exact: 3 } as const

/** A category, or the axis. */
export interface Group {
  /** Words that point to it: its name, its units, its theme's verbs. */
  readonly cues: ReadonlySet<string>
  readonly name: readonly string[]
  readonly isPeople: boolean
}

export interface Form {
  readonly term: Term
  readonly group: Group
  readonly words: readonly Word[]
  /** The whole name, of which `words` may be a part. */
  readonly name: readonly Word[]
  readonly fit: number
  /** It is a whole predicate, such as "drinks tea". */
  readonly isVerb: boolean
}

export interface Mention {
  readonly start: number
  readonly end: number
  readonly forms: readonly Form[]
  readonly fit: number
}

export class Lexicon {
  readonly scales: readonly Scale[]
  readonly locale?: Locale
  /** The words of every category's name and cues, which are no items by chance and no threat. */
  readonly cues = new Set<string>()
  /** The words in which the theme says where someone is. */
  readonly scenery = new Set<string>()
  readonly groups: Group[] = []
  private readonly spelt = new Map<string, Form[]>()
  private readonly inflected = new Map<string, Form[]>()
  private readonly rooted = new Map<string, Form[]>()

  private longest = 1

  constructor(readonly cast: Cast) {
    this.scales = scalesOf(cast)
    this.locale = cast.locale
    const book = cast.theme === undefined ? undefined : new Phrasebook(cast)
    for (const category of cast.categories) this.addCategory(category, book)
    if (book) {
      const { subject, yes } = book.term(1)
      for (const { key } of wordsOf(`${subject} ${yes} ${book.amount(2)}`)) this.scenery.add(singular(key))
    }
    if (!cast.axis) return
    const { name, labels } = cast.axis
    const group = this.groupOf(name, labels, [], false)
    labels.forEach((label, index) => this.addName([index + 1], group, label))
  }

  private addCategory(category: Category, book: Phrasebook | undefined): void {
    const { theme, locale, ownTheme } = this.cast
    const known = (locale ? [locale] : (['en', 'es'] as const)).flatMap((id) =>
      knownCategories(theme, id, ownTheme),
    )
    const said = findCategory(known, category.name)
    const patterns = said && !said.person ? [said.subject, said.predicate.yes, said.predicate.no] : []
    const isPeople = said?.person === true && /^(?:first )?(?:names?|nombres?)$/i.test(category.name)
    const group = this.groupOf(category.name, category.items, patterns, isPeople)
    for (const item of category.items) {
      const entity = entityOf(category.name, item)
      for (const name of [item, ...aliasesOf(category, item)]) this.addName(entity, group, name)
      for (const words of said ? [said] : known) {
        const index = findItem(words, item)
        const phrase = index < 0 ? undefined : words.items[index].phrase
        // "El perro" adds nothing to "perro", and would hide another category's.
        const own = wordsOf(phrase ?? '').filter(({ key }, at) => at > 0 || !GRAMMAR_WORD.test(key))
        this.add(entity, group, own, FITS.related, { isVerb: words.predicate.yes.startsWith('{phrase}') })
      }
      if (!book || !said) continue
      const { subject, yes } = book.term(entity)
      if (said.person) continue
      this.add(entity, group, wordsOf(subject), FITS.related)
      this.add(entity, group, wordsOf(yes), FITS.related, { isVerb: true })
    }
  }

  private groupOf(
    name: string,
    items: readonly string[],
    patterns: readonly string[],
    isPeople: boolean,
  ): Group {
    const spelt = items.map(wordsOf)
    const units = spelt.flatMap((words) => (words.some(({ value }) => value !== undefined) ? words : []))
    const shared = spelt[0].filter(({ key }) =>
      spelt.every((words) => words.some((word) => word.key === key)),
    )
    const said = patterns.flatMap((pattern) => wordsOf(pattern.replace(/\{\w+\}/g, ' ')))
    const own = nameWords(name).map(singular)
    const keys = [
      ...units.filter(({ value, key }) => value === undefined && !relativesOf(key).length),
      ...shared,
      ...said,
    ]
    const cues = new Set([...own, ...keys.map(({ key }) => singular(key))])
    if (units.some(({ money }) => money)) cues.add('$')
    if (own.some((key) => /^(?:age|edad)$/.test(key))) for (const key of ['year', 'old', 'ano']) cues.add(key)
    if (own.some((key) => /^(?:child|children|kid)$/.test(key)))
      for (const key of ['child', 'mother', 'son']) cues.add(key)
    for (const cue of cues) this.cues.add(cue)
    const group = { cues, name: own, isPeople }
    this.groups.push(group)
    return group
  }

  private addName(term: Term, group: Group, name: string): void {
    const words = wordsOf(name)
    this.add(term, group, words, FITS.exact)
    const own = words.filter(
      ({ key }) => !group.cues.has(singular(key)) && !/^(?:the|el|la|los|las|#)$/.test(key),
    )
    if (own.length < words.length) this.add(term, group, own, FITS.inflected, { name: words })
    if (words.length === 2) this.add(term, group, words.toReversed(), FITS.loose)
    own.forEach((word, index) => {
      for (const key of [...relativesOf(word.key), ...relativesOf(word.key.replace(/s$/, ''))]) {
        this.add(term, group, own.with(index, { ...word, key }), FITS.related)
      }
      const isTelling =
        word.value === undefined
          ? word.key.length > 2 || /^(?![MDSJ][rst])\p{Lu}\p{Ll}$/u.test(word.text)
          : // The "3" of "May 3" tells nothing without its month.
            own.every((other) => other === word || (other.value === undefined && !MONTHS.has(other.key)))
      if (own.length > 1 && isTelling) this.add(term, group, [word], FITS.loose, { name: words })
    })
  }

  private add(
    term: Term,
    group: Group,
    words: readonly Word[],
    fit: number,
    { isVerb = false, name = words } = {},
  ): void {
    if (words.length === 0) return
    this.longest = Math.max(this.longest, words.length)
    const keep = (forms: Map<string, Form[]>, key: string, limit: number): void => {
      forms.set(key, [
        ...(forms.get(key) ?? []),
        { term, group, words, name, isVerb, fit: Math.min(fit, limit) },
      ])
    }
    keep(this.spelt, keyOf(words, String), FITS.exact)
    keep(this.inflected, keyOf(words, singular), FITS.inflected)
    if (fit > FITS.loose) keep(this.rooted, keyOf(words, root), words.length > 1 ? FITS.related : FITS.loose)
  }

  /** The longest name that starts at a word, with the items that it fits best. */
  mentionAt(words: readonly Word[], start: number, language: Language): Mention | undefined {
    const matches: Form[][] = []
    let [spelt, inflected, rooted] = ['', '', '']
    for (const word of words.slice(start, start + this.longest + 1)) {
      spelt += keyOf([word], String)
      inflected += keyOf([word], singular)
      rooted += keyOf([word], root)
      matches.push(
        [
          this.spelt.get(spelt) ?? [],
          this.inflected.get(inflected) ?? [],
          this.rooted.get(rooted) ?? [],
        ].flat(),
      )
    }
    for (let end = start + matches.length; end > start; end--) {
      const found = matches[end - start - 1].filter((form) =>
        this.accepts(form, words.slice(start, end), language),
      )
      if (found.length === 0) continue
      const closest = best(found, ({ fit }) => fit)
      // A "2" may be another category's "2 medals" as well as the item spelt so.
      const rivals = found.filter(
        ({ fit, group }) =>
          words[start].value !== undefined &&
          fit >= FITS.inflected &&
          closest.every((form) => form.group !== group),
      )
      const forms = [...closest, ...rivals]
      const unique = forms.filter(
        ({ term }, index) => forms.findIndex((form) => form.term === term) === index,
      )
      return { start, end, forms: unique, fit: closest[0].fit }
    }
    return undefined
  }

  private accepts(form: Form, span: readonly Word[], { common, meanings }: Language): boolean {
    const [first] = span
    const isPlain = common.has(first.key) || meanings.at([first], 0) !== undefined
    // "Stir fry" is "stirfry", but "a man" is not "Aman".
    if (span.length !== form.words.length) return !isPlain && span.every(({ key }) => /[\p{L}\d]/u.test(key))
    if (span.length > 1) return form.fit > FITS.loose || !isPlain
    if (first.value !== undefined) return !first.money || form.group.cues.has('$') || !this.cues.has('$')
    const isSpelt = first.key === form.words[0].key
    if (!isPlain) return form.fit > FITS.loose || !this.cues.has(singular(first.key))
    const isName = isCapitalised(form.words[0])
    const isSurname = isName && isCapitalised(first) && first.start > 0 && !common.has(first.key)
    return (
      isSpelt &&
      (form.fit > FITS.loose || isSurname) &&
      (isCapitalised(first) || !isName || first.key.length > 3)
    )
  }
}

function keyOf(words: readonly Word[], stem: (key: string) => string): string {
  return words.map(({ key, value }) => (value === undefined ? stem(key) : `<${key}>`)).join('')
}

const REACH = { before: 4, after: 2 }

/** Narrows a mention that fits several items by the nearest word that points to one: "2 silver medals". */
export function narrowed(
  mention: Mention,
  all: readonly Mention[],
  words: readonly Word[],
  language: Language,
): readonly Form[] {
  const { start, end, forms } = mention
  if (forms.length < 2) return forms
  const pointedBy = (cue: string): Form[] =>
    forms.filter(({ group }) => !group.isPeople && group.cues.has(cue) && !/^(?:nam|nombr)$/.test(cue))
  const isClaimed = (at: number): boolean =>
    all.some(
      (other) =>
        other !== mention &&
        at >= other.start - 1 &&
        at <= other.end + 1 &&
        at !== end &&
        (at !== start - 1 || at === other.end) &&
        other.forms.some(({ group }) => group.cues.has(singular(words[at].key))),
    )
  const index = all.indexOf(mention)
  const [from, to] = [index > 0 ? all[index - 1].end : 0, all.at(index + 1)?.start ?? words.length]
  const stop = words.findIndex(
    ({ key }, at) => at >= end && /^(?:is|was|has|had|and|or|nor|es|y|o|ni|,)$/.test(key),
  )
  const near: number[] = []
  for (let step = 0; step < REACH.before; step++) {
    if (step < REACH.after && end + step < Math.min(to, stop < 0 ? to : stop)) near.push(end + step)
    if (start - 1 - step >= from) near.push(start - 1 - step)
  }
  const keys = near.filter((at) => !isClaimed(at)).map((at) => words[at].key)
  const telling = keys.filter((key) => !GRAMMAR_WORD.test(key)).map(singular)
  let left = forms
  for (const cue of [...(words[start].money ? ['$'] : []), ...telling]) {
    const pointed = pointedBy(cue).filter((form) => left.includes(form))
    if (pointed.length > 0) left = pointed
  }
  if (left.length === 1) return left
  const named = left.filter(({ group }) => group.name.every((key) => telling.includes(key)))
  if (named.length === 1 && !named[0].group.isPeople) return named
  // A bare name is a person's own, not their child's.
  const before = words.slice(from, start).map(({ key }) => key)
  const isBare = before
    .slice(-2)
    .every((key) => language.common.has(key) || language.meanings.at(wordsOf(key), 0))
  const people = left.filter(({ group }) => group.isPeople)
  return people.length === 1 && isBare && !/^(?:named|called)$/.test(before.at(-1) ?? '') ? people : left
}

const GRAMMAR_WORD =
  /^(?:the|an?|is|was|does|not|no|of|in|on|to|with|who|has|have|el|la|los|las|de|en|con|es|que|quien|tiene)$/
