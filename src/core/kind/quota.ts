import type { Candidate } from '../gates'
import type { Locale } from '../messages/translator'

/** What a quota asks of a puzzle, beside its kind and level. */
export interface Traits {
  /** As `sizeText` writes it. */
  readonly size: string
  readonly theme?: string
  readonly locale?: Locale
}

export const SKETCH = { none: ' ', light: '.', medium: 'o', dark: '#', roof: '^' } as const

/** How a batch speaks of a kind. */
export interface QuotaTerms<Puzzle, Solution, Params> {
  /** The sizes that a form offers. The message `KIND-plan-sizes` says which a plan may give. */
  readonly sizes: readonly string[]
  /** Each is named by the message `KIND-theme-NAME`. */
  readonly themes?: readonly string[]
  readonly locales?: readonly Locale[]
  /** The settings that ask for the size `FIRSTxSECOND`, unless it has the wrong shape. The schema checks its bounds. */
  sized(first: number, second: number): Readonly<Record<string, number>> | undefined
  askedBy(params: Params): Traits
  traitsOf(puzzle: Puzzle): Traits
  /** A thumbnail, as rows of cells from `SKETCH`. It gives no answer away. */
  sketchOf(puzzle: Puzzle): string[]
  /** The answers whose recurrence a plan may limit. */
  answersOf?(candidate: Candidate<Puzzle, Solution>): string[]
}

export function sizeText(first: number, second = first): string {
  return `${first}×${second}`
}

/** The `sized` of a kind whose boards are square. */
export function squareSize(first: number, second: number): { size: number } | undefined {
  return first === second ? { size: first } : undefined
}

/** The sides of a size as it is written on the command line: `5x4`, `5×4`, or `5` for 5×5. */
export function sidesOf(size: string): [number, number] | undefined {
  const sides = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(size)
  return sides ? [Number(sides[1]), Number(sides.at(2) ?? sides[1])] : undefined
}
