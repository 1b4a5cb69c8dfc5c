import { House } from '@lucide/vue'
import type { Playable } from '@/player/kit/playable'
import { playingCatalog } from '../locales/playing'
import { play } from '../play'
import RiddlePlay from './RiddlePlay.vue'

export const playable: Playable = {
  play,
  catalog: playingCatalog,
  icon: House,
  board: RiddlePlay,
  hasConsequences: true,
}
