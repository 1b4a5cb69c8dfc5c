import { z } from 'zod'
import type { Assets } from '@/core/kind/assets'
import { task } from '@/core/kind'
import type { Message } from '@/core/messages'
import { visitEach, type Work } from '@/core/work'
import { readWordList, type ListRole, type RejectedRow } from '../../formats/word-list'
import { checkClue } from '../../rules/clues/clue-checks'
import { lettersOf } from '../../rules/letters'
import { wordSourcesSchema, type WordSources } from '../../rules/word-sources'
import { loadWords } from './bank'

export interface WordCounts {
  /** Different answers. */
  readonly total: number
  /** Indexed by the number of letters. */
  readonly byLength: readonly number[]
  /** Eleven bands: scores 0–9, 10–19 and so on, then 100. Words without a score are in none. */
  readonly byScore: readonly number[]
}

export interface ListReport extends WordCounts {
  readonly withClues: number
  readonly rejectedCount: number
  /** The first of them. */
  readonly rejected: readonly RejectedRow[]
  readonly notes: readonly Message[]
}

export interface AnswerFacts {
  readonly answer: string
  /** Absent if the sources do not hold this answer. */
  readonly score?: number
  /** Best first, and none that gives the answer away. */
  readonly clues: readonly string[]
}

const REJECTED_SHOWN = 1000
const SCORE_BANDS = 11
const WORDS_PER_YIELD = 5000

export const wordTasks = {
  /** What one attached file holds. */
  inspectList: task(
    z.object({ hash: z.string(), role: z.enum(['list', 'blocked', 'clueBank']) }),
    ({ hash, role }, assets) => inspectList(assets.attached(hash), role),
  ),
  /** What the sources come to, once layered and filtered. */
  countWords: task(z.object({ words: wordSourcesSchema }), function* ({ words }, assets): Work<WordCounts> {
    const { answers, scores } = yield* loadWords(words, assets)
    return yield* count(answers, scores)
  }),
  describeAnswers: task(
    z.object({ words: wordSourcesSchema, answers: z.array(z.string()) }),
    ({ words, answers }, assets) => describeAnswers(words, answers, assets),
  ),
}

function* inspectList(text: string, role: ListRole): Work<ListReport> {
  const { words, rejected, notes = [] } = yield* readWordList(text, role)
  const answers: string[] = []
  const scores: (number | undefined)[] = []
  const clued = new Set<number>()
  // One table for each length: a single one would take too long to grow, and cannot pause while it does.
  const placesByLength: (Map<string, number> | undefined)[] = []
  yield* visitEach(words, ({ answer, score, clue }) => {
    const places = (placesByLength[answer.length] ??= new Map<string, number>())
    const place = places.get(answer) ?? answers.push(answer) - 1
    places.set(answer, place)
    scores[place] = score
    if (clue) clued.add(place)
  })
  return {
    ...(yield* count(answers, scores)),
    withClues: clued.size,
    rejectedCount: rejected.length,
    rejected: rejected.slice(0, REJECTED_SHOWN),
    notes,
  }
}

function* count(answers: readonly string[], scores: readonly (number | undefined)[]): Work<WordCounts> {
  const byLength: number[] = []
  const byScore = new Array<number>(SCORE_BANDS).fill(0)
  for (let index = 0; index < answers.length; index++) {
    const { length } = lettersOf(answers[index])
    while (byLength.length <= length) byLength.push(0)
    byLength[length]++
    const score = scores[index]
    if (score !== undefined) byScore[Math.floor(score / 10)]++
    if (index % WORDS_PER_YIELD === 0) yield WORDS_PER_YIELD
  }
  return { total: answers.length, byLength, byScore }
}

function* describeAnswers(
  words: WordSources,
  answers: readonly string[],
  assets: Assets,
): Work<AnswerFacts[]> {
  const bank = yield* loadWords(words, assets)
  return answers.map((answer) => ({
    answer,
    score: bank.scoreOf(answer),
    clues: bank.cluesFor(answer).filter((clue) => checkClue(answer, clue).length === 0),
  }))
}
