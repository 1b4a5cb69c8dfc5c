import type { Assets } from '@/core/kind/assets'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { coreCatalog } from '@/core/locales'
import { createTranslator, type Locale } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { kinds } from '@/kinds'
import type { Edition, ShownPuzzle } from '@/publish/edition'
import { fontsOf } from './fonts'
import { printOf } from './kind-prints'
import { printCatalog } from './locales'
import type { PrintOptions } from './options'
import { Plate, type PrintJob } from './plate'

/** All that decides what is printed. */
export interface PrintOrder {
  readonly edition: Edition
  readonly options: PrintOptions
  /** The interface's language, for when neither the options nor the puzzles give one. */
  readonly locale: Locale
}

export function languageOf({ edition, options, locale }: PrintOrder): Locale {
  const spoken = [
    ...new Set(edition.puzzles.flatMap(({ puzzle }) => printOf(puzzle).language?.(puzzle) ?? [])),
  ]
  return options.language ?? (spoken.length === 1 ? spoken[0] : locale)
}

export function* jobFor(order: PrintOrder, assets: Assets): Work<PrintJob> {
  const fonts = fontsOf(assets)
  for (const typeface of Object.values(fonts)) yield* typeface.open()
  const catalogs = [coreCatalog, printCatalog, ...kinds.map(({ catalog }) => catalog)]
  return {
    options: order.options,
    isDraft: order.edition.isDraft,
    fonts,
    t: createTranslator(languageOf(order), catalogs),
  }
}

/** The puzzles as they are numbered: by level and then by kind if there are sections, and else as they came. */
export function* platesOf(puzzles: readonly ShownPuzzle[], job: PrintJob): Work<Plate[]> {
  const kindOrder = [...new Set(puzzles.map(({ puzzle }) => puzzle.kind))]
  const rank = ({ level, puzzle }: ShownPuzzle): number =>
    (level ? DIFFICULTIES.indexOf(level) : DIFFICULTIES.length) * kindOrder.length +
    kindOrder.indexOf(puzzle.kind)
  const plates: Plate[] = []
  for (const entry of job.options.sections ? puzzles.toSorted((a, b) => rank(a) - rank(b)) : puzzles) {
    plates.push(new Plate(entry, plates.length + 1, job))
    yield 0
  }
  return plates
}
