export const MIN_POSITIONS = 2
export const MAX_POSITIONS = 10
export const MAX_CATEGORIES = 10
