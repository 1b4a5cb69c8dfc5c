import type { Symmetry } from '../../rules/model'

/** Rows above and below the grid that are all blocks, so that no loop needs a test for the edge. */
export const MARGIN = 2

/** A square pattern under a symmetry: an integer per row, a set bit per white cell. */
export class Board {
  readonly rows: Int32Array
  private readonly reached: Int32Array

  constructor(
    readonly size: number,
    readonly symmetry: Symmetry,
  ) {
    this.rows = new Int32Array(size + 2 * MARGIN).fill((1 << size) - 1, MARGIN, MARGIN + size)
    this.reached = new Int32Array(this.rows.length)
  }

  contains(row: number, column: number): boolean {
    return row >= 0 && row < this.size && column >= 0 && column < this.size
  }

  isBlock(row: number, column: number): boolean {
    return this.contains(row, column) && (this.rows[row + MARGIN] & (1 << column)) === 0
  }

  /** Sets a cell and its partner. A cell outside the grid is ignored. */
  set(row: number, column: number, block: boolean): void {
    if (!this.contains(row, column)) return
    const last = this.size - 1
    this.put(row, column, block)
    if (this.symmetry !== 'none')
      this.put(this.symmetry === 'mirror' ? row : last - row, last - column, block)
  }

  /** Blocks every cell that is not in a run of three both ways, until none is left. */
  closeShortRuns(): void {
    const { rows } = this
    for (let changed = true; changed;) {
      changed = false
      for (let at = MARGIN; at < MARGIN + this.size; at++) {
        const row = rows[at]
        const three = row & (row >> 1) & (row >> 2)
        const down =
          (rows[at - 2] & rows[at - 1]) | (rows[at - 1] & rows[at + 1]) | (rows[at + 1] & rows[at + 2])
        rows[at] = (three | (three << 1) | (three << 2)) & down
        changed ||= rows[at] !== row
      }
    }
  }

  /** Whether the white cells are one group that reaches all four edges. */
  isWhole(): boolean {
    const { rows, reached, size } = this
    const end = MARGIN + size - 1
    reached.fill(0)
    reached[MARGIN] = rows[MARGIN] & -rows[MARGIN]
    for (let grown = true; grown;) {
      grown = false
      for (let at = MARGIN; at <= end; at++) {
        let spread = (reached[at - 1] | reached[at] | reached[at + 1]) & rows[at]
        for (let before = 0; before !== spread;) {
          before = spread
          spread |= ((spread << 1) | (spread >> 1)) & rows[at]
        }
        grown ||= spread !== reached[at]
        reached[at] = spread
      }
    }
    let columns = 0
    for (let at = MARGIN; at <= end; at++) {
      if (reached[at] !== rows[at] || rows[at] === 0) return false
      columns |= rows[at]
    }
    return columns === (1 << size) - 1
  }

  /** Whether no block lies on a cell that is a block of `other`. */
  avoids(other: Board): boolean {
    const all = (1 << this.size) - 1
    for (let at = MARGIN; at < MARGIN + this.size; at++)
      if ((this.rows[at] | other.rows[at]) !== all) return false
    return true
  }

  private put(row: number, column: number, block: boolean): void {
    if (block) this.rows[row + MARGIN] &= ~(1 << column)
    else this.rows[row + MARGIN] |= 1 << column
  }
}
