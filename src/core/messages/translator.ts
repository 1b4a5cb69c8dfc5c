import { FluentBundle, FluentResource, type FluentVariable } from '@fluent/bundle'
import type { Message, MessageArgs } from './index'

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

export function createTranslator(locale: Locale, catalogs: readonly Catalog[]): Translate {
  const bundle = new FluentBundle(locale, { useIsolating: false })
  for (const catalog of catalogs) bundle.addResource(new FluentResource(catalog[locale]))

  const translate: Translate = (key, args = {}) => {
    if (typeof key !== 'string') return translate(key.key, key.args)
    const pattern = bundle.getMessage(key)?.value
    if (!pattern) throw new Error(`No ${locale} message is named ${key}`)
    const values: Record<string, FluentVariable> = {}
    for (const [name, value] of Object.entries(args)) {
      values[name] = typeof value === 'object' ? translate(value) : value
    }
    return bundle.formatPattern(pattern, values)
  }
  return translate
}
