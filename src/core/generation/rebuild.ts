import type { Assets } from '../kind/assets'
import { generate, type Generated, type Recipe } from './index'
import { canonicalJson } from '../hash'
import type { AnyParams, Kind } from '../kind'
import { InputError, message, type Message } from '../messages'
import type { Work } from '../work'

export type Rebuilt =
  | { readonly type: 'rebuilt'; readonly entry: Generated }
  | { readonly type: 'failed'; readonly reason: Message }

export type RecipeCheck =
  { readonly same: true; readonly solution: unknown } | { readonly same: false; readonly reason: Message }

/** The puzzle that a recipe stands for, or why this release cannot be sure to make that one. */
export function* rebuild(kind: Kind, recipe: Recipe, assets: Assets): Work<Rebuilt> {
  const stale = versionChange(kind, recipe)
  if (stale) return { type: 'failed', reason: stale }
  const made = yield* madeToday(kind, recipe, assets)
  const changed = made.type === 'rebuilt' && sourceChange(recipe, made.entry.recipe)
  return changed ? { type: 'failed', reason: changed } : made
}

/** Whether the seed still makes this puzzle. A new generator or word list may leave it as it was. */
export function* checkRecipe(kind: Kind, recipe: Recipe, puzzle: unknown, assets: Assets): Work<RecipeCheck> {
  const made = yield* madeToday(kind, recipe, assets)
  if (made.type === 'rebuilt' && canonicalJson(made.entry.puzzle) === canonicalJson(puzzle)) {
    return { same: true, solution: made.entry.solution }
  }
  const cause = made.type === 'failed' ? made.reason : sourceChange(recipe, made.entry.recipe)
  return { same: false, reason: versionChange(kind, recipe) ?? cause ?? message('recipe-edited') }
}

function* madeToday(kind: Kind, { params: stored, seed, index }: Recipe, assets: Assets): Work<Rebuilt> {
  const params: AnyParams | undefined = kind.schemas.params.safeParse(stored).data
  if (!params) return { type: 'failed', reason: message('recipe-settings-unknown') }
  try {
    const made = yield* generate(kind, { params, seed, index }, assets)
    return made.type === 'generated'
      ? { type: 'rebuilt', entry: made.entry }
      : { type: 'failed', reason: made.reason }
  } catch (error) {
    if (error instanceof InputError) return { type: 'failed', reason: error.reason }
    throw error
  }
}

function versionChange({ generator }: Kind, { generatorVersion }: Recipe): Message | undefined {
  if (generatorVersion === generator.version) return undefined
  return message('recipe-other-version', { version: generatorVersion, current: generator.version })
}

function sourceChange(stored: Recipe, today: Recipe): Message | undefined {
  if ('avoided' in stored.sources) return message('recipe-needs-plan')
  const source = Object.keys(stored.sources).find((name) => stored.sources[name] !== today.sources[name])
  return source === undefined ? undefined : message('recipe-other-source', { source })
}
