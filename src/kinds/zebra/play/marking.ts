// The moves that the board's gestures make.
import type { Cell, Mark } from '../rules/marks'
import type { PlayerMarkGrid } from './mark-grid'
import { keyOf, ownMark, type Marking, type RiddleMove, type RiddleState } from './state'

export function setMark(cell: Cell, mark: Mark): RiddleMove {
  return { type: 'mark', marks: [{ cell, mark }] }
}

/** No mark lies on the way to another, so a yes never costs a false cross. */
export function toggleMark(state: RiddleState, cell: Cell, mark: Mark): RiddleMove {
  return setMark(cell, ownMark(state, cell) === mark ? 'unknown' : mark)
}

/** From the table: the item leaves the position that it had, and takes the place of whatever was here. */
export function placeItem(markGrid: PlayerMarkGrid, cell: Cell): RiddleMove {
  const rivals = markGrid.rivalsOf(cell).map(keyOf)
  const ousted = markGrid.own
    .filter((own) => own.mark === 'yes' && rivals.includes(keyOf(own.cell)))
    .map((own): Marking => ({ cell: own.cell, mark: 'unknown' }))
  return { type: 'mark', marks: [{ cell, mark: 'yes' }, ...ousted] }
}
