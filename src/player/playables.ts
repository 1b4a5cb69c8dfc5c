import { catalogFrom, createTranslator, type Locale, type Translate } from '@/core/messages/translator'
import boards from '@/kinds/registry?board'
import type { Playable } from './kit/playable'
import { playerCatalog } from './locales'

export const playables: readonly Playable[] = Object.values(boards)

export function playableOf(kind: string): Playable | undefined {
  return playables.find(({ play }) => play.kind === kind)
}

const coreCatalog = catalogFrom(
  import.meta.glob<string>('../core/locales/{core,game}.*.ftl', {
    query: '?raw',
    import: 'default',
    eager: true,
  }),
)
const catalogs = [coreCatalog, playerCatalog, ...playables.map(({ catalog }) => catalog)]
const translators: Partial<Record<Locale, Translate>> = {}

/** Every message that playing needs, whatever the language of the page around the game. */
export function playTranslator(locale: Locale): Translate {
  return (translators[locale] ??= createTranslator(locale, catalogs))
}
