import { Divide } from '@lucide/vue'
import type { KindEditor } from '@/studio/workbench/editor'
import type { Grid, MathPuzzle } from '../rules/model'
import MathBoard from './board/MathBoard.vue'
import MathDiagnosis from './inspector/MathDiagnosis.vue'
import MathPreview from './MathPreview.vue'
import MathSolution from './inspector/MathSolution.vue'
import MathSource from './source/MathSource.vue'
import MathTune from './tune/MathTune.vue'
import { linesOf, mixOf } from './tune/summary'

export const editor: KindEditor<MathPuzzle, Grid> = {
  icon: Divide,
  preview: MathPreview,
  source: MathSource,
  board: MathBoard,
  sourceShare: 40,
  keys: ['move', 'dig', 'lock', 'given', 'sign', 'hole', 'block', 'erase'].map(
    (name) => `math-hole-map-key-${name}`,
  ),
  playKeys: 'math-play-keys',
  tune: MathTune,
  solution: MathSolution,
  diagnosis: MathDiagnosis,
  linesOf,
  mixOf,
}
