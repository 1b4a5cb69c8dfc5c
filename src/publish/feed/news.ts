// What a publisher is told about a feed, in the studio and on the command line alike.

import { message, type Message } from '@/core/messages'
import type { Schedule } from '@/documents/feed'
import type { ProvenEntry } from '../edition'
import { emptySchedule, sparesOf, type Extension } from './schedule'

/** `borrowing` says whether the feed goes ahead with puzzles of other levels. */
export function shortageNews({ shortages, unfilled }: Extension, borrowing: boolean): Message[] {
  return [
    ...shortages.map(({ level, needed, available }) =>
      message('feed-shortage', { level: message(`difficulty-${level}`), needed, available }),
    ),
    ...(unfilled > 0 ? [message('feed-unfilled', { count: unfilled })] : []),
    ...(borrowing && shortages.length > 0
      ? [
          message('feed-borrowed', {
            count: shortages.reduce((sum, each) => sum + each.needed - each.available, 0),
          }),
        ]
      : []),
  ]
}

export function feedNews(before: Schedule, after: Schedule, entries: readonly ProvenEntry[]): Message[] {
  const { days } = after
  const [first, last] = [days.at(0), days.at(-1)]
  if (!first || !last) return []
  const ids = new Set(entries.map(({ id }) => id))
  const counts = {
    kept: before.days.length,
    withdrawn: days.filter((day) => 'withdrawn' in day).length,
    foreign: days.filter((day) => 'id' in day && !ids.has(day.id)).length,
    spare: sparesOf(after, entries).length,
    duplicates: entries.length - sparesOf(emptySchedule(), entries).length,
  }
  return [
    message('feed-span', { count: days.length, first: first.date, last: last.date }),
    ...Object.entries(counts)
      .filter(([, count]) => count > 0)
      .map(([name, count]) => message(`feed-${name}`, { count })),
  ]
}
