import { z } from 'zod'
import { DIFFICULTIES } from '@/core/difficulty'
import { InputError, message } from '@/core/message'
import { withoutAnswer } from '../answers'
import { headerSchema, storedEntry, type BundleEntry, type BundleHeader } from '../bundle'
import { isObject, parseJson } from '../json'
import { parseShape } from '../shape'
import { upToDate } from '../versions'
import { dateSchema, WEEKDAYS } from './calendar'
import { dayOf, type Day, type Schedule } from './schedule'

export const FEED_FORMAT = 'gridwright-feed'
export const DAY_FORMAT = 'gridwright-day'
export const FEED_VERSION = 1
export const INDEX_NAME = 'index.json'

export interface FeedFile {
  readonly name: string
  readonly text: string
}

export interface FeedIndex {
  readonly header: BundleHeader
  readonly schedule: Schedule
  /** The days' files hold their answers. */
  readonly answers: boolean
}

const level = z.enum(DIFFICULTIES)
const indexSchema = z.object({
  formatVersion: z.literal(FEED_VERSION),
  ...headerSchema.shape,
  answers: z.boolean(),
  curve: z.array(level).length(WEEKDAYS.length),
  retired: z.array(z.string()),
  days: z.array(
    z.union([
      z.object({ date: dateSchema, withdrawn: z.literal(true) }),
      z.object({ date: dateSchema, id: z.string(), kind: z.string(), level, puzzleHash: z.string() }),
    ]),
  ),
})

export function readFeedIndex(text: string): FeedIndex {
  const document = parseJson(text)
  if (!isObject(document) || document.format !== FEED_FORMAT)
    throw new InputError(message('feed-other-format'))
  const current = upToDate(document, FEED_VERSION)
  const { formatVersion, answers, curve, retired, days, ...header } = parseShape(indexSchema, current)
  const astray = days.find(({ date }, at) => at > 0 && date <= days[at - 1].date)
  if (astray) throw new InputError(message('feed-out-of-order', { date: astray.date }))
  return { header, answers, schedule: { curve, retired, days } }
}

/**
 * A file for each day, and last the index, so that it never names a day that is not written yet. A day whose
 * puzzle is not among the entries was written from an earlier bundle, and its file stays as it is.
 */
export function feedFiles(
  { header, schedule, answers }: FeedIndex,
  entries: readonly BundleEntry[],
): FeedFile[] {
  const byId = new Map(entries.map((entry) => [entry.id, answers ? entry : withoutAnswer(entry)]))
  const files: FeedFile[] = []
  const lines = schedule.days.map((day) => {
    const { date } = day
    const entry = 'id' in day ? byId.get(day.id) : undefined
    const file = `${date}.json`
    if (entry || 'withdrawn' in day) {
      const fields = {
        format: DAY_FORMAT,
        formatVersion: FEED_VERSION,
        date,
        ...(entry ? storedEntry(entry) : day),
      }
      files.push({ name: file, text: `${JSON.stringify(fields)}\n` })
    }
    const current: Day = entry ? dayOf(date, entry) : day
    return `\n${JSON.stringify({ ...current, file })}`
  })
  const { title, authors, version } = header
  const { curve, retired } = schedule
  const head = {
    format: FEED_FORMAT,
    formatVersion: FEED_VERSION,
    title,
    authors,
    version,
    answers,
    curve,
    retired,
  }
  return [
    ...files,
    { name: INDEX_NAME, text: `${JSON.stringify(head).slice(0, -1)},"days":[${lines.join(',')}\n]}\n` },
  ]
}
