import type { Assets } from '@/core/assets'
import { DIFFICULTIES, type Difficulty } from '@/core/difficulty'
import { coreCatalog } from '@/core/locales'
import { createTranslator, type Locale } from '@/core/translator'
import type { Work } from '@/core/work'
import type { BundleHeader } from '@/documents/bundle'
import type { StoredEntry } from '@/documents/read-bundle'
import { kinds } from '@/kinds'
import { fontsOf } from './fonts'
import { printOf } from './kind-prints'
import { printCatalog } from './locales'
import type { PrintOptions } from './options'
import { levelOf, Plate, type Job } from './plate'

/** All that decides what is printed. */
export interface PrintOrder {
  readonly header: BundleHeader
  readonly entries: readonly StoredEntry[]
  readonly options: PrintOptions
  /** The interface's language, for when neither the options nor the puzzles give one. */
  readonly locale: Locale
}

export function languageOf({ entries, options, locale }: PrintOrder): Locale {
  const spoken = [...new Set(entries.flatMap(({ puzzle }) => printOf(puzzle).language?.(puzzle) ?? []))]
  return options.language ?? (spoken.length === 1 ? spoken[0] : locale)
}

export function* jobFor(order: PrintOrder, assets: Assets): Work<Job> {
  const fonts = fontsOf(assets)
  for (const typeface of Object.values(fonts)) yield* typeface.open()
  const catalogs = [coreCatalog, printCatalog, ...kinds.map(({ catalog }) => catalog)]
  return { options: order.options, fonts, t: createTranslator(languageOf(order), catalogs) }
}

/** The puzzles as they are numbered: by level and then by kind if there are sections, and else as they came. */
export function* platesOf(entries: readonly StoredEntry[], job: Job): Work<Plate[]> {
  const kindOrder = [...new Set(entries.map(({ puzzle }) => puzzle.kind))]
  const ranked: { entry: StoredEntry; level?: Difficulty; rank: number }[] = []
  for (const entry of entries) {
    const level = levelOf(entry)
    const section = level ? DIFFICULTIES.indexOf(level) : DIFFICULTIES.length
    ranked.push({ entry, level, rank: section * kindOrder.length + kindOrder.indexOf(entry.puzzle.kind) })
    yield 0
  }
  if (job.options.sections) ranked.sort((a, b) => a.rank - b.rank)
  const plates: Plate[] = []
  for (const { entry, level } of ranked) {
    plates.push(new Plate(entry, plates.length + 1, level, job))
    yield 0
  }
  return plates
}
