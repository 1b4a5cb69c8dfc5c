import { catalogFrom, type Catalog } from '@/core/messages/translator'

/** The part of the kind's catalogue that the web player carries. */
export const playingCatalog: Catalog = catalogFrom(
  import.meta.glob<string>('./{basics,steps,play}.*.ftl', { query: '?raw', import: 'default', eager: true }),
)
