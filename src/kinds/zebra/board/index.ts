import { House } from '@lucide/vue'
import { catalogFrom } from '@/core/translator'
import type { Playable } from '@/player/kit/playable'
import { play } from '../play'
import RiddlePlay from './RiddlePlay.vue'

export const playable: Playable = {
  play,
  catalog: catalogFrom(
    import.meta.glob<string>('../locales/{basics,steps,play}.*.ftl', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  ),
  icon: House,
  board: RiddlePlay,
  hasConsequences: true,
}
