import type { KindOutline } from '@/core/kind'
import { files } from './formats/files'
import { catalog } from './locales'
import type { Crossword, Solution } from './rules/model'

export const outline: KindOutline<Crossword, Solution> = { id: 'crossword', catalog, files }
