import { localeFor, type Locale } from '@/core/messages/translator'

/** The language that the environment asks of a command-line program. */
export function environmentLocale(): Locale {
  const { GRIDWRIGHT_LANG, LC_ALL, LC_MESSAGES, LANG } = process.env
  return localeFor([GRIDWRIGHT_LANG, LC_ALL, LC_MESSAGES, LANG].find(Boolean))
}
