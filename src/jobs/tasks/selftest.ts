// The release gate. One sample goes the whole way that a published puzzle does, from a seed to a solved game.

import type { Assets } from '@/core/kind/assets'
import { claimsOf, type Claims } from '@/core/gates/claims'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { advance, restoreGame, shownHint, startGame, type Game } from '@/core/play/game'
import type { Candidate } from '@/core/gates'
import { generate, type Generated, type Order } from '@/core/generation'
import { canonicalJson } from '@/core/hash'
import type { AnyParams, Kind } from '@/core/kind'
import { coreCatalog } from '@/core/locales'
import { outcomeOf } from '@/core/kind/logic'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import { saveOf } from '@/core/play/saved-game'
import { createTranslator, LOCALES, type Locale, type Translate } from '@/core/messages/translator'
import { countVerdict } from '@/core/gates/verdict'
import type { Work } from '@/core/work'
import { writeBundle } from '@/documents/bundle'
import { parseJson } from '@/documents/parsing/json'
import { readBundle } from '@/documents/read-bundle'
import { playOf, readPlayed, writePlayed } from '@/documents/played/save'
import { verifyEntry } from '@/publish/verify/entry'

/** Each is named by the message `selftest-stage-NAME`. */
type Stage = 'generation' | 'counting' | 'grading' | 'saving' | 'completion'

export interface Configuration {
  readonly size: string
  readonly level: Difficulty
  readonly params: AnyParams
}

export type Trial =
  | { readonly status: 'available'; readonly passed: readonly Stage[]; readonly claims: Claims }
  | {
      readonly status: 'coming-soon'
      readonly passed: readonly Stage[]
      readonly failed: Stage
      readonly reason: Message
    }
  /** The generator knows, without trying, that no such puzzle exists. */
  | { readonly status: 'refused'; readonly reason: Message }

/** Sizes are found by asking the kind's schema about every pair of sides up to this. */
const LONGEST_SIDE = 32
/** No puzzle needs nearly so many, so hints that go round in a circle are caught. */
const MAX_HINTS = 10_000
/** The game is saved and restored after this many hints, and again each time that the count doubles. */
const FIRST_SAVE = 1

/** Every size that the kind's generator accepts, at every level. */
export function configurationsOf(kind: Kind): Configuration[] {
  const sides = Array.from({ length: LONGEST_SIDE }, (_, index) => index + 1)
  const sizes = sides
    .flatMap((first) => sides.map((second) => kind.quota.sized(first, second)))
    .filter((sized) => sized !== undefined)
  return sizes.flatMap((sized) =>
    DIFFICULTIES.flatMap((level) => {
      const params = kind.schemas.params.safeParse({ ...sized, difficulty: level }).data
      return params ? [{ size: kind.quota.askedBy(params).size, level, params }] : []
    }),
  )
}

export function* runTrial(kind: Kind, order: Order, assets: Assets): Work<Trial> {
  const objection = kind.generator.objection(order.params)
  if (objection) return { status: 'refused', reason: objection }
  const passed: Stage[] = []
  let stage: Stage = 'generation'
  const enter = (next: Stage): void => {
    passed.push(stage)
    stage = next
  }
  try {
    const generation = yield* generate(kind, order, assets)
    if (generation.type === 'refused') throw new InputError(generation.reason)
    const { entry } = generation
    // A word grid has many fills by nature, so there is nothing to count.
    if (kind.logic) {
      enter('counting')
      const count = yield* kind.logic.count(entry.puzzle, 2)
      if (outcomeOf(count) !== 'unique') throw new InputError(countVerdict(count).text)
      demand(same(count.solutions[0], entry.solution), 'verify-solution')
    }
    enter('grading')
    const { rating } = yield* kind.examine(entry, assets)
    demand(rating !== undefined && rating.grade === order.params.difficulty, 'selftest-other-level')
    enter('saving')
    const candidate = yield* throughBundle(kind, entry, assets)
    enter('completion')
    const locale = LOCALES[order.index % LOCALES.length]
    const fault = yield* playByHints(kind, candidate, locale)
    if (fault) return { status: 'coming-soon', passed: passed.filter((each) => each !== 'saving'), ...fault }
    return { status: 'available', passed: [...passed, stage], claims: claimsOf(entry.puzzle, entry.evidence) }
  } catch (error) {
    return { status: 'coming-soon', passed, failed: stage, reason: reasonOf(error) }
  }
}

function demand(holds: boolean, fault: string): asserts holds {
  if (!holds) throw new InputError(message(fault))
}

function same(a: unknown, b: unknown): boolean {
  return canonicalJson(a) === canonicalJson(b)
}

/** The puzzle as a game gets it: written to a bundle, read back and verified. */
function* throughBundle(kind: Kind, entry: Generated, assets: Assets): Work<Candidate> {
  const [read] = readBundle([kind], writeBundle([kind], [entry])).entries
  demand(same(read, entry), 'gate-round-trip')
  const failure = (yield* verifyEntry(kind, read, assets)).failures.at(0)
  if (failure) throw new InputError(failure.reason)
  return { puzzle: read.puzzle, solution: read.solution }
}

/** Does what each hint says until the puzzle is solved. Gives the fault of a save, and throws any other. */
function* playByHints(
  kind: Kind,
  candidate: Candidate,
  locale: Locale,
): Work<{ failed: 'saving'; reason: Message } | undefined> {
  const play = playOf(kind)
  let game = startGame(play, candidate)
  demand(game.status !== 'solved', 'selftest-solved-at-start')
  for (let at = 1, nextSave = FIRST_SAVE; game.status !== 'solved'; at++) {
    demand(at <= MAX_HINTS, 'selftest-endless')
    const hint = yield* play.hint(candidate, game.state, translatorFor(kind, locale))
    demand(hint?.type === 'step', 'selftest-no-hint')
    const shown = advance(game, { type: 'hint', hint: shownHint(hint, hint.tiers.length, locale), at })
    game = advance(shown, { type: 'move', move: hint.move, at })
    demand(game !== shown && game.mistake === undefined, 'selftest-bad-hint')
    if (at === nextSave) {
      nextSave *= 2
      try {
        game = savedAndRestored(kind, game, locale)
      } catch (error) {
        return { failed: 'saving', reason: reasonOf(error) }
      }
    }
    yield 1
  }
  return undefined
}

function savedAndRestored(kind: Kind, game: Game, locale: Locale): Game {
  const text = writePlayed(saveOf(game, { id: 'sample' }, { locale, elapsed: game.length, linear: false }))
  const { play, puzzle, stored } = readPlayed([kind], parseJson(text))
  const restored = restoreGame(play, { ...game.candidate, puzzle }, stored.events)
  const standing = ({ state, status, results, length }: Game): unknown => [state, status, results, length]
  demand(same(standing(restored), standing(game)), 'selftest-other-game')
  return restored
}

const translators = new Map<string, Translate>()

function translatorFor(kind: Kind, locale: Locale): Translate {
  const key = `${kind.id} ${locale}`
  const translator = translators.get(key) ?? createTranslator(locale, [coreCatalog, kind.catalog])
  translators.set(key, translator)
  return translator
}

/** A configuration is available only if every one of its samples is, and claims only what all of them do. */
export function combineTrials(trials: readonly Trial[]): Trial {
  return trials.reduce((all, trial) => {
    if (all.status !== 'available') return all
    if (trial.status !== 'available') return trial
    const oneSolution = all.claims.oneSolution && trial.claims.oneSolution
    return { ...all, claims: { oneSolution, noGuessing: all.claims.noGuessing && trial.claims.noGuessing } }
  })
}
