import { LIMITS } from '../limits'
import type { Candidate } from '../gates'
import { InputError, message } from '../messages'
import type { Hint, HintTier, Mistake, Place, Play, Status } from './index'
import type { Locale } from '../messages/translator'

export const MAX_EVENTS: number = LIMITS.moves

export interface PlaySettings {
  /** Entries are compared with the solution as they are made. */
  readonly autoCheck: boolean
  /** What follows mechanically from the player's marks is drawn. It changes no state. */
  readonly consequences: boolean
}

export const DEFAULT_PLAY_SETTINGS: PlaySettings = { autoCheck: false, consequences: true }

/** One tier of a hint, exactly as the player saw it. */
export interface ShownHint extends HintTier {
  readonly type: Hint['type']
  /** From 1. */
  readonly tier: number
  readonly locale: Locale
}

export type GameAction =
  | { readonly type: 'move'; readonly move: unknown }
  | { readonly type: 'undo' }
  | { readonly type: 'redo' }
  | { readonly type: 'hint'; readonly hint: ShownHint }
  | { readonly type: 'settings'; readonly settings: PlaySettings }

/** `at` is the playing time so far, in whole milliseconds. */
export type GameEvent = GameAction & { readonly at: number }

/** The latest first. Each game shares all but its head with the one before, so a long log stays cheap. */
interface Chain<T> {
  readonly head: T
  readonly tail?: Chain<T>
}

export interface Results {
  readonly hints: number
  readonly mistakes: Readonly<Partial<Record<Mistake, number>>>
  /** Auto-check was on at some move. */
  readonly autoChecked: boolean
  /** The answers were given away. Undoing does not take that back. */
  readonly revealed?: true
}

/** Everything here follows from the puzzle and the log of events. */
export interface Game {
  readonly play: Play
  readonly candidate: Candidate
  readonly state: unknown
  readonly status: Status
  readonly settings: PlaySettings
  readonly results: Results
  /** The places that reveals and hints have told the player about. */
  readonly told: ReadonlySet<Place>
  /** The tier of the hint on show, or 0. Any change to the state puts the hint away. */
  readonly hintTier: number
  /** What was wrong with the latest event, if it was a move. */
  readonly mistake?: Mistake
  /** Earlier states, while there is something to undo. */
  readonly past?: Chain<unknown>
  readonly future?: Chain<unknown>
  readonly log?: Chain<GameEvent>
  readonly length: number
}

export function startGame(play: Play, candidate: Candidate): Game {
  const state = play.start(candidate.puzzle)
  return {
    play,
    candidate,
    state,
    status: play.status(candidate, state),
    settings: DEFAULT_PLAY_SETTINGS,
    results: { hints: 0, mistakes: {}, autoChecked: false },
    told: new Set(),
    hintTier: 0,
    length: 0,
  }
}

/** Gives the same object, and logs nothing, if the event changes nothing. */
export function advance(game: Game, event: GameEvent): Game {
  const change = changeBy(game, event)
  if (!change) return game
  const next = withTold({ ...game, mistake: undefined, ...change }, event)
  const logged = { ...next, log: { head: event, tail: game.log }, length: game.length + 1 }
  if (next.state === game.state) return logged
  return { ...logged, hintTier: 0, status: game.play.status(game.candidate, next.state) }
}

function withTold(game: Game, event: GameEvent): Game {
  const { play, candidate, state, results } = game
  if (!play.isRevealed || results.revealed) return game
  const hinted = event.type === 'hint' && event.hint.type === 'step' ? event.hint.places : []
  const places =
    event.type === 'move' ? (play.revealedBy?.(candidate.puzzle, event.move, state) ?? []) : hinted
  if (places.length === 0) return game
  const told = new Set([...game.told, ...places])
  return {
    ...game,
    told,
    results: play.isRevealed(candidate.puzzle, told) ? { ...results, revealed: true } : results,
  }
}

/** A finished puzzle whose answers were given away is `revealed`, not `solved`. */
export function verdictOf(status: Status, { revealed }: Results): Status | 'revealed' {
  return status === 'solved' && revealed ? 'revealed' : status
}

function changeBy(game: Game, event: GameEvent): Partial<Game> | undefined {
  const { state, past, future, results, settings } = game
  switch (event.type) {
    case 'move':
      return changeByMove(game, event.move)
    case 'undo':
      return past && { state: past.head, past: past.tail, future: { head: state, tail: future } }
    case 'redo':
      return future && { state: future.head, future: future.tail, past: { head: state, tail: past } }
    case 'hint':
      // The further tiers of one hint are not further hints.
      return {
        hintTier: event.hint.tier,
        results: { ...results, hints: results.hints + Number(game.hintTier === 0) },
      }
    case 'settings': {
      const { autoCheck, consequences } = event.settings
      if (autoCheck === settings.autoCheck && consequences === settings.consequences) return undefined
      const autoChecked = results.autoChecked || (autoCheck && past !== undefined && game.status !== 'solved')
      return { settings: { autoCheck, consequences }, results: { ...results, autoChecked } }
    }
  }
}

function changeByMove(game: Game, move: unknown): Partial<Game> | undefined {
  const { play, candidate, results } = game
  const state = play.apply(candidate, game.state, move)
  if (state === game.state) return undefined
  const mistake = play.judge(candidate, game.state, move)
  return {
    state,
    mistake,
    past: { head: game.state, tail: game.past },
    future: undefined,
    results: {
      ...results,
      hints: results.hints + Number(play.peeks?.(move) ?? false),
      mistakes: mistake
        ? { ...results.mistakes, [mistake]: (results.mistakes[mistake] ?? 0) + 1 }
        : results.mistakes,
      autoChecked: results.autoChecked || game.settings.autoCheck,
    },
  }
}

/** The log, from the first event. */
export function eventsOf(game: Game): GameEvent[] {
  const events: GameEvent[] = []
  for (let link = game.log; link; link = link.tail) events.push(link.head)
  return events.reverse()
}

export function shownHint(hint: Hint, tier: number, locale: Locale): ShownHint {
  const shown = Math.min(tier, hint.tiers.length)
  const { lines, places } = hint.tiers[shown - 1]
  return { type: hint.type, tier: shown, locale, lines, places }
}

/** The hint that the latest events left on show. */
export function hintOnShow(game: Game): ShownHint | undefined {
  if (game.hintTier === 0) return undefined
  for (let link = game.log; link; link = link.tail) if (link.head.type === 'hint') return link.head.hint
  return undefined
}

/** Refuses stored events with a move that the puzzle does not allow. */
export function readEvents(play: Play, puzzle: unknown, events: readonly GameEvent[]): GameEvent[] {
  return events.map((event, index) => readEvent(play, puzzle, event, index))
}

function readEvent(play: Play, puzzle: unknown, event: GameEvent, index: number): GameEvent {
  if (event.type !== 'move') return event
  const move = play.readMove(puzzle, event.move)
  if (move === undefined) throw new InputError(message('game-bad-move', { number: index + 1 }))
  return { ...event, move }
}

/** The game before the first stored event, and after each. Refuses a move that the puzzle does not allow. */
export function* gamesThrough(
  play: Play,
  candidate: Candidate,
  events: readonly GameEvent[],
): Generator<Game> {
  if (events.length > MAX_EVENTS) throw new InputError(message('game-too-long', { limit: MAX_EVENTS }))
  let game = startGame(play, candidate)
  yield game
  for (const [index, event] of events.entries()) {
    game = advance(game, readEvent(play, candidate.puzzle, event, index))
    yield game
  }
}

export function restoreGame(play: Play, candidate: Candidate, events: readonly GameEvent[]): Game {
  let last = startGame(play, candidate)
  for (const game of gamesThrough(play, candidate, events)) last = game
  return last
}
