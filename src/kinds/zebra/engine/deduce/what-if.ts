// The last resort: suppose a yes, and rule it out if it leads to a contradiction.

import { countBits, lowestBit } from '@/core/grid/bits'
import type { Work } from '@/core/work'
import { indexesIn } from '../masks'
import { nextMove } from './choose'
import type { ClueList } from './clue'
import { settle } from './ladder'
import {
  categoryOf,
  highNode,
  lowNode,
  nodeAt,
  opposite,
  POSITIONS,
  yes,
  type Mark,
  type Matrix,
} from './matrix'
import type { Move, Scene } from './move'
import { AT_START, type Inference, type Notebook } from './notebook'

export const WHAT_IF = { name: 'what-if', tier: 6 }
export const NESTED_WHAT_IF = { name: 'nested-what-if', tier: 7 }

/** The hardest tier used in following a supposition. */
const FOLLOWING_TIER = 4
/** The shortest of this many refutations is the one taken. */
const ENOUGH_REFUTATIONS = 6
const UNITS_PER_TRIAL = 10

export interface Refutation {
  readonly inference: Inference
  readonly technique: typeof WHAT_IF
  readonly assumed: Mark
  readonly chain?: readonly Inference[]
  readonly moves: number
}

export interface Allowance {
  /** How many more suppositions may be followed. */
  trials: number
  /** A cell is tried only if its row or its column is down to this many options. */
  readonly options: number
}

/** Tries each open cell, those in the fullest rows first. */
export function* whatIf(
  notebook: Notebook,
  clues: ClueList,
  allowance: Allowance,
): Work<Refutation | undefined> {
  const { matrix } = notebook
  const trial = matrix.clone()
  const refuted: { assumed: Mark; length: number }[] = []
  let waiting = suppositions(matrix, allowance.options)
  while (waiting.length > 0 && refuted.length < ENOUGH_REFUTATIONS && allowance.trials-- > 0) {
    const [assumed] = waiting
    trial.become(matrix).make(assumed)
    const length = settle({ matrix: trial, clues }, FOLLOWING_TIER, matrix.clock)
    if (trial.broken) refuted.push({ assumed, length })
    // What follows from a harmless supposition is harmless too.
    waiting = trial.broken ? waiting.slice(1) : waiting.filter((mark) => !trial.has(mark))
    yield UNITS_PER_TRIAL
  }
  for (const { assumed } of refuted.sort((a, b) => a.length - b.length)) {
    const refutation = yield* spellOut(notebook, clues, assumed)
    if (refutation) return { ...refutation, moves: refuted.length }
  }
  return undefined
}

function suppositions(matrix: Matrix, mostOptions: number): Mark[] {
  const byOptions = Array.from({ length: 2 * matrix.size + 2 }, (): Mark[] => [])
  for (const node of matrix.nodes) {
    if (!matrix.leads(node)) continue
    for (let category = 0; category < categoryOf(node); category++) {
      const row = matrix.row(node, category)
      for (const item of indexesIn(row)) {
        const other = nodeAt(category, item)
        if (!matrix.leads(other)) continue
        const options = Math.min(countBits(row), countBits(matrix.row(other, categoryOf(node))))
        if (options > mostOptions) continue
        byOptions[2 * options + (category === POSITIONS ? 0 : 1)].push(yes(node, other))
      }
    }
  }
  return byOptions.flat()
}

/** Follows a supposition step by step, and keeps the steps that the contradiction rests on. */
function* spellOut(
  notebook: Notebook,
  clues: ClueList,
  assumed: Mark,
): Work<Omit<Refutation, 'moves'> | undefined> {
  const scratch = notebook.fork()
  const steps: Inference[] = []
  scratch.write([assumed], AT_START)
  while (!steps.at(-1)?.contradiction) {
    const choice = nextMove({ matrix: scratch.matrix, clues }, FOLLOWING_TIER)
    if (!choice) return undefined
    const step = scratch.weigh(choice.move)
    scratch.write(step.marks, steps.length)
    steps.push(step)
    yield 1
  }
  const needed = new Set<Mark>()
  const chain: Inference[] = []
  for (const step of steps.toReversed()) {
    const marks = step.marks.filter((mark) => needed.has(mark))
    if (marks.length === 0 && !step.contradiction) continue
    chain.unshift({ ...step, marks })
    for (const ground of step.grounds) needed.add(ground)
  }
  const grounds = [...needed].filter((mark) => mark !== assumed && scratch.authorOf(mark) === AT_START)
  const read = chain.flatMap((step) => step.clues)
  return { technique: WHAT_IF, assumed, chain, inference: denial(assumed, read, grounds) }
}

function denial(assumed: Mark, clues: Iterable<number>, grounds: readonly Mark[]): Inference {
  const focus = [highNode(assumed), lowNode(assumed)]
  return {
    clues: [...clues],
    focus,
    reads: grounds,
    grounds,
    marks: [opposite(assumed)],
    contradiction: false,
  }
}

/** Rules out a position by trying every case beneath it. It cites every mark made so far. */
export function* nestedWhatIf(
  notebook: Notebook,
  clues: ClueList,
  allowance: Allowance,
): Work<Refutation | undefined> {
  const { matrix } = notebook
  const weights = new Array<number>(matrix.width << 4).fill(1)
  for (const { nodes } of [...clues.relations, ...clues.choices]) for (const node of nodes) weights[node]++
  const node = tightest(matrix, weights)
  if (node === undefined) return undefined
  for (const position of indexesIn(matrix.row(node, POSITIONS)).slice(0, 2)) {
    const assumed = yes(node, nodeAt(POSITIONS, position))
    const used = yield* exhaust({ matrix, clues }, assumed, weights, allowance)
    if (!used) continue
    return {
      technique: NESTED_WHAT_IF,
      moves: 1,
      assumed,
      inference: denial(assumed, used, notebook.written()),
    }
  }
  return undefined
}

/** The clues used, if every case ends in a contradiction. */
function* exhaust(
  { matrix, clues }: Scene,
  assumed: Mark,
  weights: number[],
  allowance: Allowance,
): Work<Set<number> | undefined> {
  const used = new Set<number>()
  const note = (move: Move): void => move.clues.forEach((clue) => used.add(clue))
  const cases = [{ from: matrix, mark: assumed }]
  for (let next = cases.pop(); next; next = cases.pop()) {
    if (allowance.trials-- <= 0) return undefined
    const trial = next.from.clone()
    trial.make(next.mark)
    settle({ matrix: trial, clues }, FOLLOWING_TIER, next.from.clock, note)
    yield UNITS_PER_TRIAL
    if (trial.broken) {
      weights[highNode(next.mark)]++
      continue
    }
    const node = tightest(trial, weights)
    if (node === undefined) return undefined
    const mark = yes(node, nodeAt(POSITIONS, lowestBit(trial.row(node, POSITIONS))))
    cases.push({ from: trial, mark: opposite(mark) }, { from: trial, mark })
  }
  return used
}

/** The unplaced entity with the fewest positions for its weight. */
function tightest(matrix: Matrix, weights: readonly number[]): number | undefined {
  let best: number | undefined
  let least = Infinity
  for (const node of matrix.nodes) {
    const options = countBits(matrix.row(node, POSITIONS))
    if (options > 1 && options / weights[node] < least) [best, least] = [node, options / weights[node]]
  }
  return best
}
