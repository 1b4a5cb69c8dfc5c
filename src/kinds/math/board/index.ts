import { Divide } from '@lucide/vue'
import { catalogFrom } from '@/core/translator'
import type { Playable } from '@/player/kit/playable'
import { play } from '../play'
import MathPlay from './MathPlay.vue'

export const playable: Playable = {
  play,
  catalog: catalogFrom(
    import.meta.glob<string>('../locales/{basics,steps,play}.*.ftl', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
  ),
  icon: Divide,
  board: MathPlay,
  hasConsequences: false,
}
