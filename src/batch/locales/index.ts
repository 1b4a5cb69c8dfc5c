import { catalogFrom, type Catalog } from '@/core/messages/translator'

export const batchCatalog: Catalog = catalogFrom(
  import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
)
