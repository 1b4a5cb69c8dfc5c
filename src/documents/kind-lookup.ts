import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { JsonPath } from '@/core/messages/problem'
import { locatedAt, quote } from './parsing/shape'

/** The kind that a document names at `path`. */
export function kindNamed(kinds: readonly Kind[], name: unknown, path: JsonPath = []): Kind {
  const kind = kinds.find(({ id }) => typeof name === 'string' && id === name.trim().toLowerCase())
  if (kind) return kind
  const choices = kinds.map(({ id }) => id).join(', ')
  const detail =
    name === undefined
      ? message('document-no-kind', { choices })
      : message('shape-choice', { choices, found: quote(name) })
  throw new InputError(locatedAt(path, detail))
}
