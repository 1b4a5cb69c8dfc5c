import type { Form } from './inflect'
import type { Written } from './written'

/** By SCOWL level. A word at a higher level, or at none, takes the score that its source file gives. */
const LEVEL_SCORES = new Map([
  [10, 70],
  [20, 62],
  [35, 52],
  [40, 50],
  [50, 44],
])
/** Added for a word that Wikipedia ranks above each place. */
const RANK_BONUSES = [
  [3_000, 10],
  [8_000, 6],
  [16_000, 3],
  [35_000, 0],
  [70_000, -4],
  [Infinity, -8],
]
const LESS_FAMILIAR = 35
/** A dictionary's definition makes a duller clue than a written one, so a fill should prefer the other word. */
const WORDNET_PENALTY = 4
const FORM_PENALTY = 3
const COMPARISON_PENALTY = 8
const PHRASE_FORM_PENALTY = 6
const LOWEST = 25

/** Familiarity from 0 to 100, where 50 is a fair, ordinary word. */
export class Scorer {
  constructor(
    private readonly levels: ReadonlyMap<string, number>,
    private readonly ranks: ReadonlyMap<string, number>,
  ) {}

  written({ word, fallbackScore, lessFamiliar }: Written): number {
    if (fallbackScore <= LOWEST) return fallbackScore
    return lessFamiliar ? LESS_FAMILIAR : (this.listed(word) ?? fallbackScore)
  }

  fromWordNet(word: string): number {
    return (this.listed(word) ?? 50) - WORDNET_PENALTY
  }

  /** A form is nearly as familiar as its word, unless it is seldom written. */
  form(text: string, form: Form, wordScore: number): number {
    if (text.includes(' ') && form !== 'plural') return wordScore - PHRASE_FORM_PENALTY
    const usual =
      wordScore - (form === 'comparative' || form === 'superlative' ? COMPARISON_PENALTY : FORM_PENALTY)
    return Math.max(LOWEST, Math.min(usual, (this.listed(text) ?? usual) + FORM_PENALTY))
  }

  private listed(word: string): number | undefined {
    const score = LEVEL_SCORES.get(this.levels.get(word) ?? Infinity)
    const rank = this.ranks.get(word) ?? Number.MAX_SAFE_INTEGER
    return score && score + (RANK_BONUSES.find(([place]) => rank < place)?.[1] ?? 0)
  }
}
