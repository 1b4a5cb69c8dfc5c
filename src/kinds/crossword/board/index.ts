import { Grid3x3 } from '@lucide/vue'
import { catalogFrom } from '@/core/messages/translator'
import type { Playable } from '@/player/kit/playable'
import { play } from '../play'
import type { Crossword, Solution } from '../rules/model'
import WordBoard from './WordBoard.vue'

export const playable: Playable<Crossword, Solution> = {
  play,
  catalog: catalogFrom(
    import.meta.glob<string>('../locales/play.*.ftl', { query: '?raw', import: 'default', eager: true }),
  ),
  icon: Grid3x3,
  board: WordBoard,
  hasConsequences: false,
}
