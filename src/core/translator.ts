import { FluentBundle, FluentNumber, FluentResource, type FluentVariable } from '@fluent/bundle'
import type { Message, MessageArgs } from './message'

export const LOCALES = ['en', 'es'] as const
export type Locale = (typeof LOCALES)[number]

/** Fluent source text, per locale. */
export type Catalog = Readonly<Record<Locale, string>>

/** Joins the files of a `locales` folder, each named `TOPIC.LOCALE.ftl`, given as their text by path. */
export function catalogFrom(files: Readonly<Record<string, string>>): Catalog {
  const joined = (locale: Locale): string =>
    Object.entries(files)
      .filter(([path]) => path.endsWith(`.${locale}.ftl`))
      .map(([, text]) => text)
      .join('\n')
  return { en: joined('en'), es: joined('es') }
}

/** Gives a message's text. A key that no catalogue has is a fault in our code, and throws. */
export type Translate = (key: string | Message, args?: MessageArgs) => string

/** The supported locale for a language tag such as `es-MX` or `es_ES.UTF-8`. */
export function localeFor(tag: string | undefined): Locale {
  return LOCALES.find((locale) => tag?.toLowerCase().split(/[-_.]/)[0] === locale) ?? 'en'
}

const BEFORE_ENTRY = /^(?=-?[a-z][\w-]* *=)/im
/** The name after a brace, where one message uses another. */
const REFERENCE = /\{\s*(-?[a-z][\w-]*)/gi

/** Each message's source, by its key. */
function entriesIn(locale: Locale, catalogs: readonly Catalog[]): Map<string, string> {
  const entries = new Map<string, string>()
  for (const catalog of catalogs) {
    for (const entry of catalog[locale].split(BEFORE_ENTRY)) {
      const key = entry.slice(0, entry.indexOf('=')).trimEnd()
      if (!entries.has(key)) entries.set(key, entry)
    }
  }
  return entries
}

/** A whole number below 1000 is plain digits in all our languages, and `Intl.NumberFormat` is slow to start. */
class SmallNumber extends FluentNumber {
  override toString(): string {
    return String(this.value)
  }
}

function variableOf(value: string | number): FluentVariable {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value < 1000
    ? new SmallNumber(value)
    : value
}

/** A message is parsed when it is first asked for, so a short run pays only for what it says. */
export function createTranslator(locale: Locale, catalogs: readonly Catalog[]): Translate {
  const bundle = new FluentBundle(locale, { useIsolating: false })
  let unparsed: Map<string, string> | undefined

  function parse(key: string): void {
    unparsed ??= entriesIn(locale, catalogs)
    const source = unparsed.get(key)
    if (source === undefined) return
    unparsed.delete(key)
    bundle.addResource(new FluentResource(source))
    for (const [, used] of source.matchAll(REFERENCE)) parse(used)
  }

  const translate: Translate = (key, args = {}) => {
    if (typeof key !== 'string') return translate(key.key, key.args)
    parse(key)
    const pattern = bundle.getMessage(key)?.value
    if (!pattern) throw new Error(`No ${locale} message is named ${key}`)
    const values: Record<string, FluentVariable> = {}
    for (const [name, value] of Object.entries(args)) {
      values[name] = typeof value === 'object' ? translate(value) : variableOf(value)
    }
    return bundle.formatPattern(pattern, values)
  }
  return translate
}
