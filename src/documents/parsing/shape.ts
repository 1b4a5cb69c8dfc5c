import type { z } from 'zod'
import { LIMITS } from '@/core/limits'
import { InputError, message, type Message } from '@/core/messages'
import type { JsonPath, Problem } from '@/core/messages/problem'

const LONGEST_QUOTE = 60

/**
 * Parses a value found at `path` of a document, or throws the first thing that is wrong with it.
 * A choice, such as a level or a clue's type, may be typed in any case and with spaces around it.
 */
export function parseShape<T>(schema: z.ZodType<T>, given: unknown, path: JsonPath = []): T {
  let value = given
  let result = schema.safeParse(value)
  for (let round = 0; !result.success && round < LIMITS.nesting; round++) {
    const respelt = result.error.issues.flatMap((issue) => respellings(issue, [], value))
    if (respelt.length === 0) break
    if (value === given) value = structuredClone(given)
    for (const { at, choice } of respelt) {
      const parent = valueAt(value, at.slice(0, -1))
      if (at.length === 0) value = choice
      else if (typeof parent === 'object' && parent !== null) Reflect.set(parent, at[at.length - 1], choice)
    }
    result = schema.safeParse(value)
  }
  if (result.success) return result.data
  const { issue, at } = nearestIssue(result.error.issues[0], [])
  throw new InputError(locatedAt([...path, ...at], describeIssue(issue, valueAt(value, at))))
}

function respellings(
  issue: z.core.$ZodIssue,
  parent: JsonPath,
  value: unknown,
): { at: JsonPath; choice: string }[] {
  const at = pathOf(issue, parent)
  if (issue.code === 'invalid_union' && issue.errors.length > 0) {
    return issue.errors.flat().flatMap((inner) => respellings(inner, at, value))
  }
  const found = valueAt(value, at)
  const choice = typeof found === 'string' ? found.trim().toLowerCase() : undefined
  return choice !== undefined && choice !== found && choicesOf(issue)?.includes(choice)
    ? [{ at, choice }]
    : []
}

function choicesOf(issue: z.core.$ZodIssue): readonly unknown[] | undefined {
  if (issue.code === 'invalid_value') return issue.values
  return issue.code === 'invalid_union' && 'options' in issue ? issue.options : undefined
}

function pathOf(issue: z.core.$ZodIssue, parent: JsonPath): JsonPath {
  return [...parent, ...issue.path.map((key) => (typeof key === 'number' ? key : String(key)))]
}

/** A problem's message with its place in front. `path` leads to the value that the problem is about. */
export function locatedProblem({ message: detail, place, saysPlace }: Problem, path: JsonPath = []): Message {
  switch (place?.type) {
    case 'json':
      return locatedAt([...path, ...place.path], detail)
    case 'text':
      return message('place-text', { line: place.line, column: place.column, detail })
    case 'cells': {
      const cell = saysPlace ? undefined : place.cells.at(0)
      return cell ? message('place-cell', { row: cell[0] + 1, column: cell[1] + 1, detail }) : detail
    }
    case undefined:
      return detail
  }
}

export function locatedAt(path: JsonPath, detail: Message): Message {
  if (path.length === 0) return detail
  const place = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`)).join('')
  return message('place', { place: place.replace(/^\./, ''), detail })
}

/** Of a union's failed options, the one that got furthest is most likely the one meant. */
function nearestIssue(issue: z.core.$ZodIssue, parent: JsonPath): { issue: z.core.$ZodIssue; at: JsonPath } {
  const at = pathOf(issue, parent)
  if (issue.code !== 'invalid_union' || issue.errors.length === 0) return { issue, at }
  return issue.errors
    .map((issues) => nearestIssue(issues[0], at))
    .reduce((best, option) => (option.at.length > best.at.length ? option : best))
}

function valueAt(value: unknown, path: JsonPath): unknown {
  return path.reduce<unknown>(
    (parent, key) => (typeof parent === 'object' && parent !== null ? Reflect.get(parent, key) : undefined),
    value,
  )
}

function describeIssue(issue: z.core.$ZodIssue, value: unknown): Message {
  if (value === undefined) return message('shape-missing')
  const found = quote(value)
  const choices = choicesOf(issue)
  if (choices) return message('shape-choice', { choices: choices.map(String).join(', '), found })
  switch (issue.code) {
    case 'invalid_type':
      return message('shape-type', { expected: issue.expected, found })
    case 'too_small':
      return message('shape-too-small', { origin: issue.origin, limit: Number(issue.minimum), found })
    case 'too_big':
      return message('shape-too-big', { origin: issue.origin, limit: Number(issue.maximum), found })
    case 'unrecognized_keys':
      return message('shape-unknown-keys', { keys: issue.keys.join(', ') })
    default:
      return message('shape-invalid', { found })
  }
}

export function quote(value: unknown): string {
  const text = JSON.stringify(value)
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text
}
