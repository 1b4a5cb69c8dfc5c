import type { Locale } from '@/core/messages/translator'

/** The few rules of a language that patterns cannot state. */
export interface Grammar {
  /** Puts a slot's value after the text that precedes it. */
  join(before: string, value: string): string
  /** Matches the verb that opens a predicate, which two predicates may share. */
  readonly verb: RegExp
  /** A predicate as it follows "neither A nor B". */
  afterNeither(predicate: string): string
  /** A subject as it stands in a list with commas. */
  listed(subject: string): string
}

const english: Grammar = {
  join: (before, value) =>
    (before === 'a ' || before.endsWith(' a ')) && /^(?:[aeio]|u(?!ni|s[aeu])|hour)/i.test(value)
      ? `${before.slice(0, -1)}n ${value}`
      : before + value,
  verb: /^\S+(?= )/,
  afterNeither: (predicate) => predicate,
  listed: (subject) => subject,
}

const spanish: Grammar = {
  join(before, value) {
    if (value.startsWith('el ') && /(?:^| )(?:a|de) $/.test(before))
      return before.slice(0, -1) + value.slice(1)
    if (before.endsWith(' y ') && /^«?h?[ií](?![aeoáéó])/i.test(value))
      return `${before.slice(0, -2)}e ${value}`
    if (/(?:^| )o $/.test(before) && /^«?(?:h?[oó]|8|11(?!\d))/i.test(value)) {
      return `${before.slice(0, -2)}u ${value}`
    }
    return before + value
  },
  verb: /^(?:tiene como [^«]+(?= «)|tiene como \S+(?= \S+$)|(?:(?:se|l[aeo]s?) )*\S+(?= ))/,
  // The singular is correct too, so any verb whose plural is not plain stays as it is.
  afterNeither: (predicate) =>
    predicate.replace(/^(?:es|(?:se )?(?!(?:se|l[ae]|fue) )\S+[aáe])(?= |$)/, (verb) =>
      verb === 'es' ? 'son' : `${verb}n`,
    ),
  // "Ana, quien bebe té, y Luis" would say that Ana drinks tea.
  listed: (subject) => subject.replace(/^quien /, 'la persona que '),
}

export const GRAMMARS: Readonly<Record<Locale, Grammar>> = { en: english, es: spanish }

export type Slots = Readonly<Record<string, string>>

/** A pattern split at its slots: text at the even indexes, slot names at the odd ones. */
const splitPatterns = new Map<string, string[]>()

export function fillPattern(grammar: Grammar, pattern: string, slots: Slots): string {
  let pieces = splitPatterns.get(pattern)
  if (!pieces) splitPatterns.set(pattern, (pieces = pattern.split(/\{(\w+)\}/)))
  let text = ''
  for (let index = 1; index < pieces.length; index += 2) {
    if (!Object.hasOwn(slots, pieces[index]))
      throw new Error(`Nothing fills {${pieces[index]}} in "${pattern}"`)
    text += grammar.join(pieces[index - 1], slots[pieces[index]])
  }
  return text + pieces[pieces.length - 1]
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}
