import { catalogFrom, type Catalog } from '@/core/messages/translator'

export const printCatalog: Catalog = catalogFrom(
  import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
)
