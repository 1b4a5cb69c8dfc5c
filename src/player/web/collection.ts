import type { Claims } from '@/core/gates/claims'
import type { Wording } from '@/core/play'
import type { PuzzleOrigin } from '@/core/play/saved-game'
import type { Locale } from '@/core/messages/translator'
import type { PuzzleKeys } from './puzzle-keys'

/** The id of the page's element that holds its `Collection` as JSON. */
export const COLLECTION_ELEMENT = 'puzzles'

export interface Listed extends PuzzleOrigin, PuzzleKeys {
  readonly puzzle: { readonly kind: string }
  /** Only the answers of a kind that cannot work them out. */
  readonly solution?: unknown
  readonly wording?: Wording
  readonly claims: Claims
  /** A proof copy, which has not passed its gates. It is marked, and nothing is claimed of it. */
  readonly draft?: true
}

/** What an exported page holds. */
export interface Collection {
  readonly title?: string
  readonly authors?: readonly string[]
  /** The publisher's name for this edition. */
  readonly version?: string
  /** The language that it starts in. Without it, the browser's. */
  readonly locale?: Locale
  readonly puzzles: readonly Listed[]
}
