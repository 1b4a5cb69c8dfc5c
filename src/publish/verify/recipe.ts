import type { Assets } from '@/core/kind/assets'
import { generate, type Order } from '@/core/generation'
import { canonicalJson } from '@/core/hash'
import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { Work } from '@/core/work'
import { recipeSchema } from '@/documents/recipe'
import { verifyEntry, type Claimed, type Verification } from './entry'

/** Verifies an entry, and makes it again from its recipe if this release has all that the recipe names. */
export function* verifyRemade(kind: Kind, claimed: Claimed, assets: Assets): Work<Verification> {
  const verification = yield* verifyEntry(kind, claimed, assets)
  const { proven, failures } = verification
  const order = proven && orderOf(kind, claimed.recipe, assets)
  if (!order) return { ...verification, remade: false }
  const generation = yield* generate(kind, order, assets)
  const remade =
    generation.type === 'generated' &&
    canonicalJson(kind.essence(generation.entry)) === canonicalJson(kind.essence(proven))
  const failure = { check: 'recipe', reason: message('verify-recipe-other-puzzle') }
  return { ...verification, remade, failures: remade ? failures : [...failures, failure] }
}

function orderOf(kind: Kind, stored: unknown, assets: Assets): Order | undefined {
  const recipe = recipeSchema.safeParse(stored).data
  if (recipe?.kind !== kind.id || recipe.generatorVersion !== kind.generator.version) return undefined
  const params = kind.schemas.params.safeParse(recipe.params).data
  try {
    const known =
      params && canonicalJson(kind.generator.sources(params, assets)) === canonicalJson(recipe.sources)
    return known ? { ...recipe, params } : undefined
  } catch (error) {
    // It names a word list that is not here.
    if (error instanceof InputError) return undefined
    throw error
  }
}
