import { cellKey, type Cell } from '@/core/grid/cells'
import { WHITE, type Bar, type Grid } from '../../rules/model'
import { answerOf, entriesOf, type Entry } from '../../rules/entries/numbering'

/** An entry that still has an empty cell. A rebus cell takes one position for each of its letters. */
export interface Slot {
  readonly entry: Entry
  /** The cell at each position. */
  readonly cells: readonly Cell[]
  /** The letter given at each position, or `.`. */
  readonly given: readonly string[]
}

export interface Layout {
  /** The slots to fill come first. The others cross them outside the region, and need only stay possible. */
  readonly slots: readonly Slot[]
  readonly toFill: number
  /** The entries that are already complete. They stand whether or not the list has them. */
  readonly complete: readonly { readonly entry: Entry; readonly answer: string }[]
}

export function layoutOf(grid: Grid, bars?: readonly Bar[], region?: readonly Cell[]): Layout {
  const open: Slot[] = []
  const complete = []
  for (const entry of entriesOf(grid, bars)) {
    const answer = answerOf(grid, entry)
    if (answer === undefined) open.push(slotOf(grid, entry))
    else complete.push({ entry, answer })
  }
  if (!region) return { slots: open, toFill: open.length, complete }

  const inside = touching(open, region)
  const around = touching(
    open,
    inside.flatMap((slot) => slot.cells),
  ).filter((slot) => !inside.includes(slot))
  return { slots: [...inside, ...around], toFill: inside.length, complete }
}

function slotOf(grid: Grid, entry: Entry): Slot {
  const cells: Cell[] = []
  const given: string[] = []
  for (const cell of entry.cells) {
    for (const letter of grid[cell[0]][cell[1]]) {
      cells.push(cell)
      given.push(letter)
    }
  }
  return { entry, cells, given }
}

/** The slots that have an empty cell among these. */
function touching(slots: readonly Slot[], cells: readonly Cell[]): Slot[] {
  const keys = new Set(cells.map(cellKey))
  return slots.filter((slot) =>
    slot.cells.some((cell, position) => slot.given[position] === WHITE && keys.has(cellKey(cell))),
  )
}

/** How slots cross. Every position of every slot is a spot, numbered `first[slot] + position`. */
export class Crossings {
  readonly first: Int32Array
  readonly spots: number
  readonly slotAt: Int32Array
  /** The spot that shares each spot's empty cell. A spot with none faces `spots + spot`, in no slot. */
  readonly facing: Int32Array

  constructor(slots: readonly Slot[]) {
    this.first = new Int32Array(slots.length + 1)
    slots.forEach(({ cells }, slot) => (this.first[slot + 1] = this.first[slot] + cells.length))
    this.spots = this.first[slots.length]
    this.slotAt = new Int32Array(2 * this.spots).fill(-1)
    this.facing = new Int32Array(this.spots)
    const waiting = new Map<number, number>()
    slots.forEach(({ cells, given }, slot) => {
      cells.forEach((cell, position) => {
        const spot = this.first[slot] + position
        this.slotAt[spot] = slot
        this.facing[spot] = this.spots + spot
        if (given[position] !== WHITE) return
        const other = waiting.get(cellKey(cell))
        if (other === undefined) waiting.set(cellKey(cell), spot)
        else [this.facing[spot], this.facing[other]] = [other, spot]
      })
    })
  }
}
