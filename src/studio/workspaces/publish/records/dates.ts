import { interfaceLocale } from '@/studio/widgets/i18n'

/** The year 2024 began on a Monday. */
const A_MONDAY = 1

const formats = new Map<string, Intl.DateTimeFormat>()

/** A feed's date is a day of the calendar, so it is never shifted into the reader's time zone. */
function named(date: string, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([interfaceLocale(), options])
  const format =
    formats.get(key) ?? new Intl.DateTimeFormat(interfaceLocale(), { ...options, timeZone: 'UTC' })
  formats.set(key, format)
  const text = format.format(new Date(date))
  return text[0].toUpperCase() + text.slice(1)
}

export function weekdayName(weekday: number, width: 'long' | 'narrow'): string {
  return named(`2024-01-0${A_MONDAY + weekday}`, { weekday: width })
}

export function monthName(date: string): string {
  return named(date, { month: 'long', year: 'numeric' })
}

export function dayName(date: string): string {
  return named(date, { dateStyle: 'full' })
}
