// Dates are `YYYY-MM-DD` texts, which sort as they fall. No time zone has a part in them.

import { getDayOfWeek, parseDate, today } from '@internationalized/date'
import { dateSchema } from '@/documents/feed'

export function isDate(text: string): boolean {
  return dateSchema.safeParse(text).success
}

/** The calendar ends with the year 9999, whose last day has none after it. */
export function dayAfter(date: string): string | undefined {
  const next = parseDate(date).add({ days: 1 }).toString()
  return next > date ? next : undefined
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return getDayOfWeek(parseDate(date), 'en', 'mon')
}

export function wholeYear(year: number): { start: string; days: number } {
  return { start: `${year}-01-01`, days: isDate(`${year}-02-29`) ? 366 : 365 }
}

/** The same date in every time zone. */
export function todayInUtc(): string {
  return today('UTC').toString()
}
