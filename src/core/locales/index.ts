import { catalogFrom, type Catalog } from '../messages/translator'

export const coreCatalog: Catalog = catalogFrom(
  import.meta.glob<string>('./*.ftl', { query: '?raw', import: 'default', eager: true }),
)
