import { entitiesOf, type Atom, type Riddle, type Statement } from '../rules/model'

type KeyOfAny<T> = T extends unknown ? keyof T : never

/** Listed, so that no field which a clue gains beside its logic can cost players their games. */
const LOGIC_FIELDS: Record<KeyOfAny<Atom>, true> = {
  type: true,
  a: true,
  b: true,
  c: true,
  position: true,
  distance: true,
  offset: true,
  parity: true,
}

/** Marks name items and clues by number, so a riddle may be reworded, and an item respelt, under them. */
export function unworded({ positions, categories, clues }: Riddle): unknown {
  const numbers = new Map<unknown, number>(entitiesOf(categories).map((entity, index) => [entity, index]))
  function logicOf(statement: Statement): unknown {
    if ('of' in statement) return [statement.type, ...statement.of.map(logicOf)]
    if (statement.type === 'not') return [statement.type, logicOf(statement.clue)]
    const fields = Object.entries(statement).filter(([name]) => name in LOGIC_FIELDS)
    return Object.fromEntries(fields.map(([name, value]) => [name, numbers.get(value) ?? value]))
  }
  return { positions, categories: categories.length, clues: clues.map(logicOf) }
}
