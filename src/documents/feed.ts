import { z } from 'zod'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import { bundleVersionFor, headerSchema, storedEntry, type BundleEntry, type BundleHeader } from './bundle'
import { isObject, parseJson } from './parsing/json'
import { parseShape } from './parsing/shape'
import { upToDate } from './versions'

const FEED_FORMAT = 'gridwright-feed'
export const DAY_FORMAT = 'gridwright-day'
const FEED_VERSION = 1
export const INDEX_NAME = 'index.json'

/** A level for each weekday, from Monday. */
export type Curve = readonly Difficulty[]

export interface PublishedDay {
  readonly date: string
  readonly id: string
  readonly kind: string
  readonly level: Difficulty
  readonly puzzleHash: string
  /** Equal for duplicates. */
  readonly fingerprint?: string
}

interface WithdrawnDay {
  readonly date: string
  readonly withdrawn: true
}

export type Day = PublishedDay | WithdrawnDay

/** Which puzzle each date has. Once a date is here, only a revision of that date changes it. */
export interface Schedule {
  readonly curve: Curve
  /** In order of date. */
  readonly days: readonly Day[]
  /** The ids of withdrawn and replaced puzzles, which are not scheduled again. */
  readonly retired: readonly string[]
  /** And their fingerprints, so that no duplicate of them is. */
  readonly retiredFingerprints?: readonly string[]
}

export interface FeedIndex {
  readonly header: BundleHeader
  readonly schedule: Schedule
  /** The days' files hold their answers. */
  readonly answers: boolean
}

const level = z.enum(DIFFICULTIES)
export const curveSchema = z.array(level).length(7)
export const dateSchema = z.iso.date()

const indexSchema = z.object({
  formatVersion: z.literal(FEED_VERSION),
  ...headerSchema.shape,
  answers: z.boolean(),
  curve: curveSchema,
  retired: z.array(z.string()),
  retiredFingerprints: z.array(z.string()).optional(),
  days: z.array(
    z.union([
      z.object({ date: dateSchema, withdrawn: z.literal(true) }),
      z.object({
        date: dateSchema,
        id: z.string(),
        kind: z.string(),
        level,
        puzzleHash: z.string(),
        fingerprint: z.string().optional(),
      }),
    ]),
  ),
})

export function readFeedIndex(text: string): FeedIndex {
  const document = parseJson(text)
  if (!isObject(document) || document.format !== FEED_FORMAT)
    throw new InputError(message('feed-other-format'))
  const current = upToDate(document, FEED_VERSION)
  const { formatVersion, answers, curve, retired, retiredFingerprints, days, ...header } = parseShape(
    indexSchema,
    current,
  )
  const astray = days.find(({ date }, at) => at > 0 && date <= days[at - 1].date)
  if (astray) throw new InputError(message('feed-out-of-order', { date: astray.date }))
  return { header, answers, schedule: { curve, retired, retiredFingerprints, days } }
}

export function writeFeedIndex({
  header: { title, authors, version },
  schedule,
  answers,
}: FeedIndex): string {
  const { curve, retired, retiredFingerprints, days } = schedule
  const fields = { title, authors, version, answers, curve, retired, retiredFingerprints }
  const head = JSON.stringify({ format: FEED_FORMAT, formatVersion: FEED_VERSION, ...fields })
  const lines = days.map((day) => `\n${JSON.stringify({ ...day, file: `${day.date}.json` })}`)
  return `${head.slice(0, -1)},"days":[${lines.join(',')}\n]}\n`
}

/** Without an entry, the day is withdrawn. */
export function writeDay(kinds: readonly Kind[], date: string, entry?: BundleEntry): string {
  const fields = entry ? storedEntry(entry) : { withdrawn: true }
  return `${JSON.stringify({ format: DAY_FORMAT, formatVersion: bundleVersionFor(kinds, entry ? [entry] : []), date, ...fields })}\n`
}
