import { House } from '@lucide/vue'
import { message } from '@/core/messages'
import type { KindEditor } from '@/studio/workbench/editor'
import { TEXT_KEYS } from '@/studio/widgets/keys'
import type { Riddle, RiddleSolution as Solution } from '../rules/model'
import { sentenceFaults } from '../prose/sentence-check'
import { achievedMix } from '../rules/params'
import RiddleBoard from './board/RiddleBoard.vue'
import RiddleDiagnosis from './inspector/RiddleDiagnosis.vue'
import RiddlePreview from './RiddlePreview.vue'
import RiddleSolution from './inspector/RiddleSolution.vue'
import RiddleSource from './source/RiddleSource.vue'
import RiddleTune from './tune/RiddleTune.vue'

export const editor: KindEditor<Riddle, Solution> = {
  icon: House,
  preview: RiddlePreview,
  source: RiddleSource,
  board: RiddleBoard,
  sourceShare: 51.5,
  keys: [...TEXT_KEYS, 'zebra-matrix-key-move', 'zebra-matrix-key-step'],
  playKeys: 'zebra-play-rule-marks',
  tune: RiddleTune,
  solution: RiddleSolution,
  diagnosis: RiddleDiagnosis,
  cautionOf(riddle) {
    const faults = sentenceFaults(riddle)
    if (faults.length === 0) return undefined
    const tone = faults.some(({ verdict }) => verdict === 'fail') ? 'bad' : 'warn'
    return { about: 'gates', tone, text: message('zebra-sentence-verdict', { count: faults.length }) }
  },
  linesOf: ({ categories, clues }) => [
    ...categories.map(({ name, items }) => `${name}: ${items.join(', ')}`),
    ...clues.map(({ text = '' }) => text),
  ],
  mixOf: (riddle) =>
    Object.fromEntries(
      Object.entries(achievedMix(riddle)).map(([type, count]) => [`zebra-relation-${type}`, count]),
    ),
}
