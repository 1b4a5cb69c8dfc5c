import { DIFFICULTIES, levelsNear, type Difficulty } from '@/core/kind/difficulty'
import { InputError, message } from '@/core/messages'
import type { Curve, Day, PublishedDay, Schedule } from '@/documents/feed'
import type { ProvenEntry } from '../edition'
import { dayAfter, weekdayOf } from './calendar'

export const DEFAULT_CURVE: Curve = ['easy', 'easy', 'normal', 'normal', 'hard', 'expert', 'hard']
export const MAX_DAYS = 100_000

export interface Period {
  readonly start: string
  /** Without it, as many as there are puzzles. */
  readonly days?: number
}

/** A level that the open days want more of than the bundle has left. */
interface Shortage {
  readonly level: Difficulty
  readonly needed: number
  readonly available: number
}

export interface Extension {
  readonly schedule: Schedule
  /** Each day that one left open took the nearest level that there was. */
  readonly shortages: readonly Shortage[]
  /** How many days of the period no puzzle was left for. */
  readonly unfilled: number
}

export type Revision =
  | { readonly type: 'withdraw'; readonly date: string }
  /** Without an id, by a spare puzzle of the level that the day wants, or else the nearest. */
  | { readonly type: 'replace'; readonly date: string; readonly id?: string }

export function emptySchedule(curve: Curve = DEFAULT_CURVE): Schedule {
  return { curve, days: [], retired: [] }
}

export function levelWanted({ curve }: Schedule, date: string): Difficulty {
  return curve[weekdayOf(date)]
}

/** Gives a spare puzzle to each date of the period that has none yet. */
export function extend(schedule: Schedule, entries: readonly ProvenEntry[], period: Period): Extension {
  const spare = sparesOf(schedule, entries)
  const open = openDates(schedule, period, spare.length)
  const stock = (level: Difficulty): ProvenEntry[] =>
    mixKinds(spare.filter(({ evidence }) => evidence.grade === level)).reverse()
  const stocks = {
    easy: stock('easy'),
    normal: stock('normal'),
    hard: stock('hard'),
    expert: stock('expert'),
  }
  const shortages = DIFFICULTIES.map((level) => ({
    level,
    needed: open.filter((date) => levelWanted(schedule, date) === level).length,
    available: stocks[level].length,
  })).filter(({ needed, available }) => needed > available)

  // Every day gets the chance of its own level before any borrows from a neighbour, and so on outwards.
  const filled = new Map<string, Day>()
  for (let distance = 0; distance < DIFFICULTIES.length; distance++) {
    for (const date of open.filter((each) => !filled.has(each))) {
      const rank = DIFFICULTIES.indexOf(levelWanted(schedule, date))
      const [easier, harder] = [rank - distance, rank + distance].map((at) =>
        at in DIFFICULTIES ? stocks[DIFFICULTIES[at]] : [],
      )
      const entry = easier.pop() ?? harder.pop()
      if (entry) filled.set(date, dayOf(date, entry))
    }
  }
  const days = [...schedule.days, ...filled.values()].sort((a, b) => (a.date < b.date ? -1 : 1))
  return { schedule: { ...schedule, days }, shortages, unfilled: open.length - filled.size }
}

/** Changes one day, and no other. */
export function revise(schedule: Schedule, entries: readonly ProvenEntry[], revision: Revision): Schedule {
  const { date } = revision
  const before = schedule.days.find((day) => day.date === date)
  if (!before) throw new InputError(message('feed-no-such-day', { date }))
  const after: Day =
    revision.type === 'withdraw'
      ? { date, withdrawn: true }
      : dayOf(date, replacement(schedule, entries, date, revision.id))
  const retired = [...schedule.retired, ...idsOf([before])].filter((id) => !idsOf([after]).includes(id))
  const retiredFingerprints = [...(schedule.retiredFingerprints ?? []), ...fingerprintsOf([before])].filter(
    (fingerprint) => !fingerprintsOf([after]).includes(fingerprint),
  )
  const days = schedule.days.map((day) => (day === before ? after : day))
  return { ...schedule, days, retired, retiredFingerprints }
}

function replacement(
  schedule: Schedule,
  entries: readonly ProvenEntry[],
  date: string,
  id?: string,
): ProvenEntry {
  if (id === undefined) {
    const wanted = levelWanted(schedule, date)
    const spare = sparesOf(schedule, entries)
    for (const level of [wanted, ...levelsNear(wanted)]) {
      const entry = spare.find(({ evidence }) => evidence.grade === level)
      if (entry) return entry
    }
    throw new InputError(message('feed-no-spare', { date }))
  }
  const entry = entries.find((each) => each.id === id)
  const isTwin = (day: Day): boolean =>
    'id' in day &&
    (day.id === id || (day.fingerprint !== undefined && day.fingerprint === entry?.fingerprint))
  const other = schedule.days.find((day) => day.date !== date && isTwin(day))
  if (other) throw new InputError(message('feed-id-taken', { id, date: other.date }))
  if (!entry) throw new InputError(message('feed-no-such-id', { id }))
  return entry
}

/** The puzzles that no day has or had, under any id and in any guise. Of duplicates it gives the first. */
export function sparesOf(schedule: Schedule, entries: readonly ProvenEntry[]): ProvenEntry[] {
  const { days, retired, retiredFingerprints = [] } = schedule
  const ids = new Set([...idsOf(days), ...retired])
  const hashes = days.flatMap((day) => ('id' in day ? [day.puzzleHash] : []))
  const used = new Set([...hashes, ...fingerprintsOf(days), ...retiredFingerprints])
  return entries.filter(({ id, evidence: { puzzleHash }, fingerprint = puzzleHash }) => {
    if (ids.has(id) || used.has(puzzleHash) || used.has(fingerprint)) return false
    used.add(puzzleHash).add(fingerprint)
    return true
  })
}

function fingerprintsOf(days: readonly Day[]): string[] {
  return days.flatMap((day) => ('id' in day ? (day.fingerprint ?? []) : []))
}

function idsOf(days: readonly Day[]): string[] {
  return days.flatMap((day) => ('id' in day ? [day.id] : []))
}

export function dayOf(date: string, { id, puzzle, evidence, fingerprint }: ProvenEntry): PublishedDay {
  return { date, id, kind: puzzle.kind, level: evidence.grade, puzzleHash: evidence.puzzleHash, fingerprint }
}

function openDates(schedule: Schedule, { start, days }: Period, spare: number): string[] {
  const taken = new Set(schedule.days.map(({ date }) => date))
  const open: string[] = []
  let date: string | undefined = start
  for (let passed = 0; days === undefined ? open.length < spare : passed < days; passed++) {
    if (date === undefined) throw new InputError(message('feed-bad-date', { date: '10000-01-01' }))
    if (!taken.has(date)) open.push(date)
    date = dayAfter(date)
  }
  return open
}

/** Spreads each kind evenly, so that a bundle sorted by kind does not give months of one kind. */
function mixKinds(entries: readonly ProvenEntry[]): ProvenEntry[] {
  return [...new Set(entries.map(({ puzzle }) => puzzle.kind))]
    .map((kind) => entries.filter(({ puzzle }) => puzzle.kind === kind))
    .flatMap((group) => group.map((entry, rank) => ({ entry, at: (rank + 0.5) / group.length })))
    .sort((a, b) => a.at - b.at)
    .map(({ entry }) => entry)
}
