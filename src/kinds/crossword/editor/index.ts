import { Grid3x3 } from '@lucide/vue'
import type { KindEditor } from '@/studio/kit/editor'
import { t } from '@/studio/kit/i18n'
import { nameOf } from '../rules/entry-name'
import { DIRECTIONS, type Crossword } from '../rules/model'
import { WORDS_TAB } from './crossword-bench'
import CrosswordBoard from './CrosswordBoard.vue'
import CrosswordFooter from './CrosswordFooter.vue'
import CrosswordPreview from './CrosswordPreview.vue'
import CrosswordSource from './CrosswordSource.vue'
import CrosswordTune from './CrosswordTune.vue'
import { GRID_KEYS } from './keys'
import WordsPanel from './WordsPanel.vue'

export const editor: KindEditor = {
  icon: Grid3x3,
  preview: CrosswordPreview,
  source: CrosswordSource,
  board: CrosswordBoard,
  sourceShare: 35,
  keys: GRID_KEYS,
  playKeys: 'crossword-play-keys',
  tune: CrosswordTune,
  tabs: [{ title: WORDS_TAB, component: WordsPanel }],
  footer: CrosswordFooter,
  linesOf: ({ clues }: Crossword) =>
    DIRECTIONS.flatMap((direction) =>
      clues[direction].map(({ number, text }) => `${t(nameOf({ number, direction }))}: ${text}`),
    ),
}
