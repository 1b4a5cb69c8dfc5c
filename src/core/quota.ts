import type { Candidate } from './gates'
import type { Locale } from './translator'

/** What a quota asks of a puzzle, beside its kind and level. */
export interface Traits {
  /** As `sizeText` writes it. */
  readonly size: string
  readonly theme?: string
  readonly locale?: Locale
}

/** How the quotas of a plan speak of a kind. */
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
