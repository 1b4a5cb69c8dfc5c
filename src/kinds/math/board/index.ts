import { Divide } from '@lucide/vue'
import type { Playable } from '@/player/kit/playable'
import { playingCatalog } from '../locales/playing'
import { play } from '../play'
import MathPlay from './MathPlay.vue'

export const playable: Playable = {
  play,
  catalog: playingCatalog,
  icon: Divide,
  board: MathPlay,
  hasConsequences: false,
}
