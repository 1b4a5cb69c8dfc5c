import type { Work } from '@/core/work'
import type { Model } from '../terms'
import { nextMove } from './choose'
import { ClueList, readClue } from './clue'
import { isYes, Matrix, opposite, type Mark } from './matrix'
import { AT_START, Notebook, type Inference } from './notebook'
import { alternativesIn } from './rating'
import { NESTED_WHAT_IF, nestedWhatIf, WHAT_IF, whatIf, type Allowance } from './what-if'

const TRIALS = 60_000

/** A step, in nodes and marks. */
interface LoggedStep {
  readonly technique: { readonly name: string; readonly tier: number }
  readonly moves: number
  readonly inference: Inference
  readonly assumed?: Mark
  readonly chain?: readonly Inference[]
}

export interface Log {
  readonly end: 'solved' | 'stalled' | 'contradiction'
  readonly entries: readonly LoggedStep[]
  readonly notebook: Notebook
  /** The share of the clues that offer alternatives. */
  readonly alternatives: number
}

export interface Limits extends Partial<Allowance> {
  /** The hardest tier to use. */
  readonly maxTier?: number
  /** Stops after the first step that makes a yes, as if it had stalled there. */
  readonly untilYes?: boolean
}

/** Makes the easiest move until none is left. */
export function* solve(model: Model, start: readonly Mark[], limits: Limits): Work<Log> {
  const { maxTier = NESTED_WHAT_IF.tier, trials = TRIALS, options = model.size } = limits
  const matrix = Matrix.blank(model.size, model.categories)
  const read = model.terms.map((term) => readClue(term, matrix))
  const clues = new ClueList().add(read)
  const notebook = new Notebook(matrix)
  const spare = matrix.clone()
  const allowance = { trials, options }
  const entries: LoggedStep[] = []
  const log = (end: Log['end']): Log => ({ end, entries, notebook, alternatives: alternativesIn(read) })
  for (const mark of start) {
    if (matrix.has(opposite(mark))) return log('contradiction')
    if (!matrix.has(mark)) notebook.write([mark], AT_START)
  }
  for (;;) {
    const choice = nextMove({ matrix, clues }, maxTier, spare)
    if (!choice && matrix.isSolved()) return log('solved')
    const entry = choice
      ? { technique: choice.technique, moves: choice.moves, inference: notebook.weigh(choice.move) }
      : yield* suppose(notebook, clues, maxTier, allowance)
    if (!entry) return log('stalled')
    notebook.write(entry.inference.marks, entries.length)
    entries.push(entry)
    if (entry.inference.contradiction) return log('contradiction')
    if (limits.untilYes && entry.inference.marks.some(isYes)) return log('stalled')
    yield entry.technique.tier
  }
}

function* suppose(
  notebook: Notebook,
  clues: ClueList,
  maxTier: number,
  allowance: Allowance,
): Work<LoggedStep | undefined> {
  if (maxTier < WHAT_IF.tier) return undefined
  const refutation = yield* whatIf(notebook, clues, allowance)
  if (refutation || maxTier < NESTED_WHAT_IF.tier) return refutation
  return yield* nestedWhatIf(notebook, clues, allowance)
}
