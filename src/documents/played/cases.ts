import type { Recipe } from '@/core/generation'
import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import { isObject, parseJson } from '../parsing/json'
import { kindNamed } from '../kind-lookup'
import { recipeSchema } from '../recipe'
import { holdsCode, unpackCode } from './report-code'
import { isPlayed, readPlayed, type Played } from './save'
import { parseShape } from '../parsing/shape'

/** What QA is handed: a game to replay, or only the recipe of its puzzle. */
export type Case =
  | ({ readonly type: 'played' } & Played)
  | { readonly type: 'recipe'; readonly kind: Kind; readonly recipe: Recipe }

/** Whether the text means to be a case, even if it is a damaged one. */
export function looksLikeCase(text: string): boolean {
  if (holdsCode(text) || /"format"\s*:\s*"gridwright-(?:save|report)"/.test(text.slice(0, 1000))) return true
  // A bundle has a format of its own, and may be too large to parse twice.
  if (/"format"\s*:/.test(text.slice(0, 1000))) return false
  try {
    const value = parseJson(text)
    return isPlayed(value) || isBareRecipe(value)
  } catch {
    return false
  }
}

/** Reads a bug report, its text code, a save or a bare recipe. */
export function readCase(kinds: readonly Kind[], text: string): Case {
  if (text.trim() === '') throw new InputError(message('document-empty'))
  const value = parseJson(/^\s*(?:```\w*\s+)?[[{]|^\s*\/[/*].*\r?\n\{/.test(text) ? text : unpackCode(text))
  if (!isBareRecipe(value)) return { type: 'played', ...readPlayed(kinds, value) }

  // People type recipes in the words that the studio shows them.
  const { settings = {}, version, seed, ...fields } = value
  const defaults = { params: settings, generatorVersion: version, index: 0, sources: {} }
  const recipe = parseShape(recipeSchema, {
    ...defaults,
    ...fields,
    seed: typeof seed === 'number' ? String(seed) : seed,
  })
  const kind = kindNamed(kinds, recipe.kind, ['kind'])
  const params = parseShape(kind.schemas.params, recipe.params, ['params'])
  const unknown = Object.keys(recipe.params).filter((name) => !(name in params))
  // A misspelt setting would quietly give another puzzle.
  if (unknown.length > 0) throw new InputError(message('shape-unknown-keys', { keys: unknown.join(', ') }))
  return { type: 'recipe', kind, recipe: { ...recipe, params } }
}

function isBareRecipe(value: unknown): value is Record<string, unknown> {
  return (
    isObject(value) &&
    'seed' in value &&
    'kind' in value &&
    !['format', 'puzzle', 'grid', 'clues'].some((name) => name in value)
  )
}
