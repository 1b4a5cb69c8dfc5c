import type { Candidate } from '@/core/gates'
import { isImpossible, stepsBehind } from '@/core/kind/logic'
import { stuckHint, type Hint, type HintTier } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { deduce } from '../engine/deduce'
import { WHILE_AMBIGUOUS } from '../engine/explain'
import { FactWords, otherSide, type Side } from '../narration/fact-words'
import type { Riddle, RiddleSolution } from '../rules/model'
import { narrate, narrateUpTo } from '../narration'
import type { Fact, RiddleStep } from '../rules/trace'
import { glanceAt, mistakeHint } from './mistake-hint'
import { placeOfClue, placeOfHeading } from './places'
import { PlayerMarkGrid } from './mark-grid'
import { keyOf, type Marking, type RiddleMove, type RiddleState } from './state'
import { placesIn } from './truth'

/** Easy steps that make no more marks than this on their way to a yes are told with it, as one hint. */
const FEW_MARKS = 5
const EASY_TIER = 2

export function* hint(
  candidate: Candidate<Riddle, RiddleSolution>,
  state: RiddleState,
  t: Translate,
): Work<Hint<RiddleMove> | undefined> {
  const { puzzle, solution } = candidate
  const markGrid = new PlayerMarkGrid(puzzle, state)
  if (markGrid.status === 'solved') return undefined
  const mistake = yield* mistakeHint(candidate, markGrid, t)
  if (mistake) return mistake
  if (!solution && (yield* isImpossible(glanceAt(puzzle)))) return stuckHint(t('zebra-hint-no-solution'))

  const marks = [...markGrid.own, ...markGrid.joins].map((marking) => markGrid.factOf(marking))
  const { end, steps } = yield* deduce(puzzle, { ...(!solution && WHILE_AMBIGUOUS), marks, untilYes: true })
  if (end === 'contradiction') return stuckHint(t('zebra-hint-contradiction'))
  const teller = new Teller(puzzle, markGrid, t)
  const goal = steps.at(-1)?.effects.find(({ holds }) => holds)
  if (goal) {
    // Only the crosses that the next yes rests on are worth the player's while.
    const chain = stepsBehind(steps, steps.length - 1).map((index) => steps[index])
    const leadUp = chain.slice(0, -1).flatMap(({ effects }) => effects)
    const isShort = leadUp.length <= FEW_MARKS && chain.every(({ tier }) => tier <= EASY_TIER)
    return teller.steps(isShort ? chain : chain.slice(0, 1), goal)
  }
  if (steps.length > 0) return teller.steps(steps.slice(0, 1))
  return solution ? teller.trial(solution) : stuckHint(t('zebra-hint-stuck'))
}

class Teller {
  private readonly words: FactWords

  constructor(
    private readonly riddle: Riddle,
    private readonly markGrid: PlayerMarkGrid,
    private readonly t: Translate,
  ) {
    this.words = new FactWords(riddle, t)
  }

  /** `goal` is the yes that they lead to, at once or in the end. */
  steps(steps: readonly RiddleStep[], goal?: Fact): Hint<RiddleMove> {
    const { riddle, markGrid, words, t } = this
    const last = steps[steps.length - 1]
    const { technique } = steps.reduce((a, b) => (a.tier >= b.tier ? a : b))
    const clues = [...new Set(steps.flatMap((step) => step.clues))].sort((a, b) => a - b)
    const yes = last.effects.find(({ holds }) => holds)
    const subject = subjectOf(yes ?? last.effects[0], last)
    const item = words.name(subject)
    const heading = placeOfHeading(markGrid.headingOf(subject))
    const area = clues.length > 0 ? clues.map(placeOfClue) : [heading]

    const numbers = words.list(
      'and',
      clues.map((clue) => String(clue + 1)),
    )
    const term = { name: t(`zebra-term-${technique}`), meaning: t(`zebra-term-${technique}-meaning`) }
    const outlook = yes
      ? t('zebra-hint-settles', this.matchArgs(yes, subject))
      : t('zebra-hint-crosses', { item, count: last.effects.length })
    const onward = !yes && goal ? [t('zebra-hint-onward', { item: words.name(goal.a) })] : []
    const conclusion = yes
      ? t('zebra-hint-so-match', this.matchArgs(yes, subject))
      : t('zebra-hint-so-crosses', { item })
    const reasoning = [
      ...narrate(riddle, { steps: steps.slice(0, -1) }, t),
      narrateUpTo(riddle, last, conclusion, t),
    ]
    const premises = steps.flatMap(({ reads }) => reads).map((fact) => keyOf(markGrid.cellOf(fact)))
    // Crosses that only led up to a yes are made with it, but the yes is the news.
    const news = yes ? last.effects : steps.flatMap(({ effects }) => effects)
    return {
      type: 'step',
      tiers: [
        { lines: [t('zebra-hint-where', { count: clues.length, clues: numbers, item })], places: area },
        {
          lines: [t('zebra-hint-technique', term), outlook, ...onward],
          places: [...new Set([...area, heading])],
        },
        { lines: reasoning, places: [...new Set([...area, ...premises])] },
        this.value(news),
      ],
      move: this.move(steps.flatMap(({ effects }) => effects)),
    }
  }

  /** For a draft that has one solution, and no way to it that the deducer knows. */
  trial(solution: RiddleSolution): Hint<RiddleMove> {
    const { markGrid } = this
    const places = placesIn(this.riddle, solution)
    const row = places.findIndex((_, heading) => markGrid.partnerIn(0, heading) === undefined)
    const fact = markGrid.factOf({ cell: [row, places[row]], mark: 'yes' })
    const lines = [this.t('zebra-hint-beyond', { item: this.words.name(fact.a) })]
    return {
      type: 'step',
      tiers: [{ lines, places: [placeOfHeading(row)] }, this.value([fact])],
      move: this.move([fact]),
    }
  }

  private matchArgs(fact: Fact, subject: Side): Record<'item' | 'group' | 'category', string> {
    const { markGrid, riddle } = this
    const group = markGrid.groupOf(markGrid.headingOf(subject === fact.a ? otherSide(fact) : fact.a))
    const category = group === 0 ? riddle.axis?.name : riddle.categories[group - 1].name
    return {
      item: this.words.name(subject),
      group: category === undefined ? 'position' : 'named',
      category: category ?? '',
    }
  }

  private value(facts: readonly Fact[]): HintTier {
    return {
      lines: [this.t('zebra-hint-value', { facts: this.words.facts(facts) })],
      places: facts.map((fact) => keyOf(this.markGrid.cellOf(fact))),
    }
  }

  private move(facts: readonly Fact[]): RiddleMove {
    const marks = facts.map((fact): Marking => ({
      cell: this.markGrid.cellOf(fact),
      mark: fact.holds ? 'yes' : 'no',
    }))
    return { type: 'mark', marks }
  }
}

/** The side of a mark that may be named before the other: the one that a person would be looking at. */
function subjectOf(fact: Fact, { focus, clues }: RiddleStep): Side {
  const other = otherSide(fact)
  return clues.length === 0 && focus.includes(other) && !focus.includes(fact.a) ? other : fact.a
}
