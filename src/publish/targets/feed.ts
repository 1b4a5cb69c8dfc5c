import { stopsExport } from '../findings'
import { feedFiles, scrubbedDays } from '../feed/files'
import { feedOptionsSchema, type FeedOptions } from '../feed/options'
import { planFeed } from '../feed/plan'
import { refusal, type Target } from '../target'

export const feed: Target<FeedOptions> = {
  use: 'records',
  options: feedOptionsSchema,
  onlyWithdraws: ({ start, days, revisions }) =>
    (start ?? days) === undefined &&
    revisions.length > 0 &&
    revisions.every(({ type }) => type === 'withdraw'),
  *make(edition, options, { earlier = [] }) {
    const { index, entries, findings } = yield* planFeed(edition, options, earlier)
    if (stopsExport(findings)) return refusal(findings)
    const made = feedFiles(index, entries)
    const names = new Set(made.map(({ name }) => name))
    const others = scrubbedDays(
      earlier.filter(({ name }) => !names.has(name)),
      index.answers,
    )
    return { files: [...others, ...made], findings, count: index.schedule.days.length }
  },
}
