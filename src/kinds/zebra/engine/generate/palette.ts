import { MIX_RELATIONS, mixOf, type MixRelation, type RiddleParams } from '../../rules/params'
import { RELATIONS, type AtomType } from '../../rules/relations'

/** The part of a mix that can be used at a size. */
export interface Palette {
  /** Each clue type's share of the clues. They add up to 1. */
  readonly shares: ReadonlyMap<MixRelation, number>
  /** The relations that compound clues are built from. */
  readonly atoms: readonly AtomType[]
}

/** What compounds are built from when the mix holds nothing else. */
const PLAIN_ATOMS: readonly AtomType[] = ['same', 'different', 'at', 'not-at']

export function isAtomType(relation: MixRelation): relation is AtomType {
  return relation in RELATIONS
}

export function paletteOf(params: RiddleParams): Palette {
  const mix = mixOf(params)
  const weightOf = (relation: MixRelation): number => mix[relation] ?? 0
  const used = MIX_RELATIONS.filter((relation) => weightOf(relation) > 0 && fits(relation, params))
  const total = used.reduce((sum, relation) => sum + weightOf(relation), 0)
  const atoms = used.filter(isAtomType)
  return {
    shares: new Map(used.map((relation) => [relation, weightOf(relation) / total])),
    atoms: atoms.length > 0 ? atoms : PLAIN_ATOMS.filter((relation) => fits(relation, params)),
  }
}

/** Whether a relation can say anything at this size. */
function fits(relation: MixRelation, { positions, categories }: RiddleParams): boolean {
  if (relation === 'same' || relation === 'different') return categories > 1
  return positions > 2 || !['between', 'at-end', 'not-adjacent'].includes(relation)
}
