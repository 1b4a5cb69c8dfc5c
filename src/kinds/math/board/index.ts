import { Divide } from '@lucide/vue'
import type { Playable } from '@/player/kit/playable'
import { playingCatalog } from '../locales/playing'
import { play } from '../play'
import type { Grid, MathPuzzle } from '../rules/model'
import MathPlay from './MathPlay.vue'

export const playable: Playable<MathPuzzle, Grid> = {
  play,
  catalog: playingCatalog,
  icon: Divide,
  board: MathPlay,
  hasConsequences: false,
}
