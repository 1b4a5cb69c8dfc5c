import { MIX_RELATIONS, mixOf, type MixRelation, type RiddleParams } from '../../rules/params'
import { isAtomType, RELATIONS, type AtomType } from '../../rules/relation-table'

/** The part of a mix that can be used at a size. */
export interface Palette {
  /** Each clue type's share of the clues. They add up to 1. */
  readonly shares: ReadonlyMap<MixRelation, number>
  /** The relations that compound clues are built from. */
  readonly atoms: readonly AtomType[]
}

/** What compounds are built from when the mix holds nothing else. */
const PLAIN_ATOMS: readonly AtomType[] = ['same', 'different', 'at', 'not-at']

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
  if (!isAtomType(relation)) return true
  const { isLink, leastPositions = 0 } = RELATIONS[relation]
  return positions >= leastPositions && (!isLink || categories > 1)
}
