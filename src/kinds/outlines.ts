import type { KindOutline } from '@/core/kind'
import { files } from './crossword/formats/files'
import { catalog } from './crossword/locales'
import { mathCatalog } from './math/locales'
import { zebraCatalog } from './zebra/locales'

/** The kinds as menus and file dialogs know them. The window would wait while their engines loaded. */
export const outlines: readonly KindOutline[] = [
  { id: 'zebra', catalog: zebraCatalog },
  { id: 'math', catalog: mathCatalog },
  { id: 'crossword', catalog, files },
]
