// The flags of the targets that write data: a bundle, its evidence and a feed.

import { Option } from 'commander'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { InputError, message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import type { Curve } from '@/documents/feed'
import { isDate, wholeYear } from '@/publish/feed/calendar'
import type { FeedOptions } from '@/publish/feed/options'
import { DEFAULT_CURVE, MAX_DAYS, type Revision } from '@/publish/feed/schedule'
import { oneOf, repeatable, wholeNumber } from '../kit/flags'

export interface FeedFlags {
  readonly answers: boolean
  readonly start?: string
  readonly days?: number
  readonly year?: number
  readonly curve?: Curve
  readonly strict?: boolean
  readonly withdraw?: readonly Revision[]
  readonly replace?: readonly Revision[]
}

function noAnswers(t: Translate): Option {
  return new Option('--no-answers', t('bundle-flag-no-answers'))
}

export function bundleFlags(t: Translate): Option[] {
  return [noAnswers(t), new Option('--answers-to <FILE>', t('bundle-flag-answers-to'))]
}

export function csvFlags(t: Translate): Option[] {
  return [new Option('--semicolons', t('csv-flag-semicolons'))]
}

export function feedFlags(t: Translate): Option[] {
  return [
    noAnswers(t),
    new Option('--start <DATE>', t('feed-flag-start')).argParser(dateFlag),
    new Option('--days <N>', t('feed-flag-days')).argParser(wholeNumber('--days', 1, MAX_DAYS)),
    new Option('--year <YEAR>', t('feed-flag-year')).argParser(wholeNumber('--year', 1000, 9999)),
    new Option('--curve <LEVELS>', t('feed-flag-curve', { curve: DEFAULT_CURVE.join(',') })).argParser(
      curveFlag,
    ),
    new Option('--strict', t('feed-flag-strict')),
    new Option('--withdraw <DATE>', t('feed-flag-withdraw')).argParser(
      repeatable((dates) =>
        dates.split(',').map((date): Revision => ({ type: 'withdraw', date: dateFlag(date) })),
      ),
    ),
    new Option('--replace <DATE[=ID]>', t('feed-flag-replace')).argParser(
      repeatable((value): Revision[] => {
        const [date, ...id] = value.split('=')
        return [{ type: 'replace', date: dateFlag(date), id: id.length > 0 ? id.join('=') : undefined }]
      }),
    ),
  ]
}

export function feedOptionsFrom({
  answers,
  year,
  withdraw = [],
  replace = [],
  ...flags
}: FeedFlags): Partial<FeedOptions> {
  if (year !== undefined && (flags.start ?? flags.days) !== undefined)
    throw new InputError(message('feed-year-and-dates'))
  return {
    ...flags,
    ...(year !== undefined && wholeYear(year)),
    curve: flags.curve && [...flags.curve],
    answers: answers ? undefined : false,
    revisions: [...withdraw, ...replace],
  }
}

function dateFlag(value: string): string {
  if (isDate(value.trim())) return value.trim()
  throw new InputError(message('feed-bad-date', { date: value }))
}

function curveFlag(value: string): Curve {
  const levels = value.split(',').map(oneOf('--curve', DIFFICULTIES))
  if (levels.length === DEFAULT_CURVE.length) return levels
  if (levels.length === 1) return DEFAULT_CURVE.map(() => levels[0])
  throw new InputError(message('feed-bad-curve', { count: levels.length }))
}
