import type { Offer } from '@/core/kind/advisor'
import { message, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { intendedOf, type RiddleDraft } from '../../rules/draft'
import type { Clue, Riddle, Statement } from '../../rules/model'
import { readSource } from '../../notation'
import { addClue, removeClue, replaceClue } from '../../notation/edits'
import { bare } from '../../rules/relations'
import { sentencesOf } from '../../wording'
import { countSolutions } from '../count'
import { explainRiddle } from '../explain'
import { Target } from './probe'

const COUNT_LIMIT = 1000

/** An index is that of the clue once the changes before this one are made. */
export type Change =
  | { readonly type: 'add'; readonly clue: Statement }
  | { readonly type: 'remove'; readonly index: number }
  | { readonly type: 'replace'; readonly index: number; readonly clue: Statement }

export function changed(clues: readonly Clue[], changes: readonly Change[]): readonly Clue[] {
  return changes.reduce((list: readonly Clue[], change) => {
    if (change.type === 'add') return [...list, change.clue]
    return change.type === 'remove' ? list.toSpliced(change.index, 1) : list.with(change.index, change.clue)
  }, clues)
}

/** A draft as the advisor reads it. */
export interface Subject {
  readonly draft: RiddleDraft
  readonly riddle: Riddle
  readonly locked: ReadonlySet<Clue>
  readonly intended?: Target
}

export function subjectOf(draft: RiddleDraft): Subject | undefined {
  const { riddle, clues } = readSource(draft.text, draft.ownTheme)
  if (!riddle) return undefined
  const locked = new Set(riddle.clues.filter((_, index) => clues[index].locked))
  return { draft, riddle, locked, intended: Target.of(riddle, intendedOf(draft, riddle)) }
}

/** Makes the changes in the text, and counts and grades what the text then says. */
export function* offerOf({ draft, riddle }: Subject, changes: readonly Change[]): Work<Offer<RiddleDraft>> {
  const said = (clue: Clue): string => clue.text ?? sentencesOf({ ...riddle, clues: [clue] })[0]
  const descriptions: Message[] = []
  let { text } = draft
  let { clues } = riddle
  for (const change of changes) {
    if (change.type === 'add') {
      text = addClue(text, change.clue)
      const key = change.clue.type === 'at' ? 'zebra-offer-reveal' : 'zebra-offer-add'
      descriptions.push(message(key, { sentence: said(change.clue) }))
    } else if (change.type === 'remove') {
      text = removeClue(text, change.index)
      descriptions.push(message('zebra-offer-remove', { sentence: said(clues[change.index]) }))
    } else {
      // The label stays. An author's own wording goes, since it would now mislead.
      text = replaceClue(text, change.index, { ...bare(change.clue), id: clues[change.index].id })
      descriptions.push(
        message('zebra-offer-replace', { old: said(clues[change.index]), sentence: said(bare(change.clue)) }),
      )
    }
    clues = changed(clues, [change])
    yield 1
  }
  const result = readSource(text, draft.ownTheme).riddle ?? riddle
  const { found, exhausted } = yield* countSolutions(result, COUNT_LIMIT)
  const { grade, score, guessing } = yield* explainRiddle(result)
  return { changes: descriptions, draft: { ...draft, text }, found, exhausted, grade, score, guessing }
}
