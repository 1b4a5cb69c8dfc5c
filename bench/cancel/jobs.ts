import { readFileSync } from 'node:fs'
import { advance, startGame } from '@/core/play/game'
import type { Generated } from '@/core/generation'
import type { Kind } from '@/core/kind'
import { coreCatalog } from '@/core/locales'
import { Random } from '@/core/generation/random'
import { saveOf } from '@/core/play/saved-game'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { writeBundle } from '@/documents/bundle'
import { playOf } from '@/documents/played/save'
import type { TaskRequest } from '@/jobs/protocol'
import { kinds } from '@/kinds'
import { crossword } from '@/kinds/crossword'
import { BLOCK, WHITE } from '@/kinds/crossword/rules/model'
import { readGrid } from '@/kinds/crossword/rules/grid-text'
import { math } from '@/kinds/math'
import { holdsNumber } from '@/kinds/math/rules/draft'
import { zebra } from '@/kinds/zebra'
import { readResource } from '@/node/resources'
import { draftFor, puzzleFor } from '../puzzles'

export interface Job extends TaskRequest {
  /** What it works on. */
  readonly subject: string
  /** How long it may run, if it has stages that a short run would not reach. */
  readonly seconds?: number
}

/** `attach` gives the engine a text, and gives the name to ask for it by. */
export type Jobs = (attach: (text: string) => string) => Job[]

const LARGE_LIST = 500_000
const LARGE_TABLE = 100_000
const BOOK_PUZZLES = 120
const RUN_TO_THE_END = ['survey', 'prepare', 'inspectList', 'book', 'pdf', 'sheets']

function jobs(kind: string, subject: string, inputs: Readonly<Record<string, unknown>>): Job[] {
  return Object.entries(inputs).map(([task, input]) => ({
    kind,
    task,
    subject,
    input,
    seconds: RUN_TO_THE_END.includes(task) ? 30 : undefined,
  }))
}

/** The tasks that make, check and replay a puzzle, which every kind has. */
function commonJobs(kind: Kind, subject: string, settings: object): Job[] {
  const entry = puzzleFor(kind, settings)
  const order = { params: settings, seed: 'cancel', index: 0, avoid: [] }
  return jobs(kind.id, subject, {
    generate: order,
    selftest: order,
    draw: order,
    attempt: { ...order, attempt: 0 },
    gates: entry,
    verify: entry,
    verifyRemade: entry,
    borrow: { entry, source: 'bench' },
    rebuild: entry.recipe,
    audit: playedByHints(kind, entry),
  })
}

function playedByHints(kind: Kind, { id, puzzle, solution }: Generated): unknown {
  const t = createTranslator('en', [coreCatalog, kind.catalog])
  const play = playOf(kind)
  let game = startGame(play, { puzzle, solution })
  for (let moves = 0; moves < 60; moves++) {
    const hint = finish(play.hint(game.candidate, game.state, t))
    if (hint) game = advance(game, { type: 'move', move: hint.move, at: moves })
  }
  return { ...saveOf(game, { id }, { locale: 'en', elapsed: 60, linear: false }), solution }
}

function logicJobs(kind: Kind, subject: string, draft: unknown, own: Record<string, unknown>): Job[] {
  const puzzle = kind.compile(draft).candidate?.puzzle
  return [
    ...jobs(kind.id, subject, {
      count: { puzzle, limit: 1_000_000 },
      explain: { puzzle },
      conflict: { draft },
      repairs: { draft },
      adjustments: { draft, direction: 'harder' },
      reach: { draft, level: 'easy' },
      ...own,
    }),
    ...jobs(kind.id, subject, { adjustments: { draft, direction: 'easier' } }),
  ]
}

export const riddleJobs: Jobs = () => {
  const settings = { positions: 10, categories: 10, difficulty: 'expert' }
  const riddle = zebra.schemas.puzzle.parse(puzzleFor(zebra, settings).puzzle)
  const { clues, categories } = riddle
  const [first, second] = categories[0].items
  const draftWith = (count: number): { text: string } =>
    zebra.toDraft({ puzzle: { ...riddle, clues: clues.slice(0, count) } })
  const drafts = {
    '10×10 Expert': draftFor(zebra, settings),
    '10×10, ambiguous': draftWith(clues.length - 8),
    '10×10, no clues': draftWith(0),
    '10×10, impossible': { text: `${draftWith(clues.length).text}\n${first} at 1\n${second} at 2\n` },
  }
  const unreachable = { ...settings, difficulty: 'easy', mix: { 'not-adjacent': 9, before: 1 } }
  return [
    ...commonJobs(zebra, '10×10 Expert', settings),
    ...jobs(zebra.id, '10×10, a hopeless mix', {
      generate: { params: unreachable, seed: 'cancel', index: 0 },
    }),
    ...Object.entries(drafts).flatMap(([subject, draft]) =>
      logicJobs(zebra, subject, draft, { worth: draft, certain: draft }),
    ),
  ]
}

export const boardJobs: Jobs = () => {
  const settings = { size: 11, difficulty: 'expert' }
  const lattice = draftFor(math, settings)
  const sparse = draftFor(math, { ...settings, layout: 'sparse' })
  const withNumbers = (draft: typeof lattice, change: (value: number) => object): unknown => ({
    ...draft,
    cells: draft.cells.map((line) =>
      line.map((cell) => (holdsNumber(cell) ? { ...cell, ...change(cell.value ?? 0) } : cell)),
    ),
  })
  const blank = (): object => ({ type: 'hole' })
  const drafts = {
    '11×11 Expert': lattice,
    '11×11 with a bank': sparse,
    '11×11, blank': withNumbers(lattice, blank),
    '11×11, blank, to 999': withNumbers({ ...lattice, range: { min: 0, max: 999 } }, blank),
    '11×11, blank, with a bank': withNumbers(sparse, blank),
    '11×11, impossible': withNumbers(lattice, (value) => ({ value: value + 1 })),
  }
  return [
    ...commonJobs(math, '11×11 Expert', settings),
    ...Object.entries(drafts).flatMap(([subject, draft]) =>
      logicJobs(math, subject, draft, {
        digMap: { draft },
        worth: { draft },
        certain: { draft },
        digAgain: { draft, params: settings, seed: 'cancel' },
      }),
    ),
  ]
}

export const crosswordJobs: Jobs = (attach) => {
  const random = new Random('words')
  const word = (): string =>
    Array.from({ length: 3 + random.below(13) }, () => 'EEETTAAOOIINNSSHRDLUCMPGBY'[random.below(26)]).join(
      '',
    )
  const lines = (count: number, line: () => string): string => Array.from({ length: count }, line).join('\n')
  const list = attach(lines(LARGE_LIST, () => `${word()};${random.below(100)}`))
  const table = attach(lines(LARGE_TABLE, () => `${word().toLowerCase()},A clue for ${word()}`))
  const shipped =
    new TextDecoder().decode(readResource('words/english.words.txt')).match(/^[A-Z]{4,10}(?=;)/gm) ?? []
  const vocabulary = (count: number): object => ({
    text: lines(count, () => shipped[random.below(shipped.length)]),
    seed: 'cancel',
  })
  const gridJobs = (subject: string, grid: unknown, words: object): Job[] => {
    const job = { grid, words, seed: 'cancel' }
    // As in the studio, the first job finds the word list still to be loaded and indexed.
    return jobs(crossword.id, subject, {
      survey: job,
      prepare: job,
      countWords: job,
      describeAnswers: { words, answers: shipped.slice(0, 80) },
      lookUp: { words, pattern: '*E*', limit: 2000 },
      suggest: { ...job, cell: [7, 7], direction: 'across', limit: 2000 },
      fill: { ...job, quality: 'best' },
      fillAttempt: { ...job, attempt: { index: 1 } },
    })
  }
  const stored = (name: string): unknown => readGrid(readFileSync(`bench/grids/${name}.txt`, 'utf8'))
  const open = Array.from({ length: 50 }, (_, row) =>
    Array.from({ length: 50 }, (_, column) => ((row * 2 + column) % 7 === 1 ? BLOCK : WHITE)),
  )
  return [
    ...gridJobs('a hard 15×15', stored('hard-01'), {}),
    ...gridJobs('21×21', stored('big-01'), {}),
    ...gridJobs('50×50', open, {}),
    ...gridJobs('500,000 words', stored('hard-01'), { lists: [list] }),
    ...jobs(crossword.id, '500,000 words', { inspectList: { hash: list, role: 'list' } }),
    ...jobs(crossword.id, '100,000 clues', {
      inspectList: { hash: table, role: 'clueBank' },
      prepare: { words: { clueBanks: [table], blocked: [table] } },
    }),
    ...commonJobs(crossword, '15×15', {}),
    ...jobs(crossword.id, '21×21', {
      pattern: { size: 21, seed: 'cancel', theme: ['THUNDERSTORM', 'SILVERLINING'] },
    }),
    ...[20, 200].flatMap((count) =>
      jobs(crossword.id, `${count} words`, {
        previewVocabulary: vocabulary(count),
        layOutVocabulary: vocabulary(count),
      }),
    ),
  ]
}

export const printJobs: Jobs = (attach) => {
  const settings = [{ positions: 6, categories: 6 }, { size: 11 }, {}]
  const entries = Array.from({ length: BOOK_PUZZLES }, (_, index) =>
    puzzleFor(kinds[index % 3], settings[index % 3], index),
  )
  const request = { source: attach(writeBundle(kinds, entries)), header: {}, options: {}, locale: 'en' }
  return jobs('publish', `${BOOK_PUZZLES} puzzles`, {
    prove: request,
    book: request,
    page: { request, page: 6 },
    make: { ...request, target: 'pdf' },
    pictures: request,
    picture: { request, index: 2 },
  })
}
