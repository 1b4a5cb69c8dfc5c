import { z } from 'zod'
import type { Shell } from '@/cli/kit/contract'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { InputError, message } from '@/core/messages'
import { parseJson } from '@/documents/parsing/json'
import { locatedAt, parseShape } from '@/documents/parsing/shape'
import { upToDate } from '@/documents/versions'
import { OPERATORS, type Operator, type Range } from '../rules/model'
import { readRange } from '../rules/notation/parse'

import {
  DEFAULT_PROFILES,
  MAX_GENERATED_VALUE,
  profileSchema,
  SIZES,
  type MathParams,
  type Size,
} from '../rules/params'
import { operatorSpelled } from '../rules/spellings'

/** Names that need no quoting in a shell. */
export const OPERATOR_NAMES: Readonly<Record<Operator, string>> = {
  '+': 'add',
  '-': 'subtract',
  '*': 'multiply',
  '/': 'divide',
}

/** `7`, or `7x7`. */
export function sizeFlag(value: string): Size {
  const size = SIZES.find((side) =>
    [`${side}`, `${side}x${side}`].includes(value.trim().toLowerCase().replace('×', 'x')),
  )
  if (size) return size
  throw new InputError(message('cli-bad-choice', { flag: '--size', value, choices: SIZES.join(', ') }))
}

export function rangeFlag(value: string): Range {
  const range = readRange(value)
  if (range && range.min >= 0 && range.min <= range.max && range.max <= MAX_GENERATED_VALUE) return range
  throw new InputError(message('math-cli-bad-range', { value, limit: MAX_GENERATED_VALUE }))
}

/** Names such as `add,subtract`, which may be cut to three letters, or signs such as `+-x`. */
export function operatorsFlag(value: string): Operator[] {
  const named = (word: string): Operator | undefined =>
    OPERATORS.find((operator) => OPERATOR_NAMES[operator].startsWith(word) && word.length >= 3)
  const chosen = (value.toLowerCase().match(/[a-z]{2,}|[^\s,]/g) ?? ['']).map(
    (word) => named(word) ?? operatorSpelled(word),
  )
  if (chosen.includes(undefined)) throw new InputError(message('math-cli-bad-operators', { value }))
  return OPERATORS.filter((operator) => chosen.includes(operator))
}

const PROFILE_VERSION = 1

// People write these files by hand, so one that names no version is of the first.
const headSchema = z.looseObject({
  format: z.literal('gridwright-profile').optional(),
  formatVersion: z.literal(PROFILE_VERSION).optional(),
})

/** The file holds one profile, which is for `level`, or an object with a profile under each level's name. */
export async function readProfiles(
  shell: Shell,
  file: string,
  level: Difficulty,
): Promise<MathParams['profiles']> {
  const text = await shell.readText(file)
  try {
    const { format, formatVersion, ...json } = parseShape(
      headSchema,
      upToDate(parseJson(text), PROFILE_VERSION),
    )
    const fields = Object.keys(DEFAULT_PROFILES[level])
    const has = (names: readonly string[]): boolean => names.some((name) => name in json)
    if (has(fields)) return { [level]: parseShape(profileSchema, json) }
    if (has(DIFFICULTIES)) return parseShape(z.partialRecord(z.enum(DIFFICULTIES), profileSchema), json)
    throw new InputError(message('math-cli-bad-profile', { fields: fields.join(', ') }))
  } catch (error) {
    throw error instanceof InputError ? new InputError(locatedAt([file], error.reason)) : error
  }
}
