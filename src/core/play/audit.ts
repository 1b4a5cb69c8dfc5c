import type { Assets } from '../kind/assets'
import { gamesThrough, shownHint, startGame, type Game, type ShownHint } from './game'
import { canonicalJson } from '../hash'
import type { Kind } from '../kind'
import { coreCatalog } from '../locales'
import { MISTAKES, type Hint, type Mistake, type Play } from './index'
import { checkRecipe, type RecipeCheck } from '../generation/rebuild'
import { outcomeOfGame, type GameOutcome, type StoredGame } from './saved-game'
import { createTranslator, type Locale, type Translate } from '../messages/translator'
import type { Work } from '../work'

/** A save, or a report with what only a report has. */
export interface Recording extends StoredGame {
  readonly solution?: unknown
  readonly outcome?: GameOutcome
}

/** Each `number` counts the log's events from 1. */
export interface HintCheck {
  readonly number: number
  readonly recorded: ShownHint
  /** Absent if there is no hint to give today. */
  readonly today?: ShownHint
  /** How many tiers today's hint has. */
  readonly tiers?: number
  /** `unchecked`: it was worked out from answers that are not at hand. */
  readonly verdict: 'same' | 'different' | 'unchecked'
}

/** A recorded game beside what today's engine makes of it. */
export interface GameAudit {
  readonly solution?: unknown
  /** Absent without a recipe. */
  readonly recipe?: RecipeCheck
  readonly hints: readonly HintCheck[]
  readonly mistakes: readonly { readonly number: number; readonly type: Mistake }[]
  readonly outcome: GameOutcome
  readonly outcomeDiffers: boolean
}

export function* audit(kind: Kind, play: Play, recording: Recording, assets: Assets): Work<GameAudit> {
  const { puzzle, events } = recording
  const recipe = recording.recipe && (yield* checkRecipe(kind, recording.recipe, puzzle, assets))
  const answers = recording.solution ?? (recipe?.same ? recipe.solution : undefined)
  const solution = play.solve ? yield* play.solve(puzzle) : answers
  // A report holds all that the player had. A save may have been played with answers that it leaves out.
  const canCheck = play.solve !== undefined || answers !== undefined || recording.outcome !== undefined
  const hintFor = hinter(kind)

  const hints: HintCheck[] = []
  const mistakes: { number: number; type: Mistake }[] = []
  let last = startGame(play, { puzzle, solution })
  let number = 0
  for (const game of gamesThrough(play, last.candidate, events)) {
    const event = number > 0 ? events[number - 1] : undefined
    if (game !== last && game.mistake) mistakes.push({ number, type: game.mistake })
    if (event?.type === 'hint') {
      const recorded = event.hint
      const hint = canCheck ? yield* hintFor(game, recorded.locale) : undefined
      const today = hint && shownHint(hint, recorded.tier, recorded.locale)
      const verdict = canonicalJson(today) === canonicalJson(recorded) ? 'same' : 'different'
      hints.push({
        number,
        recorded,
        today,
        tiers: hint?.tiers.length,
        verdict: canCheck ? verdict : 'unchecked',
      })
    }
    last = game
    number++
    yield 1
  }
  const outcome = outcomeOfGame(last)
  const outcomeDiffers = recording.outcome !== undefined && !sameOutcome(recording.outcome, outcome)
  return { solution, recipe, hints, mistakes, outcome, outcomeDiffers }
}

export function differs({ hints, outcomeDiffers }: GameAudit): boolean {
  return outcomeDiffers || hints.some(({ verdict }) => verdict === 'different')
}

/** The recording as today's engine would have made it, so that it passes until the engine changes. */
export function withTodaysAnswers<T extends Recording>(recording: T, { hints, outcome }: GameAudit): T {
  const checks = new Map(hints.map((check) => [check.number, check]))
  const events = recording.events.flatMap((event, index) => {
    const check = checks.get(index + 1)
    if (check?.verdict !== 'different') return [event]
    return check.today ? [{ ...event, hint: check.today }] : []
  })
  const dropped = hints.filter(
    ({ verdict, today, recorded }) => verdict === 'different' && !today && recorded.tier === 1,
  )
  return { ...recording, events, outcome: { ...outcome, hints: outcome.hints - dropped.length } }
}

/** The tiers of one hint come one after another, so the latest hint is kept. */
function hinter(kind: Kind): (game: Game, locale: Locale) => Work<Hint | undefined> {
  const translators = new Map<Locale, Translate>()
  let latest: { state: unknown; locale: Locale; hint?: Hint } | undefined
  return function* ({ play, candidate, state }, locale) {
    const t = translators.get(locale) ?? createTranslator(locale, [coreCatalog, kind.catalog])
    translators.set(locale, t)
    if (latest === undefined || latest.state !== state || latest.locale !== locale) {
      latest = { state, locale, hint: yield* play.hint(candidate, state, t) }
    }
    return latest.hint
  }
}

/** A report may date from before reveals were recorded, so only one that it does record is compared. */
function sameOutcome(a: GameOutcome, b: GameOutcome): boolean {
  if (a.revealed && !b.revealed) return false
  const sameMistakes = MISTAKES.every((type) => (a.mistakes[type] ?? 0) === (b.mistakes[type] ?? 0))
  return sameMistakes && a.status === b.status && a.hints === b.hints && a.autoChecked === b.autoChecked
}
