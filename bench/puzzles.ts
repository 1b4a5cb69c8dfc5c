import { generate, type Generated } from '@/core/generation'
import type { AnyPuzzle, Kind } from '@/core/kind'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'

const assets = new AssetStore(readResource)

/** A generated puzzle to measure with. It is the same in every run. */
export function puzzleFor(kind: Kind, settings: object, index = 0): Generated {
  const params = kind.schemas.params.parse(settings)
  const generation = finish(generate(kind, { params, seed: 'bench', index }, assets))
  if (generation.type === 'refused') throw new Error(`No ${kind.id} puzzle fits ${JSON.stringify(settings)}`)
  return generation.entry
}

export function draftFor<Draft>(kind: Kind<AnyPuzzle, unknown, Draft>, settings: object): Draft {
  return kind.toDraft(puzzleFor(kind, settings))
}
