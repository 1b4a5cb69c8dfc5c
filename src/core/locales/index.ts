import type { Catalog } from '../translator'
import en from './en.ftl?raw'
import es from './es.ftl?raw'

export const coreCatalog: Catalog = { en, es }
