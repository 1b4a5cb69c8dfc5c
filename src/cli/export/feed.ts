import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { InputError, message } from '@/core/message'
import { dateOf, daysInYear } from '@/documents/feed/calendar'
import { feedFiles, INDEX_NAME, readFeedIndex, type FeedIndex } from '@/documents/feed/files'
import { feedNews, shortageNews } from '@/documents/feed/news'
import { emptySchedule, extend, revise, type Period } from '@/documents/feed/schedule'
import { readWith } from '../read-file'
import type { FeedFlags } from './data-options'
import { proveAll } from './prove'
import type { ExportJob } from './target'

export async function run(job: ExportJob): Promise<void> {
  const { shell, output } = job
  const flags = job.command.opts<FeedFlags>()
  const index = join(output, INDEX_NAME)
  const earlier = existsSync(index) ? await readWith(shell, index, readFeedIndex) : undefined
  const period = periodOf(flags, earlier)
  const entries = await proveAll(job)
  if (!entries) return

  const before = earlier?.schedule ?? emptySchedule()
  const extension = extend({ ...before, curve: flags.curve ?? before.curve }, entries, period)
  const refused = extension.unfilled > 0 || (flags.strict === true && extension.shortages.length > 0)
  for (const news of shortageNews(extension, !refused)) shell.note(shell.t(news))
  if (refused) {
    shell.note(shell.t('feed-not-written'))
    shell.setStatus(1)
    return
  }

  const revisions = [...(flags.withdraw ?? []), ...(flags.replace ?? [])]
  const schedule = revisions.reduce((sofar, revision) => revise(sofar, entries, revision), extension.schedule)
  const known = earlier?.header ?? {}
  const { title = known.title, authors = known.authors, version = known.version } = job.bundle.header
  // A feed that has kept its answers back does not give them away because a flag was forgotten.
  const answers = flags.answers && (earlier?.answers ?? true)
  const files = feedFiles({ header: { title, authors, version }, schedule, answers }, entries)
  const standsInFor = index
  await shell.writeFolder(
    output,
    files.map(({ name, text }) => ({ name, content: text, ...(name === INDEX_NAME && { standsInFor }) })),
  )
  for (const news of feedNews(before, schedule, entries)) shell.note(shell.t(news))
}

function periodOf({ start, days, year, withdraw, replace }: FeedFlags, earlier?: FeedIndex): Period {
  if (year !== undefined) {
    if (start !== undefined || days !== undefined) throw new InputError(message('feed-year-and-dates'))
    return { start: dateOf(year, 1, 1), days: daysInYear(year) }
  }
  const first = earlier?.schedule.days.at(0)?.date
  const onlyRevising = first !== undefined && start === undefined && (withdraw ?? replace) !== undefined
  // Today in UTC is the same date in every time zone.
  return {
    start: start ?? first ?? new Date().toISOString().slice(0, 10),
    days: days ?? (onlyRevising ? 0 : undefined),
  }
}
