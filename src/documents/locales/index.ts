import { catalogFrom, type Catalog } from '@/core/messages/translator'

export const documentsCatalog: Catalog = catalogFrom(
  import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
)
