import { Grid3x3 } from '@lucide/vue'
import type { KindEditor } from '@/studio/workbench/editor'
import { t } from '@/studio/widgets/i18n'
import { nameOf } from '../rules/entries/entry-name'
import type { Crossword, Solution } from '../rules/model'
import { numberingOf } from '../rules/entries/puzzle-numbering'
import { WORDS_TAB } from './crossword-bench'
import CrosswordBoard from './board/CrosswordBoard.vue'
import CrosswordFooter from './fill/CrosswordFooter.vue'
import CrosswordPreview from './CrosswordPreview.vue'
import CrosswordSource from './source/CrosswordSource.vue'
import CrosswordTune from './tune/CrosswordTune.vue'
import { GRID_KEYS } from './board/keys'
import WordsPanel from './words/WordsPanel.vue'

export const editor: KindEditor<Crossword, Solution> = {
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
  linesOf: (puzzle, solution) =>
    numberingOf(puzzle).lists.flatMap(({ entries }) =>
      entries.map((entry) => {
        const answer = entry.cells.map(([row, column]) => solution?.at(row)?.at(column)).join('')
        return `${t(nameOf(entry))}: ${entry.clue.text}${answer && ` → ${answer}`}`
      }),
    ),
}
