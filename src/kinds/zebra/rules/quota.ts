import { sizeText, type QuotaTerms } from '@/core/quota'
import { LOCALES } from '@/core/translator'
import type { Riddle, RiddleSolution } from './model'
import type { RiddleParams } from './params'
import { THEME_IDS } from './themes'

export const quota: QuotaTerms<Riddle, RiddleSolution, RiddleParams> = {
  sizes: ['3×3', '4×3', '4×4', '5×4', '5×5', '6×5', '6×6', '7×6'],
  themes: THEME_IDS,
  locales: LOCALES,
  sized: (positions, categories) => ({ positions, categories }),
  askedBy: ({ positions, categories, theme, locale }) => ({
    size: sizeText(positions, categories),
    theme,
    locale,
  }),
  traitsOf: ({ positions, categories, theme, locale = 'en' }) => ({
    size: sizeText(positions, categories.length),
    theme,
    locale,
  }),
}
