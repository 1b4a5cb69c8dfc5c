import { shallowRef } from 'vue'
import { createTranslator, type Catalog, type Locale, type Translate } from '@/core/messages/translator'

const language = shallowRef<{ locale: Locale; translate: Translate }>({
  locale: 'en',
  translate: createTranslator('en', []),
})

export function setLanguage(locale: Locale, catalogs: readonly Catalog[]): void {
  language.value = { locale, translate: createTranslator(locale, catalogs) }
}

/** Whatever calls this while rendering is rendered again when the language changes. */
export const t: Translate = (key, args) => language.value.translate(key, args)

export function interfaceLocale(): Locale {
  return language.value.locale
}
