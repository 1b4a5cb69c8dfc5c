import { entitiesOf, type Entity, type Riddle } from './model'
import type { Fact, RiddleStep } from './trace'

export type Mark = 'yes' | 'no' | 'unknown'

/** Two headings of the matrix, whose row and column meet at a cell. */
export type Cell = readonly [number, number]

/** Headings are numbered in groups of `size`: first the positions, then each category's items. */
export class Headings {
  readonly size: number
  readonly groups: number
  private readonly entities: readonly Entity[]

  constructor(riddle: Pick<Riddle, 'positions' | 'categories'>) {
    this.size = riddle.positions
    this.groups = riddle.categories.length + 1
    this.entities = entitiesOf(riddle.categories)
  }

  groupOf(heading: number): number {
    return Math.floor(heading / this.size)
  }

  headingOf(subject: Entity | number): number {
    return typeof subject === 'number' ? subject - 1 : this.size + this.entities.indexOf(subject)
  }

  /** An entity, or a position from 1. */
  subjectOf(heading: number): Entity | number {
    return heading < this.size ? heading + 1 : this.entities[heading - this.size]
  }

  /** The later heading comes first: it is the cell's row. */
  cellOf(fact: Fact): Cell {
    const [a, b] = [this.headingOf(fact.a), this.headingOf('b' in fact ? fact.b : fact.position)]
    return a > b ? [a, b] : [b, a]
  }

  headingsOf(group: number): number[] {
    return Array.from({ length: this.size }, (_, index) => group * this.size + index)
  }
}

/** What the matrix and the house table draw: a trace's marks, or a player's, which have no steps. */
export interface MarkGrid extends Headings {
  markAt(cell: Cell, taken: number): Mark
  stepOf?(cell: Cell): number | undefined
}

/** The matrix through a whole trace: each cell's mark and the step that made it. */
export class Marks extends Headings implements MarkGrid {
  /** Per cell, the number of its step, from 1: positive for a yes, negative for a no, 0 if never marked. */
  private readonly cells: Int32Array

  constructor(riddle: Pick<Riddle, 'positions' | 'categories'>, steps: readonly RiddleStep[]) {
    super(riddle)
    this.cells = new Int32Array(this.size * this.groups * this.size * this.groups)
    steps.forEach(({ effects }, index) => {
      for (const fact of effects) this.note(fact, index + 1)
    })
  }

  /** The cell's mark once `taken` steps are taken. */
  markAt(cell: Cell, taken: number): Mark {
    const entry = this.cells[this.indexOf(cell)]
    if (entry === 0 || Math.abs(entry) > taken) return 'unknown'
    return entry > 0 ? 'yes' : 'no'
  }

  /** The number of the step that marks the cell, if any does. */
  stepOf(cell: Cell): number | undefined {
    return Math.abs(this.cells[this.indexOf(cell)]) || undefined
  }

  private indexOf([a, b]: Cell): number {
    return Math.max(a, b) * this.size * this.groups + Math.min(a, b)
  }

  private note(fact: Fact, step: number): void {
    const [row, column] = this.cellOf(fact)
    this.markIfOpen([row, column], fact.holds ? step : -step)
    if (!fact.holds) return
    for (const other of this.headingsOf(Math.floor(column / this.size))) this.markIfOpen([row, other], -step)
    for (const other of this.headingsOf(Math.floor(row / this.size))) this.markIfOpen([other, column], -step)
  }

  private markIfOpen(cell: Cell, entry: number): void {
    this.cells[this.indexOf(cell)] ||= entry
  }
}
