/** One attempt at a fill: arc consistency, the tightest slot first, backjumping, and seeded restarts. */
import { cellKey, cellsOf } from '@/core/grid/cells'
import { message } from '@/core/messages'
import type { Work } from '@/core/work'
import { nameOf } from '../../rules/entries/entry-name'
import { WHITE, type Grid } from '../../rules/model'
import { scramble } from '../integer-math'
import type { Lexicon } from '../lexicon'
import { Chooser } from './chooser'
import { STEPS_PER_PAUSE, type Domains } from './domains'
import { failureOf, TroubleSpot, type Failure } from './failure'
import { polish } from './polish'
import { Search, type Progress } from './search'
import { openSlots, shortages, type FillJob } from './setup'
import { layoutOf, type Layout } from './slots'

export interface FillOptions extends FillJob {
  readonly seed: number
  /** The most work to spend on finding a fill. */
  readonly budget: number
  /** The work to spend on better words once there is a fill. */
  readonly polish: number
}

export type FillOutcome =
  | {
      readonly status: 'filled'
      readonly grid: Grid
      /** Of the words that were put in; absent if there was nothing to fill. */
      readonly meanScore?: number
      readonly work: number
    }
  | {
      readonly status: 'impossible'
      readonly failure: Failure
      /** The proof used the rule against forms of one word, so `allowRelated` might give a fill. */
      readonly related: boolean
      readonly work: number
    }
  /** The failure is a dead end at the tightest slot, if the search met one. */
  | { readonly status: 'out-of-budget'; readonly failure?: Failure; readonly work: number }

/** What an attempt that found no answer passes on. */
export interface Findings {
  /** The chooser's, by spot. */
  readonly weights: readonly number[]
  /** By spot, the letters that have not been proved impossible. */
  readonly letters: readonly number[]
  /** One of those proofs may rest on the rule against forms of one word. */
  readonly related: boolean
}

/** All that an attempt takes from the attempts before it, so any engine can run it. */
export interface Attempt {
  readonly index: number
  readonly findings?: Findings
}

export interface AttemptResult {
  /** `out-of-budget` also when the attempt has simply run its course. */
  readonly outcome: FillOutcome
  /** The work spent on searching, without that on better words. */
  readonly searched: number
  readonly findings?: Findings
}

/** The dead ends before the first restart. */
const FIRST_PATIENCE = 60
/** By round. */
const GREED = [6, 6, 5, 4, 4, 3, 3, 2, 2, 2]
/** Most grids are settled within these. Each later round is long enough to be an attempt of its own. */
const ROUNDS_OF_FIRST_ATTEMPT = 16

export function* runAttempt(lexicon: Lexicon, options: FillOptions, attempt: Attempt): Work<AttemptResult> {
  const layout = layoutOf(options.grid, options.bars, options.region)
  const obstacle = (options.region ? undefined : givenRepeat(layout)) ?? shortages(layout, lexicon).at(0)
  if (obstacle)
    return { outcome: { status: 'impossible', failure: obstacle, related: false, work: 0 }, searched: 0 }
  if (layout.toFill === 0)
    return {
      outcome: { status: 'filled', grid: written(options, layout, [], lexicon), work: 0 },
      searched: 0,
    }

  const { domains, failures } = yield* openSlots(layout, lexicon, options, 'lazy')
  const impossible = (failure = failureOf(domains, layout)): AttemptResult => ({
    outcome: {
      status: 'impossible',
      failure,
      related: domains.clashFinder.refusedRelated,
      work: domains.steps,
    },
    searched: domains.steps,
  })
  if (failures.length > 0 || !domains.propagate()) return impossible(failures.at(0))
  const chooser = new Chooser(domains, layout.toFill)
  if (attempt.findings && !takeUp(attempt.findings, domains, chooser)) return impossible()
  const trouble = new TroubleSpot(domains, layout)
  const progress = yield* searchWithRestarts(domains, chooser, trouble, options, attempt.index)
  const searched = domains.steps
  if (progress === 'exhausted') return impossible(trouble.failure)
  if (progress === 'paused') {
    const outcome = { status: 'out-of-budget', failure: trouble.failure, work: searched } as const
    return { outcome, searched, findings: findingsOf(domains, chooser) }
  }

  const words = domains.placed.slice(0, layout.toFill)
  yield* polish(domains, chooser, words, options.polish)
  const answers = Array.from(words, (word, slot) => domains.buckets[slot].words[word])
  const total = words.reduce((sum, word, slot) => sum + domains.buckets[slot].scores[word], 0)
  const grid = written(options, layout, answers, lexicon)
  return {
    outcome: { status: 'filled', grid, meanScore: total / words.length, work: domains.steps },
    searched,
  }
}

/** Each round is longer than the last, so the search is complete, and cares less for scores and more for any fill. */
function* searchWithRestarts(
  domains: Domains,
  chooser: Chooser,
  trouble: TroubleSpot,
  { seed, budget }: FillOptions,
  attempt: number,
): Work<Progress> {
  const search = new Search(domains, chooser, trouble)
  const end = ROUNDS_OF_FIRST_ATTEMPT + attempt
  for (let round = attempt === 0 ? 0 : end - 1; round < end; round++) {
    chooser.salt = scramble(scramble(seed) + round)
    chooser.setGreed(GREED.at(round) ?? 1)
    search.byLetter = round > 0
    const restartAt = search.deadEnds + patienceIn(round)
    while (search.deadEnds < restartAt) {
      const start = domains.steps
      if (start >= budget) return 'paused'
      const progress = search.run(Math.min(budget, start + STEPS_PER_PAUSE), restartAt)
      if (progress !== 'paused') return progress
      yield domains.steps - start
    }
    domains.popTo(0)
    chooser.forget()
  }
  return 'paused'
}

function findingsOf(domains: Domains, { weights }: Chooser): Findings {
  domains.popTo(0)
  const letters = Array.from(domains.letters.subarray(0, weights.length))
  return { weights: Array.from(weights), letters, related: domains.clashFinder.refusedRelated }
}

/** False if what earlier attempts proved leaves no fill. */
function takeUp({ weights, letters, related }: Findings, domains: Domains, chooser: Chooser): boolean {
  chooser.weights.set(weights)
  domains.clashFinder.refusedRelated ||= related
  return letters.every((set, spot) => domains.restrict(spot, set)) && domains.propagate()
}

function patienceIn(round: number): number {
  let patience = FIRST_PATIENCE
  for (let before = 0; before < round; before++) patience += Math.ceil(patience / 5)
  return patience
}

function givenRepeat({ complete }: Layout): Failure | undefined {
  for (const { entry, answer } of complete) {
    const other = complete.find((each) => each.answer === answer)?.entry ?? entry
    if (other === entry) continue
    const text = message('crossword-rule-repeat', { entry: nameOf(entry), other: nameOf(other), answer })
    return {
      cause: 'repeat',
      message: text,
      entries: [entry, other],
      needed: Array.from(answer),
      decisions: [],
    }
  }
  return undefined
}

/** A white cell in no entry takes the commonest letter. */
function written(
  { grid, region }: FillJob,
  { slots }: Layout,
  answers: readonly string[],
  lexicon: Lexicon,
): Grid {
  const letters = new Map<number, string>()
  answers.forEach((answer, slot) => {
    Array.from(answer).forEach((letter, position) =>
      letters.set(cellKey(slots[slot].cells[position]), letter),
    )
  })
  const result = grid.map((row) => [...row])
  for (const [row, column] of region ?? cellsOf(grid)) {
    if (grid[row]?.[column] !== WHITE) continue
    result[row][column] = letters.get(cellKey([row, column])) ?? lexicon.alphabet.at(0) ?? WHITE
  }
  return result
}
