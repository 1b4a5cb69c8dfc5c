import { groupBy } from '@/core/group-by'
import { hashText } from '@/core/hash'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import type { Work } from '@/core/work'
import { INDEX_NAME, readFeedIndex, type Day, type FeedIndex, type Schedule } from '@/documents/feed'
import { readRecords } from '@/documents/read'
import { kinds } from '@/kinds'
import type { EarlierFile } from '../earlier-files'
import type { ProvenEdition, ProvenEntry } from '../edition'
import type { Finding } from '../findings'
import { todayInUtc } from './calendar'
import { feedNews, shortageNews } from './news'
import type { FeedOptions } from './options'
import { dayOf, emptySchedule, extend, revise } from './schedule'

export interface FeedPlan {
  readonly index: FeedIndex
  /** Each with its fingerprint as the index stores it. */
  readonly entries: readonly ProvenEntry[]
  readonly findings: readonly Finding[]
}

/** Continues the feed that is in the folder. Throws an InputError for a revision that cannot be made. */
export function* planFeed(
  edition: ProvenEdition,
  options: FeedOptions,
  earlier: readonly EarlierFile[],
): Work<FeedPlan> {
  const texts = new Map(earlier.map(({ name, text }) => [name, text]))
  const known = readIndex(texts.get(INDEX_NAME) ?? options.published)
  const entries = edition.entries.map((entry) => ({ ...entry, fingerprint: shortened(entry.fingerprint) }))
  const byId = new Map(entries.map((entry) => [entry.id, entry]))

  const stored = known?.schedule ?? emptySchedule()
  const days: Day[] = []
  for (const day of stored.days) {
    if (!('id' in day)) days.push(day)
    else {
      const entry = byId.get(day.id)
      const fingerprint = day.fingerprint ?? fingerprintIn(texts.get(`${day.date}.json`))
      days.push(entry ? dayOf(day.date, entry) : { ...day, fingerprint })
    }
    yield 0
  }
  const before = { ...stored, days, curve: options.curve ?? stored.curve }
  const first = days.at(0)?.date
  const isOnlyRevised = first !== undefined && options.start === undefined && options.revisions.length > 0
  const period = {
    start: options.start ?? first ?? todayInUtc(),
    days: options.days ?? (isOnlyRevised ? 0 : undefined),
  }
  const extension = extend(before, entries, period)
  const isShort = extension.unfilled > 0 || (options.strict && extension.shortages.length > 0)
  const schedule = isShort
    ? extension.schedule
    : options.revisions.reduce((sofar, revision) => revise(sofar, entries, revision), extension.schedule)

  const { title, authors, version } = known?.header ?? {}
  const { header } = edition
  const as = (severity: Finding['severity'], messages: readonly Message[]): Finding[] =>
    messages.map((each) => ({ severity, message: each }))
  return {
    index: {
      header: {
        title: header.title ?? title,
        authors: header.authors ?? authors,
        version: header.version ?? version,
      },
      schedule,
      answers: options.answers ?? known?.answers ?? true,
    },
    entries,
    findings: [
      ...as(isShort ? 'error' : 'warning', shortageNews(extension, !isShort)),
      ...as('warning', editedDays(stored.days, days)),
      ...repeatedDays(stored, schedule),
      ...as('note', feedNews(before, schedule, entries)),
    ],
  }
}

function readIndex(text: string | undefined): FeedIndex | undefined {
  try {
    return text === undefined ? undefined : readFeedIndex(text)
  } catch (error) {
    throw new InputError(message('place', { place: INDEX_NAME, detail: reasonOf(error) }))
  }
}

/** The index is public, and a fingerprint may spell out the answers. */
function shortened(fingerprint: string | undefined): string | undefined {
  return fingerprint && hashText(fingerprint).slice(0, 16)
}

/** For a day of which the index stores none. */
function fingerprintIn(dayText: string | undefined): string | undefined {
  try {
    const record = dayText === undefined ? undefined : readRecords(kinds, dayText, '').at(0)
    return record?.type === 'good' ? shortened(record.kind.fingerprint(record.candidate)) : undefined
  } catch (error) {
    if (error instanceof InputError) return undefined
    throw error
  }
}

function editedDays(stored: readonly Day[], now: readonly Day[]): Message[] {
  const hashOf = (day: Day): string | false => 'id' in day && day.puzzleHash
  const edited = now.filter((day, at) => hashOf(day) !== hashOf(stored[at]))
  return edited.length > 0 ? [message('feed-edited', { count: edited.length, first: edited[0].date })] : []
}

/** An edit in place may make one day the twin of another. Twins that are published already can only be named. */
function repeatedDays(stored: Schedule, { days }: Schedule): Finding[] {
  const published = new Map(stored.days.map((day) => [day.date, 'id' in day && day.puzzleHash]))
  const known = days.filter((day) => 'id' in day).filter(({ fingerprint }) => fingerprint !== undefined)
  return [...groupBy(known, ({ fingerprint }) => fingerprint).values()]
    .filter((twins) => twins.length > 1)
    .map((twins) => ({
      severity: twins.every(({ date, puzzleHash }) => published.get(date) === puzzleHash)
        ? 'warning'
        : 'error',
      message: message('feed-repeated', { dates: twins.map(({ date }) => date).join(', ') }),
    }))
}
