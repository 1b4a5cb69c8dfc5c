import type { Assets } from '@/core/kind/assets'
import { hashValue } from '@/core/hash'
import type { Message } from '@/core/messages'
import { sorted, visitEach, type Work } from '@/core/work'
import { readWordList, type ListedWord, type ListRole, type RejectedRow } from '../../formats/word-list'
import { inflectionStems } from '../../rules/clues/stems'
import type { WordSources } from '../../rules/word-sources'
import { DefaultList, indexIn } from './default-list'

/** The answers and clues that some sources give, once layered and filtered. */
export interface WordBank {
  /** Each once, sorted by code unit. */
  readonly answers: readonly string[]
  /** Beside `answers`, from 0 to 100. A fair, ordinary word has 50, and a more familiar one has more. */
  readonly scores: readonly number[]
  /** Undefined for an answer that is not in the bank. */
  scoreOf(answer: string): number | undefined
  /** Best first: clue banks, then lists, then the default clues, which are there even without the default list. */
  cluesFor(answer: string): readonly string[]
  /** The same for forms of one word, such as EAT, EATS and ATE. */
  familyOf(answer: string): string
  /** The rows of users' files that could not be used. `source` is the hash of the file. */
  readonly rejected: readonly (RejectedRow & { readonly source: string })[]
  /** What else there is to say of those files. */
  readonly notes: readonly { readonly source: string; readonly note: Message }[]
  /** Changes whenever the answers, scores or clues may have. */
  readonly hash: string
}

const FAIR_SCORE = 50
const WORDS_PER_YIELD = 5000
const BANKS_KEPT = 4

const banks = new WeakMap<Assets, Map<string, WordBank>>()

export function* loadWords(sources: WordSources, assets: Assets): Work<WordBank> {
  const cache = banks.get(assets) ?? new Map<string, WordBank>()
  banks.set(assets, cache)
  const hash = hashOfWords(sources, assets)
  const bank = cache.get(hash) ?? (yield* assemble(sources, assets, hash))
  cache.delete(hash)
  cache.set(hash, bank)
  for (const stale of [...cache.keys()].slice(0, -BANKS_KEPT)) cache.delete(stale)
  return bank
}

/** The `hash` of the bank that these sources give, without reading users' files. */
export function hashOfWords(sources: WordSources, assets: Assets): string {
  const { useDefault, lists, blocked, clueBanks, minScore = 0 } = sources
  return hashValue({ shipped: DefaultList.of(assets).hash, useDefault, lists, blocked, clueBanks, minScore })
}

function* assemble(sources: WordSources, assets: Assets, hash: string): Work<WordBank> {
  const shipped = DefaultList.of(assets)
  const rejected: (RejectedRow & { source: string })[] = []
  const notes: { source: string; note: Message }[] = []
  function* read(files: readonly string[], role: ListRole): Work<ListedWord[]> {
    let words: ListedWord[] = []
    for (const source of files) {
      const list = yield* readWordList(assets.attached(source), role)
      for (const row of list.rejected) rejected.push({ ...row, source })
      for (const note of list.notes ?? []) notes.push({ source, note })
      words = words.concat(list.words)
    }
    return words
  }
  const listed = yield* read(sources.lists, 'list')
  const blocked = new Set<string>()
  yield* visitEach(yield* read(sources.blocked, 'blocked'), ({ answer }) => blocked.add(answer))
  const clues = yield* collectClues((yield* read(sources.clueBanks, 'clueBank')).concat(listed))

  const all = yield* layer(sources.useDefault ? shipped : { answers: [], scores: [] }, listed)
  const { answers, scores } = yield* sift(all, sources.minScore ?? 0, blocked)

  // A word that the default list lacks joins a family only by a plural or verb ending on a word that exists.
  function familyOf(answer: string): string {
    const known = shipped.familyOf(answer)
    if (known !== undefined) return known
    const stem = inflectionStems(answer).find(
      (each) => indexIn(all.answers, each) >= 0 || shipped.familyOf(each),
    )
    return stem === undefined ? answer : familyOf(stem)
  }
  return {
    answers,
    scores,
    rejected,
    notes,
    hash,
    familyOf,
    scoreOf: (answer) => scores[indexIn(answers, answer)],
    cluesFor: (answer) => [...new Set([...(clues.get(answer) ?? []), ...shipped.cluesFor(answer)])],
  }
}

type Scored = Pick<WordBank, 'answers' | 'scores'>

function* layer(base: Scored, listed: readonly ListedWord[]): Work<Scored> {
  if (listed.length === 0) return base
  // The sort is stable, so each answer's rows stay in the order of the files.
  const rows = yield* sorted(listed, (a, b) => (a.answer < b.answer ? -1 : Number(a.answer > b.answer)))
  yield rows.length
  const answers: string[] = []
  const scores: number[] = []
  let next = 0
  const copyBase = (): void => {
    answers.push(base.answers[next])
    scores.push(base.scores[next++])
  }
  let stated: number | undefined
  for (let index = 0; index < rows.length; index++) {
    if (index % WORDS_PER_YIELD === 0) yield WORDS_PER_YIELD
    const { answer, score } = rows[index]
    stated = score ?? stated
    if (rows.at(index + 1)?.answer === answer) continue
    while (next < base.answers.length && base.answers[next] < answer) copyBase()
    const shipped = base.answers.at(next) === answer ? base.scores[next++] : 0
    answers.push(answer)
    scores.push(stated ?? Math.max(FAIR_SCORE, shipped))
    stated = undefined
  }
  while (next < base.answers.length) copyBase()
  return { answers, scores }
}

function* sift(all: Scored, minScore: number, blocked: ReadonlySet<string>): Work<Scored> {
  if (minScore === 0 && blocked.size === 0) return all
  const answers: string[] = []
  const scores: number[] = []
  yield* visitEach(all.answers, (answer, index) => {
    if (all.scores[index] < minScore || blocked.has(answer)) return
    answers.push(answer)
    scores.push(all.scores[index])
  })
  return { answers, scores }
}

function* collectClues(words: readonly ListedWord[]): Work<Map<string, string[]>> {
  const clues = new Map<string, string[]>()
  for (let index = 0; index < words.length; index++) {
    const { answer, clue } = words[index]
    if (clue !== undefined && !clues.get(answer)?.push(clue)) clues.set(answer, [clue])
    if (index % WORDS_PER_YIELD === 0) yield WORDS_PER_YIELD
  }
  return clues
}
