import type { Review } from '@/core/kind/advisor'
import { message, type Message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import type { Clue, Riddle } from './model'
import { sentencesOf } from '../wording'

/** Its parts are clue indexes, and its repairs are clues to add. */
export type RiddleReview = Review<number, Clue>

/** What a clue does for its riddle. */
export type Worth =
  | { readonly type: 'required'; readonly without: number; readonly exact: boolean }
  /** Redundant, but the deduction is harder without it. */
  | { readonly type: 'foothold' | 'noise' }
  /** Redundant, and nearly what the clue with index `of` says. */
  | { readonly type: 'duplicate'; readonly of: number }
  /** The counter ran out of budget. */
  | { readonly type: 'unknown' }

export function citeClue(riddle: Riddle, index: number): Message {
  const clue = riddle.clues[index]
  const sentence = clue.text ?? sentencesOf({ ...riddle, clues: [clue] })[0]
  return message('zebra-review-clue', { number: index + 1, sentence })
}

export function narrateReview(
  riddle: Riddle,
  { conflict, repairs, redundant, unknown }: RiddleReview,
  t: Translate,
): string[] {
  const section = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`)] : []
  const cited = (indexes: readonly number[]): string[] => indexes.map((index) => t(citeClue(riddle, index)))
  const lines = [
    ...section(t('zebra-review-conflict'), cited(conflict)),
    ...repairs.flatMap((clues, rank) =>
      section(t('zebra-review-repair', { number: rank + 1 }), sentencesOf({ ...riddle, clues })),
    ),
    ...section(t('zebra-review-redundant'), cited(redundant)),
    ...(unknown ? [t('review-unknown')] : []),
  ]
  return lines.length > 0 ? lines : [t('zebra-review-nothing')]
}
