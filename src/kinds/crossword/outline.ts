import type { KindOutline } from '@/core/kind'
import { files } from './formats/files'
import { catalog } from './locales'
import type { Draft } from './rules/draft'
import type { Crossword, Solution } from './rules/model'
import { usesNewStyle } from './rules/checks/styles'

export const outline: KindOutline<Crossword, Solution, Draft> = {
  id: 'crossword',
  catalog,
  files,
  formatVersionOf: (source) => (usesNewStyle(source) ? 2 : 1),
}
