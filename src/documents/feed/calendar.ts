// Dates are `YYYY-MM-DD` texts, which sort as they fall. No clock or time zone has a part in them.

import { z } from 'zod'

export const WEEKDAYS = [
  'monday',
  'tuesday',
  'wednesday',
  'thursday',
  'friday',
  'saturday',
  'sunday',
] as const

/** It knows the months' lengths and leap years. */
export const dateSchema = z.iso.date()

export function isDate(text: string): boolean {
  return dateSchema.safeParse(text).success
}

export function dayAfter(date: string): string {
  const [year, month, day] = date.split('-').map(Number)
  const next = [dateOf(year, month, day + 1), dateOf(year, month + 1, 1)]
  return next.find(isDate) ?? dateOf(year + 1, 1, 1)
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  const [year, month, day] = date.split('-').map(Number)
  // Years that begin in March have their leap day last. The calendar repeats every 400 years.
  const years = 400 + (month < 3 ? year - 1 : year)
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400)
  const daysSinceMarch = Math.floor((153 * ((month + 9) % 12) + 2) / 5) + day
  return (years + leapDays + daysSinceMarch + 1) % 7
}

export function daysInYear(year: number): number {
  return isDate(dateOf(year, 2, 29)) ? 366 : 365
}

export function dateOf(year: number, month: number, day: number): string {
  const padded = (number: number, width: number): string => String(number).padStart(width, '0')
  return `${padded(year, 4)}-${padded(month, 2)}-${padded(day, 2)}`
}
