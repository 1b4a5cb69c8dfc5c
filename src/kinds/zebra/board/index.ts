import { House } from '@lucide/vue'
import type { Playable } from '@/player/kit/playable'
import { playingCatalog } from '../locales/playing'
import { play } from '../play'
import type { Riddle, RiddleSolution } from '../rules/model'
import RiddlePlay from './RiddlePlay.vue'

export const playable: Playable<Riddle, RiddleSolution> = {
  play,
  catalog: playingCatalog,
  icon: House,
  board: RiddlePlay,
  hasConsequences: true,
}
