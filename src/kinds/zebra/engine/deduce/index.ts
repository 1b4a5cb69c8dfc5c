import type { Work } from '@/core/work'
import { entitiesOf, type Entity, type Riddle, type RiddleSolution } from '../../rules/model'
import type { Answer, Fact, RiddleExplanation, RiddleStep } from '../../rules/trace'
import { canonicalOf, type Canonical } from '../canonical'
import { modelOf, solutionAt } from '../terms'
import type { Mark } from './matrix'
import { Names } from './names'
import { AT_START } from './notebook'
import { gradeOf, hardestTier, measuresOf, rankOf, scoreOf, signalsOf } from './rating'
import { solve, type Limits, type Log } from './solve'
import { WHAT_IF } from './what-if'

export interface DeduceOptions extends Limits {
  /** Marks to start from, such as a player's. They are believed, and no step is their premise. */
  readonly marks?: readonly Fact[]
}

export function* deduce(
  riddle: Riddle,
  options: DeduceOptions = {},
  canonical: Canonical = canonicalOf(modelOf(riddle)),
): Work<RiddleExplanation> {
  const names = new Names(riddle, canonical)
  const start = (options.marks ?? []).map((fact) => names.markOf(fact))
  const log = yield* solve(canonical.model, start, options)
  const steps = stepsOf(log, names, canonical.clues)
  const measures = measuresOf(steps, canonical.entities.length, log.alternatives)
  const tier = hardestTier(steps)
  const rank = rankOf(tier, log.alternatives, canonical.entities.length)
  return {
    end: log.end,
    grade: log.end === 'solved' ? gradeOf(rank) : null,
    score: scoreOf(rank, measures),
    guessing: tier >= WHAT_IF.tier,
    signals: signalsOf(measures),
    steps,
    answers: answersIn(riddle, steps),
  }
}

function stepsOf({ entries, notebook }: Log, names: Names, clueIndexes: readonly number[]): RiddleStep[] {
  const facts = (marks: readonly Mark[]): Fact[] => marks.map((mark) => names.factOf(mark))
  const clues = (read: readonly number[]): number[] => ascendingSet(read.map((clue) => clueIndexes[clue]))
  const steps: RiddleStep[] = []
  for (const { technique, moves, inference, assumed, chain } of entries) {
    const authors = inference.grounds.map((mark) => notebook.authorOf(mark))
    const premises = ascendingSet(authors.filter((author) => author !== AT_START))
    const step: RiddleStep = {
      technique: technique.name,
      tier: technique.tier,
      premises,
      depth: 1 + premises.reduce((depth, premise) => Math.max(depth, steps[premise].depth), 0),
      moves,
      stall: technique.tier > 1,
      clues: clues(inference.clues),
      because: facts(inference.grounds),
      reads: facts(inference.reads),
      effects: facts(inference.marks),
      focus: inference.focus
        .filter((node, index, all) => all.indexOf(node) === index)
        .map((node) => names.nameOf(node)),
    }
    if (inference.contradiction) steps.push({ ...step, contradiction: true })
    else if (assumed === undefined) steps.push(step)
    else {
      const links = chain?.map((link) => ({ clues: clues(link.clues), effects: facts(link.marks) }))
      steps.push({ ...step, assumed: names.factOf(assumed), ...(links && { chain: links }) })
    }
  }
  return steps
}

function ascendingSet(numbers: number[]): number[] {
  if (numbers.length < 2) return numbers
  return numbers.filter((number, index) => numbers.indexOf(number) === index).sort((a, b) => a - b)
}

/** The questions that the steps settle, in the order asked. */
function answersIn({ categories, questions = [] }: Riddle, steps: readonly RiddleStep[]): Answer[] {
  const people = new Set(entitiesOf(categories.slice(0, 1)))
  const answers = new Map<Entity, Answer>()
  steps.forEach(({ effects }, step) => {
    for (const fact of effects) {
      if (!fact.holds || !people.has(fact.a)) continue
      if ('b' in fact) answers.set(fact.b, { question: fact.b, step, answer: fact.a })
      else answers.set(fact.a, { question: fact.a, step, answer: fact.position })
    }
  })
  return questions.flatMap((question) => answers.get(question) ?? [])
}

/** The solution that the steps of a solved explanation arrive at. */
export function deducedSolution(riddle: Riddle, steps: readonly RiddleStep[]): RiddleSolution {
  const places = new Map<Entity, number>()
  for (const { effects } of steps) {
    for (const fact of effects) if (fact.holds && 'position' in fact) places.set(fact.a, fact.position - 1)
  }
  return solutionAt(
    riddle,
    entitiesOf(riddle.categories).map((entity) => places.get(entity) ?? 0),
  )
}
