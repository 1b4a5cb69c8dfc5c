import { computed, shallowRef, type ShallowRef } from 'vue'
import {
  advance,
  gamesThrough,
  hintOnShow,
  MAX_EVENTS,
  restoreGame,
  shownHint,
  startGame,
  type Game,
  type GameAction,
  type GameEvent,
  type PlaySettings,
} from '@/core/play/game'
import type { Candidate } from '@/core/gates'
import { canonicalJson } from '@/core/hash'
import { reasonOf, type Message } from '@/core/messages'
import type { Hint, Place } from '@/core/play'
import type { PuzzleOrigin, ScreenState } from '@/core/play/saved-game'
import type { Locale, Translate } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import type { Playable } from '../kit/playable'
import { continues, mergeGames } from './merge-games'
import { inSlices } from './slices'
import { Stopwatch } from './stopwatch'

/** What is needed to go on with a game, besides its puzzle. */
export interface Progress extends Omit<ScreenState, 'locale'> {
  readonly events: readonly GameEvent[]
}

/** A game being played. It outlives the screen that shows it. */
export class Session {
  readonly game: ShallowRef<Game>
  readonly origin: ShallowRef<PuzzleOrigin>
  readonly cursor = shallowRef<Place>()
  readonly linear = shallowRef(false)
  readonly hintClosed = shallowRef(false)
  readonly thinking = shallowRef(false)
  readonly notice = shallowRef<Message>()
  /** A save that waits for the player's leave to replace this game. */
  readonly pendingLoad = shallowRef<{ readonly file: string; replace(): void }>()
  /** Counts the saves that were loaded. Each gets a fresh board, with the focus at its cursor. */
  readonly loads = shallowRef(0)
  readonly hint = computed(() => (this.hintClosed.value ? undefined : hintOnShow(this.game.value)))
  /** All tiers of the hint for the present state, once they have been worked out. */
  readonly wholeHint = computed(() => {
    const known = this.known.value
    return known && known.state === this.game.value.state ? known.hint : undefined
  })
  readonly atLimit = computed(() => this.game.value.length >= MAX_EVENTS)
  /** Something was entered or asked for. Settings alone are no start. */
  readonly started = computed(() => {
    const { past, future, results } = this.game.value
    return past !== undefined || future !== undefined || results.hints > 0
  })
  stopwatch: Stopwatch
  /** How often the game was started again or replaced by a save. Only moves of one attempt are merged. */
  attempt = 0
  private readonly known = shallowRef<{ state: unknown; locale: Locale; hint?: Hint }>()
  private search?: AbortController

  constructor(
    readonly playable: Playable,
    game: Game,
    origin: PuzzleOrigin,
    screenState?: Omit<ScreenState, 'locale'>,
  ) {
    this.game = shallowRef(game)
    this.origin = shallowRef(origin)
    this.stopwatch = new Stopwatch(screenState?.elapsed)
    this.cursor.value = screenState?.cursor
    this.linear.value = screenState?.linear ?? false
    this.hintClosed.value = screenState?.hintClosed ?? false
  }

  screenState(locale: Locale): ScreenState {
    return {
      locale,
      elapsed: this.stopwatch.elapsed,
      cursor: this.cursor.value,
      linear: this.linear.value,
      hintClosed: (this.hintClosed.value && this.game.value.hintTier > 0) || undefined,
    }
  }

  act(action: GameAction): void {
    if (this.atLimit.value) return
    const before = this.game.value
    this.game.value = advance(before, { ...action, at: this.stopwatch.elapsed })
    if (this.game.value.state !== before.state) this.stopThinking()
  }

  configure(change: Partial<PlaySettings>): void {
    this.act({ type: 'settings', settings: { ...this.game.value.settings, ...change } })
  }

  /** The same puzzle and settings, from the start. */
  retry(): void {
    const { play, candidate, settings } = this.game.value
    // Nothing was asked before clearing an empty board, so that must not clear a stored game.
    if (this.started.value) this.attempt++
    this.cursor.value = undefined
    this.notice.value = undefined
    this.setGame(startGame(play, candidate), 0)
    this.configure(settings)
  }

  /** Takes over another game of the same puzzle. */
  replaceWith(other: Session): void {
    this.attempt++
    this.loads.value++
    this.cursor.value = other.cursor.value
    this.linear.value = other.linear.value
    this.hintClosed.value = other.hintClosed.value
    this.notice.value = undefined
    this.setGame(other.game.value, other.stopwatch.elapsed)
  }

  /** Whether this game holds anything that the other does not. */
  wouldLoseTo(other: Session): boolean {
    return this.started.value && !continues(other.game.value, this.game.value)
  }

  /** Takes in the same game as another window stored it. Says whether this one now holds more than that. */
  merge({ events, elapsed }: Progress, attempt: number): boolean {
    if (attempt < this.attempt) return true
    const before = this.game.value
    const isReplaced = attempt > this.attempt || !this.started.value
    const game = isReplaced ? restoreGame(before.play, before.candidate, events) : mergeGames(before, events)
    const holdsMore = game.length > events.length
    this.attempt = attempt
    // A window that only looked on does not add its time.
    if (game !== before) this.setGame(game, holdsMore ? Math.max(elapsed, this.stopwatch.elapsed) : elapsed)
    return holdsMore
  }

  /** Shows the next tier, or the same one again if it was closed. */
  async askHint(locale: Locale, t: Translate): Promise<void> {
    const tier = this.game.value.hintTier
    const next = tier > 0 && this.hintClosed.value ? tier : tier + 1
    this.hintClosed.value = false
    await this.showTier(next, locale, t)
  }

  /** Puts the hint on show into this language. */
  async rewordHint(locale: Locale, t: Translate): Promise<void> {
    if (this.hint.value) await this.showTier(this.game.value.hintTier, locale, t)
  }

  /** Only once its last tier has been read. */
  applyHint(): void {
    const whole = this.wholeHint.value
    if (whole?.move === undefined || this.hint.value?.tier !== whole.tiers.length) return
    this.act({ type: 'move', move: whole.move })
  }

  private async showTier(tier: number, locale: Locale, t: Translate): Promise<void> {
    const isKnown = this.wholeHint.value !== undefined && this.known.value?.locale === locale
    const hint = isKnown ? this.wholeHint.value : await this.workOutHint(locale, t)
    if (!hint) return
    const shown = shownHint(hint, tier, locale)
    const before = hintOnShow(this.game.value)
    // The words differ too where a game goes on in a reworded edition.
    if (canonicalJson(before) !== canonicalJson(shown)) this.act({ type: 'hint', hint: shown })
  }

  /** Undefined if the game has moved on meanwhile. */
  private async workOutHint(locale: Locale, t: Translate): Promise<Hint | undefined> {
    this.stopThinking()
    const { signal } = (this.search = new AbortController())
    const { play, candidate, state } = this.game.value
    this.thinking.value = true
    const hint = await inSlices(play.hint(candidate, state, t), signal).catch((error: unknown) => {
      if (!signal.aborted) this.notice.value = reasonOf(error)
      return undefined
    })
    if (signal.aborted) return undefined
    this.thinking.value = false
    this.known.value = { state, locale, hint }
    return hint
  }

  private setGame(game: Game, elapsed: number): void {
    this.stopThinking()
    this.stopwatch = new Stopwatch(elapsed)
    this.game.value = game
  }

  private stopThinking(): void {
    this.search?.abort()
    this.thinking.value = false
  }
}

/** Works out the solution if the kind can, and replays any progress. Throws if a move does not fit. */
export function* openSession(
  playable: Playable,
  { puzzle, solution: answers }: Candidate,
  origin: PuzzleOrigin,
  progress?: Progress,
): Work<Session> {
  const { play } = playable
  const candidate = { puzzle, solution: play.solve ? yield* play.solve(puzzle) : answers }
  let last = startGame(play, candidate)
  for (const game of gamesThrough(play, candidate, progress?.events ?? [])) {
    last = game
    yield 1
  }
  return new Session(playable, last, origin, progress)
}
