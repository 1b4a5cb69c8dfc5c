import { z } from 'zod'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { MAX_EVENTS, type GameEvent } from '@/core/play/game'
import { hashValue } from '@/core/hash'
import type { AnyPuzzle, Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import { MISTAKES, type Play } from '@/core/play'
import {
  MAX_COMMENT,
  REPORT_FORMAT,
  REPORT_VERSION,
  SAVE_FORMAT,
  SAVE_VERSION,
  type Report,
  type Save,
} from '@/core/play/saved-game'
import { LOCALES } from '@/core/messages/translator'
import { isObject } from '../parsing/json'
import { recipeSchema } from '../recipe'
import { readRecord } from '../records'
import { locatedAt, parseShape } from '../parsing/shape'
import { upToDate } from '../versions'

const count = z.int().min(0)
const settingsSchema = z.object({ autoCheck: z.boolean(), consequences: z.boolean() })

const hintSchema = z.object({
  type: z.enum(['mistake', 'step', 'stuck']),
  tier: z.int().min(1),
  locale: z.enum(LOCALES),
  lines: z.array(z.string()),
  places: z.array(z.string()),
})

const eventSchema: z.ZodType<GameEvent> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('move'), move: z.unknown(), at: count }),
  z.object({ type: z.literal('undo'), at: count }),
  z.object({ type: z.literal('redo'), at: count }),
  z.object({ type: z.literal('hint'), hint: hintSchema, at: count }),
  z.object({ type: z.literal('settings'), settings: settingsSchema, at: count }),
])

const storedFields = {
  id: z.string(),
  title: z.string().optional(),
  level: z.enum(DIFFICULTIES).optional(),
  recipe: recipeSchema.optional(),
  puzzle: z.unknown(),
  puzzleHash: z.string(),
  answersHash: z.string().optional(),
  revealed: z.literal(true).optional(),
  locale: z.enum(LOCALES),
  elapsed: count,
  cursor: z.string().optional(),
  linear: z.boolean(),
  hintClosed: z.boolean().optional(),
  settings: settingsSchema,
  events: z.array(eventSchema),
}

export const outcomeSchema = z.object({
  status: z.enum(['open', 'full', 'solved']),
  hints: count,
  mistakes: z.partialRecord(z.enum(MISTAKES), count),
  autoChecked: z.boolean(),
  revealed: z.literal(true).optional(),
})

export const storedGameSchema = z.object(storedFields)

const saveSchema: z.ZodType<Save> = z.object({
  format: z.literal(SAVE_FORMAT),
  formatVersion: z.literal(SAVE_VERSION),
  ...storedFields,
})

const reportSchema: z.ZodType<Report> = z.object({
  format: z.literal(REPORT_FORMAT),
  formatVersion: z.literal(REPORT_VERSION),
  appVersion: z.string(),
  comment: z.string().max(MAX_COMMENT),
  viewport: z.object({ width: z.number().min(0), height: z.number().min(0) }).optional(),
  ...storedFields,
  solution: z.unknown().optional(),
  outcome: outcomeSchema,
})

/** A save or a report whose every move fits its puzzle. */
export interface Played {
  readonly kind: Kind
  readonly play: Play
  readonly puzzle: AnyPuzzle
  readonly stored: Save | Report
}

export function isPlayed(value: unknown): value is Record<string, unknown> {
  return isObject(value) && (value.format === SAVE_FORMAT || value.format === REPORT_FORMAT)
}

/** Reads the parsed JSON of a save or a bug report. */
export function readPlayed(kinds: readonly Kind[], value: unknown): Played {
  if (!isPlayed(value)) throw new InputError(message('played-other-format'))
  const isReport = value.format === REPORT_FORMAT
  const current = upToDate(value, isReport ? REPORT_VERSION : SAVE_VERSION)
  if (Array.isArray(value.events) && value.events.length > MAX_EVENTS) {
    throw new InputError(message('game-too-long', { limit: MAX_EVENTS }))
  }
  const stored = isReport ? parseShape(reportSchema, current) : parseShape(saveSchema, current)
  const record = readRecord(kinds, stored, stored.id, [])
  if (record.type === 'bad') throw new InputError(record.error)
  const { kind, candidate } = record
  const play = playOf(kind)

  const refuse = (field: string, key: string): never => {
    throw new InputError(locatedAt([field], message(key)))
  }
  if (hashValue(stored.puzzle) !== stored.puzzleHash) refuse('puzzle', 'played-other-puzzle')
  if (stored.recipe && stored.recipe.kind !== kind.id) refuse('recipe', 'played-other-recipe')
  if (candidate.solution !== undefined && play.fits?.(candidate.puzzle, candidate.solution) === false)
    refuse('solution', 'played-other-answers')
  for (const [index, event] of stored.events.entries()) {
    if (event.type === 'move' && play.readMove(candidate.puzzle, event.move) === undefined) {
      throw new InputError(locatedAt(['events', index], message('game-bad-move', { number: index + 1 })))
    }
  }
  return { kind, play, puzzle: candidate.puzzle, stored }
}

export function playOf(kind: Kind): Play {
  if (kind.play) return kind.play
  throw new InputError(message('played-no-rules', { kind: message(`${kind.id}-name`) }))
}

/** One event to a line, so that a case under version control shows what changed. */
export function writePlayed({ events, ...head }: Save | Report): string {
  const fields = Object.entries<unknown>(head)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${JSON.stringify(value)},\n`)
  const lines = events.map((event) => `\n    ${JSON.stringify(event)}`)
  return `{\n${fields.join('')}  "events": [${lines.join(',')}\n  ]\n}\n`
}
