import { InputError, message } from '@/core/messages'
import { sidesOf } from '@/core/kind/quota'
import { MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS } from '../rules/model'
import { MAX_WEIGHT, MIX_RELATIONS, type Mix, type MixRelation } from '../rules/params'

export interface Size {
  readonly positions: number
  readonly categories: number
}

/** `5x4`, `5×4`, or `5` for 5×5. */
export function parseSize(value: string): Size {
  const [positions, categories] = sidesOf(value) ?? [0, 0]
  if (
    positions >= MIN_POSITIONS &&
    positions <= MAX_POSITIONS &&
    categories >= 1 &&
    categories <= MAX_CATEGORIES
  ) {
    return { positions, categories }
  }
  throw new InputError(
    message('zebra-cli-bad-size', {
      value,
      min: MIN_POSITIONS,
      max: MAX_POSITIONS,
      categories: MAX_CATEGORIES,
    }),
  )
}

/** `same=3,before=2`. A relation without a weight weighs 1. */
export function parseMix(value: string): Mix {
  const mix: Partial<Record<MixRelation, number>> = {}
  for (const part of value.split(',').map((text) => text.trim())) {
    const [name, weight = '1', ...extra] = part.split('=').map((text) => text.trim())
    if (name === '' || extra.length > 0 || !/^\d*\.?\d+$/.test(weight) || Number(weight) > MAX_WEIGHT) {
      throw new InputError(message('zebra-cli-bad-weight', { part, max: MAX_WEIGHT }))
    }
    const relation = MIX_RELATIONS.find((candidate) => candidate === name.toLowerCase())
    if (!relation)
      throw new InputError(message('zebra-cli-bad-relation', { name, relations: MIX_RELATIONS.join(', ') }))
    if (relation in mix) throw new InputError(message('zebra-cli-repeated-relation', { name }))
    mix[relation] = Number(weight)
  }
  return mix
}
