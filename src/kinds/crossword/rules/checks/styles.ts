import type { Style } from '../model'

/** What a style asks of a puzzle, and how it is shown. */
export interface StyleRules {
  /** The white cells form one group. */
  readonly connected: boolean
  /** The fewest cells in an entry. */
  readonly shortest: number
  /** How many of an entry's cells another entry must cross. With `half`, no three in a row go uncrossed. */
  readonly checked: 'all' | 'half' | 'any'
  /** What may not occur twice. The `forms` of one word are such as EAT and EATS. */
  readonly unique: 'forms' | 'answers' | 'nothing'
  /** What needs a clue: each entry, or some entry through each cell. */
  readonly clued: 'entries' | 'cells'
  /** A cell may hold a symbol, such as `$`. */
  readonly symbols: boolean
  /** The words are the author's own and stand in open space: no blocks are drawn round them, no fill replaces them. */
  readonly loose: boolean
  /** Whether a grid is of this sort at all. One that is not is never given the style, though it may keep its rules. */
  resembles(look: GridLook): boolean
}

interface GridLook {
  readonly hasBars: boolean
  readonly hasUnchecked: boolean
  /** From 0 to 1. */
  readonly blockShare: number
}

/** A lattice is up to a third blocks, and a criss-cross about half. */
const OPEN_SPACE = 0.4

const STANDARD: StyleRules = {
  connected: true,
  shortest: 3,
  checked: 'all',
  unique: 'forms',
  clued: 'entries',
  symbols: false,
  loose: false,
  resembles: () => true,
}

const RULES: Readonly<Record<Style, StyleRules>> = {
  standard: STANDARD,
  british: {
    ...STANDARD,
    checked: 'half',
    unique: 'answers',
    resembles: ({ hasBars, hasUnchecked }) => hasUnchecked && !hasBars,
  },
  barred: {
    ...STANDARD,
    shortest: 2,
    checked: 'half',
    unique: 'answers',
    resembles: ({ hasBars }) => hasBars,
  },
  vocabulary: {
    ...STANDARD,
    shortest: 2,
    checked: 'any',
    unique: 'answers',
    loose: true,
    resembles: ({ hasBars, blockShare }) => blockShare >= OPEN_SPACE && !hasBars,
  },
  free: {
    ...STANDARD,
    connected: false,
    shortest: 2,
    checked: 'any',
    unique: 'nothing',
    clued: 'cells',
    symbols: true,
  },
}

/** The rules of a puzzle or a draft. */
export function rulesOf({ style = 'standard' }: { readonly style?: Style }): StyleRules {
  return RULES[style]
}

/** Whether a puzzle or a draft has a style that the first version of the file formats lacks. */
export function usesNewStyle({ style = 'standard' }: { readonly style?: Style }): boolean {
  return style !== 'standard' && style !== 'vocabulary'
}
