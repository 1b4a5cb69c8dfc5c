import { expect, it } from 'vitest'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { finish } from '@/core/work'
import { kindNamed } from '@/documents/kind-lookup'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import golden from './golden-recipes.json'

const assets = new AssetStore(readResource)

it('has golden recipes for every kind', () => {
  expect(new Set(golden.map(({ kind }) => kind))).toEqual(new Set(kinds.map(({ id }) => id)))
})

// `makes` holds a hash for each generator version. If a hash changes, raise the version and add the new one.
it.each(golden)('makes the same $kind from $params as ever', ({ kind: id, params, seed, index, makes }) => {
  const kind = kindNamed(kinds, id)
  const { entry } = finish(generate(kind, { params: kind.schemas.params.parse(params), seed, index }, assets))
  const { puzzle, solution, recipe } = entry
  expect(hashValue({ puzzle, solution }).slice(0, 16)).toBe(makes[recipe.generatorVersion])
})
