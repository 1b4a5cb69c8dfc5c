import { LIMITS } from '@/core/limits'

export const MIN_POSITIONS = 2
export const MAX_POSITIONS: number = LIMITS.riddlePositions
export const MAX_CATEGORIES: number = LIMITS.riddleCategories
