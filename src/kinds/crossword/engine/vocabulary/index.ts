import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import type { Direction } from '@/core/grid/cells'
import { task } from '@/core/kind'
import { message, type Message } from '@/core/messages'
import { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { readVocabulary, type UsableRow, type Vocabulary } from '../../formats/vocabulary'
import { patternOf, type Clue, type Crossword, type Solution } from '../../rules/model'
import { answerOf, entriesOf } from '../../rules/entries/numbering'
import { DefaultList } from '../words/default-list'
import { arrange, type Omission } from './arrange'

export interface LeftOut {
  readonly line: number
  readonly word: string
  readonly reason: Message
}

export interface VocabularyLayout {
  readonly vocabulary: Vocabulary
  /** Absent if no row could be used. */
  readonly candidate?: { readonly puzzle: Crossword; readonly solution: Solution }
  /** Every row that is not in the puzzle, in the table's order. */
  readonly leftOut: readonly LeftOut[]
}

const OTHERS_NAMED = 5

const tableSchema = z.object({ text: z.string(), answerColumn: z.int().min(1).optional() })
type Table = z.infer<typeof tableSchema>

export const vocabularyTasks = {
  /** How each row of a pasted table is read. It does no search, so it can run at every keystroke. */
  previewVocabulary: task(tableSchema, preview),
  layOutVocabulary: task(tableSchema.extend({ seed: z.string() }), layOut),
}

function preview({ text, answerColumn }: Table, assets: Assets): Work<Vocabulary> {
  return readVocabulary(text, {
    answerColumn,
    suggest: (answer) => DefaultList.of(assets).cluesFor(answer).at(0),
  })
}

function* layOut(input: Table & { seed: string }, assets: Assets): Work<VocabularyLayout> {
  const vocabulary = yield* preview(input, assets)
  const usable = new Map(
    vocabulary.rows.filter((row) => row.type === 'usable').map((row) => [row.answer, row]),
  )
  const arrangement = usable.size > 0 ? yield* arrange([...usable.keys()], new Random(input.seed)) : undefined
  const leftOut = vocabulary.rows.flatMap((row): LeftOut[] => {
    const { line, word } = row
    if (row.type === 'unusable') return [{ line, word, reason: row.reason }]
    const omission = arrangement?.omissions.get(row.answer)
    return omission ? [{ line, word, reason: explain(row.answer, omission) }] : []
  })
  if (!arrangement) return { vocabulary, leftOut }
  const solution = arrangement.grid
  return {
    vocabulary,
    leftOut,
    candidate: { puzzle: puzzleOf(solution, usable, vocabulary.title), solution },
  }
}

function puzzleOf(
  solution: Solution,
  rows: ReadonlyMap<string, UsableRow>,
  title: string | undefined,
): Crossword {
  const clues: Record<Direction, Clue[]> = { across: [], down: [] }
  for (const entry of entriesOf(solution)) {
    const row = rows.get(answerOf(solution, entry) ?? '')
    if (!row) throw new Error(`The layout has a run at ${entry.number} ${entry.direction} that is no answer`)
    const { clue: text, enumeration } = row
    // The grid shows the length of a single word.
    clues[entry.direction].push({
      number: entry.number,
      text,
      ...(/\D/.test(enumeration) && { enumeration }),
    })
  }
  return {
    kind: 'crossword',
    ...(title !== undefined && { title }),
    style: 'vocabulary',
    grid: patternOf(solution),
    clues,
  }
}

function explain(answer: string, omission: Omission): Message {
  switch (omission.type) {
    case 'no-shared-letter':
      return message('crossword-vocabulary-no-shared-letter', { answer })
    case 'other-group': {
      const { others } = omission
      const named = others.slice(0, OTHERS_NAMED).join(', ') + (others.length > OTHERS_NAMED ? '…' : '')
      return message('crossword-vocabulary-other-group', { answer, others: named })
    }
    case 'no-room':
      return message(
        omission.proved ? 'crossword-vocabulary-no-room' : 'crossword-vocabulary-no-room-found',
        { answer },
      )
  }
}
