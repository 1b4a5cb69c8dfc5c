import type { Work } from '@/core/work'
import type { Model } from '../terms'
import { nextMove } from './choose'
import { readClue, type ReadClue } from './clue'
import { Matrix, opposite, type Mark } from './matrix'
import { AT_START, Notebook, type Inference } from './notebook'
import { NESTED_WHAT_IF, nestedWhatIf, WHAT_IF, whatIf, type Allowance } from './what-if'

const TRIALS = 60_000

/** A step, in nodes and marks. */
export interface Entry extends Inference {
  readonly technique: { readonly name: string; readonly tier: number }
  readonly moves: number
  readonly premises: readonly number[]
  readonly assumed?: Mark
  readonly chain?: readonly Inference[]
}

export interface Log {
  readonly end: 'solved' | 'stalled' | 'contradiction'
  readonly entries: readonly Entry[]
}

export interface Limits {
  /** The hardest tier to use. */
  readonly maxTier?: number
  /** How many suppositions it may follow in all. */
  readonly trials?: number
}

/** Makes the easiest move until none is left. */
export function* solve(model: Model, start: readonly Mark[], limits: Limits): Work<Log> {
  const { maxTier = NESTED_WHAT_IF.tier, trials = TRIALS } = limits
  const matrix = Matrix.blank(model.size, model.categories)
  const clues = model.terms.map((term) => readClue(term, matrix))
  const notebook = new Notebook(matrix)
  const spare = matrix.clone()
  const allowance = { trials }
  const entries: Entry[] = []
  for (const mark of start) {
    if (matrix.has(opposite(mark))) return { end: 'contradiction', entries }
    if (!matrix.has(mark)) notebook.write([mark], AT_START)
  }
  for (;;) {
    const choice = nextMove({ matrix, clues }, maxTier, spare)
    if (!choice && matrix.isSolved()) return { end: 'solved', entries }
    const step = choice
      ? { ...notebook.weigh(choice.move), technique: choice.technique, moves: choice.moves }
      : yield* suppose(notebook, clues, maxTier, allowance)
    if (!step) return { end: 'stalled', entries }
    const authors = new Set(step.grounds.map((mark) => notebook.authorOf(mark)))
    authors.delete(AT_START)
    notebook.write(step.marks, entries.length)
    entries.push({ ...step, premises: [...authors].sort((a, b) => a - b) })
    if (step.contradiction) return { end: 'contradiction', entries }
    yield step.technique.tier
  }
}

function* suppose(
  notebook: Notebook,
  clues: readonly ReadClue[],
  maxTier: number,
  allowance: Allowance,
): Work<Omit<Entry, 'premises'> | undefined> {
  if (maxTier < WHAT_IF.tier) return undefined
  const refutation = yield* whatIf(notebook, clues, allowance)
  if (refutation || maxTier < NESTED_WHAT_IF.tier) return refutation
  return yield* nestedWhatIf(notebook, clues, allowance)
}
