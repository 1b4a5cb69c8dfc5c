import { spawnSync } from 'node:child_process'
import type { Assets } from '@/core/assets'
import { DIFFICULTIES, type Difficulty } from '@/core/difficulty'
import { generate } from '@/core/generation'
import { outcomeOf } from '@/core/logic'
import { finish } from '@/core/work'
import { zebra } from '@/kinds/zebra'
import { countSolutions } from '@/kinds/zebra/engine/count'
import { explainRiddle } from '@/kinds/zebra/engine/explain'
import { entitiesOf, type Riddle, type Statement } from '@/kinds/zebra/rules/model'
import { amountOf, entitiesIn, type AtomType } from '@/kinds/zebra/rules/relations'
import { report, timeEach, TIMING_HEADERS, timingCells, type Suite } from '../measure'

/** How many riddles are made per level at each size. */
const RUNS = new Map([
  [6, 100],
  [8, 25],
  [10, 8],
])
const WARM_UP = 40
const PEER_RUNS = 40

const noAssets: Assets = { bundled: () => new Uint8Array(), attached: () => '' }

// Usage: npm run bench -- zebra [SIZE…]
export const suite: Suite = (args) => {
  const riddles = Array.from({ length: 4 * WARM_UP }, (_, index) =>
    make(6, DIFFICULTIES[index % 4], 'warm-up', index),
  )
  reportAnalysis(riddles)
  const sizes = [...RUNS].filter(([size]) => args.length === 0 || args.includes(String(size)))
  const rows = sizes.flatMap(([size, runs]) =>
    DIFFICULTIES.map((level) => {
      const indexes = Array.from({ length: runs }, (_, index) => index)
      const timing = timeEach(indexes, 0, (index) => make(size, level, 'bench', index))
      return [`${size}×${size}`, level, String(runs), ...timingCells(timing)]
    }),
  )
  report('Riddles: generate, word and prove one', [['size', 'level', 'runs', ...TIMING_HEADERS], ...rows])
}

function make(size: number, difficulty: Difficulty, seed: string, index: number): Riddle {
  const params = zebra.schemas.params.parse({ positions: size, categories: size, difficulty })
  const generation = finish(generate(zebra, { params, seed, index }, noAssets))
  if (generation.type === 'refused') throw new Error(`No ${difficulty} ${size}×${size} was made`)
  // Parsing it again is a small part of the time, and gives it its type.
  return zebra.schemas.puzzle.parse(generation.entry.puzzle)
}

function reportAnalysis(riddles: readonly Riddle[]): void {
  const repeated = Array.from({ length: 10 }, () => riddles).flat()
  const count = timeEach(repeated, repeated.length, (riddle) => {
    if (outcomeOf(finish(countSolutions(riddle, 2))) !== 'unique') throw new Error('A riddle was miscounted')
  })
  const explain = timeEach(riddles, WARM_UP, (riddle) => finish(explainRiddle(riddle)))
  const rows = [
    ['count to two', ...timingCells(count), '1'],
    ['explain', ...timingCells(explain), ''],
  ]
  const installed = !spawnSync('clingo', ['--version']).error
  if (installed) {
    const startUp = timeEach(new Array<string>(PEER_RUNS).fill(''), 2, clingo)
    const whole = timeEach(riddles.slice(0, PEER_RUNS).map(programOf), 2, clingo)
    const net = whole.p50 - startUp.p50
    rows.push(
      ['clingo, the command', ...timingCells(whole), (whole.p50 / count.p50).toFixed(0)],
      ['clingo, less start-up', net.toFixed(1), '', '', (net / count.p50).toFixed(0)],
    )
  }
  report('Riddles: analyse a 6×6', [['work', ...TIMING_HEADERS, '× our count'], ...rows])
  if (!installed) console.log('clingo (Debian: gringo) is not installed, so there is no ratio.')
}

function clingo(input: string): void {
  const { stdout } = spawnSync('clingo', ['--models=2', '--quiet'], { input, encoding: 'utf8' })
  if (!/^Models +: 1$/m.test(stdout)) throw new Error(`clingo does not find exactly one solution:\n${stdout}`)
}

/** Over the positions A, B and C, the amount K and the size n. */
const CONDITIONS: Readonly<Record<AtomType, string>> = {
  same: 'A = B',
  different: 'A != B',
  at: 'A = K',
  'not-at': 'A != K',
  adjacent: '|A - B| = 1',
  'not-adjacent': '|A - B| != 1',
  'immediately-left': 'A + 1 = B',
  before: 'A < B',
  distance: '|A - B| = K',
  offset: 'B - A = K',
  between: '(A - B) * (A - C) < 0',
  'at-end': '(A - 1) * (A - n) = 0',
  parity: 'A \\ 2 = K',
}

function programOf({ positions, categories, clues }: Riddle): string {
  const entities = entitiesOf(categories)
  const rules = [
    `#const n = ${positions}.`,
    `1 { at(E, 1..n) } 1 :- E = 0..${entities.length - 1}.`,
    `:- P = 1..n, G = 0..${categories.length - 1}, not 1 { at(G * n + (0..n - 1), P) } 1.`,
  ]
  const define = (statement: Statement): string => {
    const body = bodyOf(statement)
    const head = `holds${rules.length}`
    rules.push(`${head} :- ${body}.`)
    return head
  }
  const bodyOf = (statement: Statement): string => {
    if ('clue' in statement) return `not ${define(statement.clue)}`
    if ('of' in statement) {
      const bound = { all: `= ${statement.of.length}`, any: '>= 1', one: '= 1' }[statement.type]
      return `{ ${statement.of.map(define).join('; ')} } ${bound}`
    }
    const places = entitiesIn(statement).map(
      (entity, index) => `at(${entities.indexOf(entity)}, ${'ABC'[index]})`,
    )
    return [...places, CONDITIONS[statement.type].replace('K', String(amountOf(statement)))].join(', ')
  }
  for (const head of clues.map(define)) rules.push(`:- not ${head}.`)
  return rules.join('\n')
}
