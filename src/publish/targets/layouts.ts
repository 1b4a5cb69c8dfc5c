import { reporting, type Work } from '@/core/work'
import type { PrintOrder } from '@/print/job'
import type { PrintOptions } from '@/print/options'
import type { Assets } from '@/core/kind/assets'
import type { Edition } from '../edition'
import { Recent } from '../recent'
import type { Context } from '../target'

export type LayOut<T> = (edition: Edition, options: PrintOptions, context: Context) => Work<T>

/** So that a preview and its export share one layout. `layOut` yields 1 for each puzzle. */
export function remembered<T>(layOut: (order: PrintOrder, assets: Assets) => Work<T>): LayOut<T> {
  const byPuzzles = new WeakMap<Edition['puzzles'], Recent<T>>()
  return (edition, options, { assets, locale, report }) => {
    const { header, puzzles } = edition
    const recent = byPuzzles.get(puzzles) ?? new Recent<T>()
    byPuzzles.set(puzzles, recent)
    return recent.get([header, options, locale], () =>
      reporting(layOut({ edition, options, locale }, assets), puzzles.length, report),
    )
  }
}
