// Usage: npm run bench -- grading --graded FILE, where FILE is JSON Lines of riddles with a publisher's `level`.

import { readFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { Random } from '@/core/generation/random'
import { finish } from '@/core/work'
import { explainRiddle } from '@/kinds/zebra/engine/explain'
import { riddleSchema } from '@/kinds/zebra/rules/schema'
import { report, type Suite } from '../measure'

const LEVELS = ['easy', 'medium', 'hard'] as const
const FOLDS = 5
const REPEATS = 20
const recordSchema = z.object({ puzzle: riddleSchema, level: z.enum(LEVELS) })

interface Row {
  readonly level: number
  readonly score: number
  readonly rank: number
  /** Every signal that the score could have been made of, each from 0 to 1. */
  readonly candidates: readonly number[]
}

function rowOf(line: string): Row {
  const { puzzle, level } = recordSchema.parse(JSON.parse(line))
  const { score, signals } = finish(explainRiddle(puzzle))
  const saturating = (value: number, half: number): number => value / (value + half)
  const candidates = [
    signals.alternatives / 100,
    saturating(signals.advanced, 2),
    1 - saturating(signals.moves, 4),
    saturating(signals.stalls, 10),
    signals.openness / 100,
    signals.depth / signals.steps,
    1 - signals.direct / signals.steps,
    saturating(signals.branches, 2),
  ]
  return { level: LEVELS.indexOf(level), score, rank: Math.floor(score / 10), candidates }
}

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length

function centredRanks(values: readonly number[]): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  return values.map((value) => (sorted.indexOf(value) + sorted.lastIndexOf(value) - (values.length - 1)) / 2)
}

function spearman(rows: readonly Row[], scoreOf: (row: Row) => number): number {
  const [x, y] = [centredRanks(rows.map(scoreOf)), centredRanks(rows.map(({ level }) => level))]
  const product = (a: number[], b: number[]): number => mean(a.map((value, index) => value * b[index]))
  return product(x, y) / Math.sqrt(product(x, x) * product(y, y))
}

/** Each fold is scored with the three signals that did best on the other folds. */
function crossValidated(rows: readonly Row[]): number {
  const signals = [...rows[0].candidates.keys()]
  const triples = signals.flatMap((a) =>
    signals.slice(a + 1).flatMap((b) => signals.slice(b + 1).map((c) => [a, b, c])),
  )
  const scorers = triples.map(
    (triple) => (row: Row) => row.rank + 0.99 * mean(triple.map((at) => row.candidates[at])),
  )
  const results = Array.from({ length: REPEATS }, (_, repeat) => {
    // Sorted by level, so that dealing them out gives each fold its share of every level.
    const dealt = new Random('folds', repeat).shuffled(rows).sort((a, b) => a.level - b.level)
    return Array.from({ length: FOLDS }, (_fold, fold) => {
      const training = dealt.filter((_row, index) => index % FOLDS !== fold)
      const fits = scorers.map((scorer) => spearman(training, scorer))
      const heldOut = dealt.filter((_row, index) => index % FOLDS === fold)
      return spearman(heldOut, scorers[fits.indexOf(Math.max(...fits))])
    })
  })
  return mean(results.flat())
}

export const suite: Suite = (args) => {
  const { graded } = parseArgs({
    args: [...args],
    options: { graded: { type: 'string' } },
    strict: false,
  }).values
  if (typeof graded !== 'string') {
    console.log('\nGrading: give --graded FILE to compare the score with a publisher’s levels.')
    return
  }
  const rows = readFileSync(graded, 'utf8').trim().split('\n').map(rowOf)
  report(`The score against the levels of ${rows.length} riddles`, [
    ['Measure', 'Spearman'],
    ['The rank alone', spearman(rows, ({ rank }) => rank).toFixed(3)],
    ['The score', spearman(rows, ({ score }) => score).toFixed(3)],
    [`Signals chosen afresh, ${REPEATS} × ${FOLDS} folds`, crossValidated(rows).toFixed(3)],
  ])
}
