import { House } from '@lucide/vue'
import { message } from '@/core/message'
import type { KindEditor } from '@/studio/kit/editor'
import { TEXT_KEYS } from '@/studio/kit/keys'
import type { Riddle, RiddleSolution as Solution } from '../rules/model'
import { sentenceFaults } from '../formats/sentence-check'
import { achievedMix } from '../rules/params'
import RiddleBoard from './RiddleBoard.vue'
import RiddleDiagnosis from './RiddleDiagnosis.vue'
import RiddlePreview from './RiddlePreview.vue'
import RiddleSolution from './RiddleSolution.vue'
import RiddleSource from './RiddleSource.vue'
import RiddleTune from './RiddleTune.vue'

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
