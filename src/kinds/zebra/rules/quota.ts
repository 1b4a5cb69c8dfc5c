import { sizeText, SKETCH, type QuotaTerms } from '@/core/kind/quota'
import { LOCALES } from '@/core/messages/translator'
import { entityOf, type Riddle, type RiddleSolution } from './model'
import type { RiddleParams } from './params'
import { entitiesIn } from './relations'
import { THEME_IDS } from '../themes'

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
  sketchOf,
}

/** A house for each position, with a floor for each category. The more often the clues name an item, the darker it is. */
function sketchOf({ positions, categories, clues }: Riddle): string[] {
  const named = clues.flatMap(entitiesIn)
  const shadeOf = (entity: string): string =>
    [SKETCH.light, SKETCH.medium].at(named.filter((other) => other === entity).length) ?? SKETCH.dark
  const floors = categories.map(({ name, items }) =>
    items.map((item) => shadeOf(entityOf(name, item))).join(''),
  )
  return [SKETCH.roof.repeat(positions), ...floors]
}
