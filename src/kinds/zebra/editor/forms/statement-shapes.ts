import type { Entity, Statement } from '../../rules/model'
import { atomOf, isAtomType, isMeasured, RELATIONS } from '../../rules/relation-table'
import { bare, entitiesIn } from '../../rules/relations'

/** A statement of another type that keeps what it can of the old one. `spare` fills the gaps. */
export function retyped(old: Statement, type: Statement['type'], spare: readonly Entity[]): Statement {
  const [a, b = a, c = b] = new Set([...entitiesIn(old), ...spare])
  if (isAtomType(type)) {
    const position = 'position' in old && RELATIONS[type].amount === 'position' ? old.position : 1
    return atomOf(type, [a, b, c], isMeasured(type) ? 2 : position)
  }
  if (type === 'not') return { type, clue: 'clue' in old ? old.clue : bare(old) }
  return { type, of: 'of' in old ? old.of : [bare(old), { type: 'same', a, b: c }] }
}
