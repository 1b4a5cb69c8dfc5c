import type { Work } from '@/core/work'
import { entitiesOf, entityOf, type Entity, type Riddle, type RiddleSolution } from '../../rules/model'
import type { Answer, Fact, RiddleExplanation, RiddleStep } from '../../rules/trace'
import { canonicalOf, type Canonical } from '../canonical'
import { modelOf, solutionAt } from '../terms'
import type { Mark } from './matrix'
import { Names } from './names'
import { gradeOf, hardestTier, scoreOf, signalsOf } from './rating'
import { solve, type Entry, type Limits } from './solve'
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
  const { end, entries } = yield* solve(canonical.model, start, options)
  const steps = stepsOf(entries, names, canonical.clues)
  const tier = hardestTier(steps)
  return {
    end,
    grade: end === 'solved' ? gradeOf(tier) : null,
    score: scoreOf(steps),
    guessing: tier >= WHAT_IF.tier,
    signals: signalsOf(steps, canonical.entities.length),
    steps,
    answers: answersIn(riddle, riddle.questions ?? [], steps),
  }
}

function stepsOf(entries: readonly Entry[], names: Names, clueIndexes: readonly number[]): RiddleStep[] {
  const facts = (marks: readonly Mark[]): Fact[] => marks.map((mark) => names.factOf(mark))
  const clues = (read: readonly number[]): number[] =>
    [...new Set(read)].map((clue) => clueIndexes[clue]).sort((a, b) => a - b)
  const steps: RiddleStep[] = []
  for (const entry of entries) {
    const { technique, premises, assumed, chain } = entry
    steps.push({
      technique: technique.name,
      tier: technique.tier,
      premises,
      depth: 1 + premises.reduce((depth, premise) => Math.max(depth, steps[premise].depth), 0),
      moves: entry.moves,
      stall: technique.tier > 1,
      clues: clues(entry.clues),
      because: facts(entry.grounds),
      effects: facts(entry.marks),
      focus: [...new Set(entry.focus)].map((node) => names.nameOf(node)),
      ...(assumed !== undefined && { assumed: names.factOf(assumed) }),
      ...(chain && {
        chain: chain.map((link) => ({ clues: clues(link.clues), effects: facts(link.marks) })),
      }),
      ...(entry.contradiction && { contradiction: true }),
    })
  }
  return steps
}

/** The questions that the steps settle, in the order asked. */
function answersIn(riddle: Riddle, questions: readonly Entity[], steps: readonly RiddleStep[]): Answer[] {
  const [{ name, items }] = riddle.categories
  const people = new Set(items.map((item) => entityOf(name, item)))
  const answerIn = (fact: Fact, question: Entity): Entity | number | undefined => {
    if (!fact.holds) return undefined
    if ('position' in fact) return fact.a === question && people.has(question) ? fact.position : undefined
    return fact.b === question && people.has(fact.a) ? fact.a : undefined
  }
  return questions.flatMap((question) => {
    for (const [step, { effects }] of steps.entries()) {
      for (const fact of effects) {
        const answer = answerIn(fact, question)
        if (answer !== undefined) return [{ question, step, answer }]
      }
    }
    return []
  })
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
