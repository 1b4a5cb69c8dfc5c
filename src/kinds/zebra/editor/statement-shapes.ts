import type { Entity, Statement } from '../rules/model'
import { bare, entitiesIn } from '../rules/relations'

/** A statement of another type that keeps what it can of the old one. `spare` fills the gaps. */
export function retyped(old: Statement, type: Statement['type'], spare: readonly Entity[]): Statement {
  const [a, b = a, c = b] = new Set([...entitiesIn(old), ...spare])
  switch (type) {
    case 'at':
    case 'not-at':
      return { type, a, position: 'position' in old ? old.position : 1 }
    case 'distance':
      return { type, a, b, distance: 2 }
    case 'offset':
      return { type, a, b, offset: 2 }
    case 'between':
      return { type, a, b, c }
    case 'at-end':
      return { type, a }
    case 'parity':
      return { type, a, parity: 'odd' }
    case 'all':
    case 'any':
    case 'one':
      return { type, of: 'of' in old ? old.of : [bare(old), { type: 'same', a, b: c }] }
    case 'not':
      return { type, clue: 'clue' in old ? old.clue : bare(old) }
    default:
      return { type, a, b }
  }
}
