import { Divide } from '@lucide/vue'
import type { KindEditor } from '@/studio/kit/editor'
import MathBoard from './MathBoard.vue'
import MathPreview from './MathPreview.vue'
import MathSolution from './MathSolution.vue'
import MathSource from './MathSource.vue'
import MathTune from './MathTune.vue'

export const editor: KindEditor = {
  icon: Divide,
  preview: MathPreview,
  source: MathSource,
  board: MathBoard,
  sourceShare: 40,
  tune: MathTune,
  solution: MathSolution,
}
