import { eventsOf, type Game, type GameEvent, type PlaySettings, type Results } from './game'
import type { Difficulty } from '../kind/difficulty'
import type { Recipe } from '../generation'
import { hashValue } from '../hash'
import type { Place, Status } from './index'
import { answersHashOf } from './same-puzzle'
import type { Locale } from '../messages/translator'

export const SAVE_FORMAT = 'gridwright-save'
export const SAVE_VERSION = 1
export const REPORT_FORMAT = 'gridwright-report'
export const REPORT_VERSION = 1
export const REPORT_EXTENSION = 'gridwright-report'
export const MAX_COMMENT = 10_000

/** Which puzzle is being played, and where it came from. */
export interface PuzzleOrigin {
  readonly id: string
  readonly title?: string
  readonly level?: Difficulty
  readonly recipe?: Recipe
}

/** How the game stood on the screen. */
export interface ScreenState {
  readonly locale: Locale
  /** The playing time, in whole milliseconds. */
  readonly elapsed: number
  readonly cursor?: Place
  readonly linear: boolean
  /** The player had put the latest hint away. */
  readonly hintClosed?: boolean
}

export interface StoredGame extends PuzzleOrigin, ScreenState {
  readonly puzzle: unknown
  /** Ties the events to the puzzle that they were played on. */
  readonly puzzleHash: string
  /** Tells a crossword from another in the same grid, once its clues have been reworded. */
  readonly answersHash?: string
  /** As the events show to anyone who has the answers. */
  readonly revealed?: true
  readonly settings: PlaySettings
  readonly events: readonly GameEvent[]
}

export interface Save extends StoredGame {
  readonly format: typeof SAVE_FORMAT
  readonly formatVersion: typeof SAVE_VERSION
}

export interface GameOutcome extends Results {
  readonly status: Status
}

export interface Report extends StoredGame {
  readonly format: typeof REPORT_FORMAT
  readonly formatVersion: typeof REPORT_VERSION
  /** The release of Gridwright that was played. */
  readonly appVersion: string
  /** Only for a kind whose answers cannot be worked out. */
  readonly solution?: unknown
  readonly outcome: GameOutcome
  readonly comment: string
  /** The size of the playing area, in CSS pixels. */
  readonly viewport?: { readonly width: number; readonly height: number }
}

function storedGame(game: Game, origin: PuzzleOrigin, screenState: ScreenState): StoredGame {
  const { id, title, level, recipe } = origin
  const { locale, elapsed, cursor, linear, hintClosed } = screenState
  const { puzzle } = game.candidate
  const played = { settings: game.settings, events: eventsOf(game) }
  return {
    id,
    title,
    level,
    recipe,
    puzzle,
    puzzleHash: hashValue(puzzle),
    answersHash: answersHashOf(game.play, game.candidate),
    revealed: game.results.revealed,
    locale,
    elapsed,
    cursor,
    linear,
    hintClosed,
    ...played,
  }
}

export function saveOf(game: Game, origin: PuzzleOrigin, screenState: ScreenState): Save {
  return { format: SAVE_FORMAT, formatVersion: SAVE_VERSION, ...storedGame(game, origin, screenState) }
}

export function outcomeOfGame({ status, results }: Game): GameOutcome {
  return { status, ...results }
}

export function reportOf(
  game: Game,
  origin: PuzzleOrigin,
  screenState: ScreenState,
  { appVersion, comment, viewport }: Pick<Report, 'appVersion' | 'comment' | 'viewport'>,
): Report {
  return {
    format: REPORT_FORMAT,
    formatVersion: REPORT_VERSION,
    appVersion,
    comment: comment.slice(0, MAX_COMMENT),
    viewport,
    ...storedGame(game, origin, screenState),
    solution: game.play.solve ? undefined : game.candidate.solution,
    outcome: outcomeOfGame(game),
  }
}
