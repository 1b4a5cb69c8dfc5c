import { z } from 'zod'
import { InputError, message, reasonOf } from '@/core/messages'
import { parseJson } from '@/documents/parsing/json'
import { parseShape } from '@/documents/parsing/shape'
import { upToDate } from '@/documents/versions'
import { ownThemeSchema, type OwnTheme } from './schema'

const HEAD = { format: 'gridwright-theme', formatVersion: 1 } as const
const headSchema = z.object({ format: z.literal(HEAD.format), formatVersion: z.literal(HEAD.formatVersion) })

export function writeThemeFile(theme: OwnTheme): string {
  return `${JSON.stringify({ ...HEAD, ...theme }, undefined, 2)}\n`
}

/** Takes an unfinished theme too. Throws an `InputError` that names the file and the place. */
export function readThemeFile(text: string, name: string): OwnTheme {
  try {
    const value = upToDate(parseJson(text), HEAD.formatVersion)
    parseShape(headSchema, value)
    return parseShape(ownThemeSchema, value)
  } catch (error) {
    throw new InputError(message('place', { place: name, detail: reasonOf(error) }))
  }
}
