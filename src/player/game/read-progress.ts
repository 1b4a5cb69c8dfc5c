import { MAX_EVENTS, type GameEvent, type PlaySettings, type ShownHint } from '@/core/play/game'
import { hashValue } from '@/core/hash'
import { InputError, message } from '@/core/messages'
import type { SavedPuzzle } from '@/core/play/same-puzzle'
import { REPORT_FORMAT, REPORT_VERSION, SAVE_FORMAT, SAVE_VERSION } from '@/core/play/saved-game'
import { LOCALES } from '@/core/messages/translator'
import type { Progress } from './session'

// The web player carries no schema library, so it checks by hand the few fields that it reads.

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function parsedOrNothing(text: string | undefined): unknown {
  try {
    return JSON.parse(text ?? '')
  } catch {
    return undefined
  }
}

export function isCount(value: unknown): value is number {
  return typeof value === 'number' && Number.isSafeInteger(value) && value >= 0
}

export function isTexts(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string')
}

export function isSettings(value: unknown): value is PlaySettings {
  return isRecord(value) && typeof value.autoCheck === 'boolean' && typeof value.consequences === 'boolean'
}

function isHint(value: unknown): value is ShownHint {
  if (!isRecord(value)) return false
  const { type, tier, locale, lines, places } = value
  const isKnown = ['mistake', 'step', 'stuck'].some((name) => name === type)
  const isWorded = LOCALES.some((name) => name === locale) && isTexts(lines)
  return isKnown && isWorded && isCount(tier) && tier > 0 && isTexts(places)
}

function isEvent(value: unknown): value is GameEvent {
  if (!isRecord(value) || !isCount(value.at)) return false
  if (value.type === 'hint') return isHint(value.hint)
  if (value.type === 'settings') return isSettings(value.settings)
  return value.type === 'move' || value.type === 'undo' || value.type === 'redo'
}

function damaged(field: string): InputError {
  return new InputError(message('play-save-damaged', { field }))
}

/** Checks all but the moves themselves, which only their puzzle can judge. */
export function readProgress({
  events,
  elapsed,
  cursor,
  linear,
  hintClosed,
}: Record<string, unknown>): Progress {
  if (!Array.isArray(events)) throw damaged('events')
  if (events.length > MAX_EVENTS) throw new InputError(message('game-too-long', { limit: MAX_EVENTS }))
  if (!events.every(isEvent)) throw damaged(`events[${events.findIndex((event) => !isEvent(event))}]`)
  if (!isCount(elapsed)) throw damaged('elapsed')
  return {
    events,
    elapsed,
    cursor: typeof cursor === 'string' ? cursor : undefined,
    linear: linear === true,
    hintClosed: hintClosed === true,
  }
}

export interface LoadedSave extends SavedPuzzle {
  readonly id: unknown
  readonly progress: Progress
}

/** Reads a saved game, or the game in a bug report. */
export function readSaveText(text: string): LoadedSave {
  const value = parsedOrNothing(text)
  if (!isRecord(value) || (value.format !== SAVE_FORMAT && value.format !== REPORT_FORMAT)) {
    throw new InputError(message('play-save-other-format'))
  }
  const version = value.format === SAVE_FORMAT ? SAVE_VERSION : REPORT_VERSION
  if (isCount(value.formatVersion) && value.formatVersion > version) {
    throw new InputError(message('play-save-newer'))
  }
  if (value.formatVersion !== version) throw damaged('formatVersion')
  const puzzleHash = hashValue(value.puzzle)
  if (value.puzzleHash !== puzzleHash) throw damaged('puzzle')
  const { id, puzzle, solution } = value
  const answersHash = typeof value.answersHash === 'string' ? value.answersHash : undefined
  return { id, puzzle, puzzleHash, answersHash, solution, progress: readProgress(value) }
}
