import { InputError, message } from '@/core/messages'

/** A parser for a flag whose value is a whole number within bounds. */
export function wholeNumber(flag: string, min: number, max: number): (value: string) => number {
  return (value) => {
    const number = /^\d+$/.test(value.trim()) ? Number(value) : NaN
    if (number >= min && number <= max) return number
    throw new InputError(message('cli-bad-number', { flag, value, min, max }))
  }
}

const MAX_JOBS = 256

export const jobsFlag = wholeNumber('--jobs', 1, MAX_JOBS)

/** A parser for a flag whose value is one of a few words, in any letter case. */
export function oneOf<T extends string>(flag: string, choices: readonly T[]): (value: string) => T {
  return (value) => {
    const choice = choices.find((candidate) => candidate === value.trim().toLowerCase())
    if (choice !== undefined) return choice
    throw new InputError(message('cli-bad-choice', { flag, value, choices: choices.join(', ') }))
  }
}

/** A parser for a flag that may be given several times. */
export function repeatable<T>(parse: (value: string) => T[]): (value: string, earlier?: T[]) => T[] {
  return (value, earlier = []) => [...earlier, ...parse(value)]
}
