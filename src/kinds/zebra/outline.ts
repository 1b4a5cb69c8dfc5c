import type { KindOutline } from '@/core/kind'
import { zebraCatalog } from './locales'
import type { Riddle, RiddleSolution } from './rules/model'

export const outline: KindOutline<Riddle, RiddleSolution> = { id: 'zebra', catalog: zebraCatalog }
