import type { Figure } from './contract'
import { fits, type Block, type Size } from './drawing'

const STEP = 0.5

/** Sides of a cell, in points. */
export interface CellSizes {
  /** The smallest that is ever printed, and only when a whole page is not enough. */
  readonly least: number
  /** Below this, the figure asks for more room. */
  readonly snug: number
  /** A larger cell is not worth smaller type. */
  readonly ideal: number
  readonly most: number
}

/** Sizes for ordinary print, multiplied for large print, and raised to what the cells' contents need. */
export function cellSizes({ least, snug, ideal, most }: CellSizes, factor: number, needed = 0): CellSizes {
  const sized = (side: number): number => Math.max(side * factor, needed + STEP)
  return { least: sized(least), snug: sized(snug), ideal: sized(ideal), most: sized(most) }
}

/**
 * A figure that is made of cells, and so many of them across and down at the least. `draw` is tried with smaller
 * and smaller cells until its block fits.
 */
export function cellFigure(
  cells: Size,
  sizes: CellSizes,
  draw: (cell: number, room: Size) => Block | undefined,
): Figure {
  function largestWithin(room: Size, least: number): { block: Block; cell: number } | undefined {
    const bound = Math.min(sizes.most, room.width / cells.width, room.height / cells.height)
    for (let cell = bound; cell >= least; cell = (Math.ceil(cell / STEP) - 1) * STEP) {
      const block = draw(cell, room)
      if (block && fits(block, room)) return { block, cell }
    }
    return undefined
  }
  return {
    fit(room) {
      const found = largestWithin(room, sizes.snug)
      return found && { ...found.block, comfort: Math.min(1, found.cell / sizes.ideal) }
    },
    squeeze(page) {
      const found = largestWithin(page, sizes.least)
      return found && [found.block]
    },
  }
}
