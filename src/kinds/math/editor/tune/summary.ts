import type { AnyPuzzle } from '@/core/kind'
import { t } from '@/studio/widgets/i18n'
import { equationsOf } from '../../rules/equations'
import { puzzleSchema } from '../../rules/schema'
import { citeEquation, rangeTexts, tilesText } from '../../rules/review'
import { OPERATOR_NAMES } from '../fields/operator-names'

export function linesOf(puzzle: AnyPuzzle): string[] {
  const { grid, range, evaluation, bank } = puzzleSchema.parse(puzzle)
  return [
    t('math-review-range', rangeTexts(range)),
    t(`math-evaluation-${evaluation}`),
    ...(bank ? [t('math-review-bank', { count: bank.length, tiles: tilesText(bank) })] : []),
    ...equationsOf(grid).map((equation) => t(citeEquation(grid, equation))),
  ]
}

export function mixOf(puzzle: AnyPuzzle): Record<string, number> {
  const mix: Record<string, number> = {}
  for (const operator of equationsOf(puzzleSchema.parse(puzzle).grid).flatMap(({ operators }) => operators)) {
    mix[OPERATOR_NAMES[operator]] = (mix[OPERATOR_NAMES[operator]] ?? 0) + 1
  }
  return mix
}
