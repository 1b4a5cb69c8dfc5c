import { cellKey, cellsOf, crosswise, DIRECTIONS, type Cell, type Direction } from '@/core/grid/cells'
import { isWhite, type Grid } from '../../rules/model'
import { entriesOf, type Entry } from '../../rules/entries/numbering'
import { barsOf } from './assemble'
import { gridOf, type FileContents } from './contents'

/** Finds the cells of clues that a file places only by their numbers. */
export class Locator {
  readonly grid: Grid
  /** With the standard numbers. */
  readonly runs: readonly Entry[]
  private readonly starts = new Map<string, Cell>()
  private readonly through = { across: new Map<number, Entry>(), down: new Map<number, Entry>() }

  constructor(squares: FileContents['squares']) {
    this.grid = gridOf(squares)
    this.runs = entriesOf(this.grid, barsOf(squares))
    for (const run of this.runs)
      for (const cell of run.cells) this.through[run.direction].set(cellKey(cell), run)
    for (const cell of cellsOf(this.grid).reverse()) {
      const { label, type } = squares[cell[0]][cell[1]]
      if (label && type === 'white') this.starts.set(label, cell)
    }
    if (this.starts.size === 0) for (const run of this.runs) this.starts.set(String(run.number), run.cells[0])
  }

  /** From the labelled cell to the end of its run. A label such as `1/5` or `3, 7d` links several runs. */
  cellsAt(label: string, direction: Direction): readonly Cell[] {
    const start = this.starts.get(label)
    if (start) return this.tail(start, direction)
    const cells: Cell[] = []
    for (const [index, part] of [...new Set(label.split(/[,/&+]/))].entries()) {
      const [, number = '', letter = ''] =
        /^(\d+)(?:[ -]?([ad])[a-z]*\.?)?$/.exec(part.trim().toLowerCase()) ?? []
      const from = this.starts.get(number)
      if (!from) return []
      const other = crosswise(direction)
      const turns = letter
        ? letter === other[0]
        : index > 0 && !this.begins(from, direction) && this.begins(from, other)
      cells.push(...this.tail(from, turns ? other : direction))
    }
    return cells
  }

  /** From the labelled cell, by this step, as far as there are white cells. */
  cellsAlong(label: string, [down, right]: Cell): Cell[] {
    const cells: Cell[] = []
    for (
      let cell = this.starts.get(label);
      cell && isWhite(this.grid, cell);
      cell = [cell[0] + down, cell[1] + right]
    ) {
      cells.push(cell)
    }
    return cells
  }

  /** The standard number of a cell, or nothing. */
  labelAt(cell: Cell | undefined): string {
    const direction = cell && DIRECTIONS.find((each) => this.begins(cell, each))
    return cell && direction ? String(this.through[direction].get(cellKey(cell))?.number) : ''
  }

  private begins(cell: Cell, direction: Direction): boolean {
    const run = this.through[direction].get(cellKey(cell))
    return run !== undefined && cellKey(run.cells[0]) === cellKey(cell)
  }

  private tail(start: Cell, direction: Direction): readonly Cell[] {
    const cells = this.through[direction].get(cellKey(start))?.cells ?? [start]
    const skipped = start[0] - cells[0][0] + start[1] - cells[0][1]
    return skipped === 0 ? cells : cells.slice(skipped)
  }
}

/** The way in which an answer sets out, if it is one of the two. */
export function directionOf(cells: readonly Cell[]): Direction | undefined {
  if (cells.length < 2) return undefined
  const [down, right] = [cells[1][0] - cells[0][0], cells[1][1] - cells[0][1]]
  if (down === 0 && right === 1) return 'across'
  return down === 1 && right === 0 ? 'down' : undefined
}

const TITLES: Readonly<Record<Direction, RegExp>> = {
  across:
    /^(across|hori[sz]onta(l|le|les|lement|is|al)|waagerecht|waagrecht|orizzontali|vågrätt|vannrett|vandret):?$/i,
  down: /^(down|vertica(l|le|les|lement|is|al|li)|vertikal|senkrecht|lodrätt|loddrett|lodret):?$/i,
}

/** A list's direction, by its title or else by most of its answers, and its title if that says more. */
export function listNamed(
  title: string,
  clues: readonly { readonly cells: readonly Cell[] }[],
  fallback: Direction,
): { direction: Direction; heading?: string } {
  if (TITLES.across.test(title)) return { direction: 'across' }
  if (TITLES.down.test(title)) return { direction: 'down' }
  const most = (direction: Direction): boolean =>
    2 * clues.filter(({ cells }) => directionOf(cells) === direction).length > clues.length
  return {
    direction: most('down') ? 'down' : most('across') ? 'across' : fallback,
    heading: title || undefined,
  }
}
