import type { Rectangle, Size } from './drawing'
import type { PaperId, PrintOptions } from './options'

export interface Paper extends Size {
  /** Margins. The running head and the page number lie within the top and bottom ones. */
  readonly inner: number
  readonly outer: number
  readonly top: number
  readonly bottom: number
}

export const PAPERS: Readonly<Record<PaperId, Paper>> = {
  a4: { width: 595.28, height: 841.89, inner: 60, outer: 42, top: 64, bottom: 60 },
  letter: { width: 612, height: 792, inner: 58, outer: 42, top: 62, bottom: 58 },
  '6x9': { width: 432, height: 648, inner: 54, outer: 36, top: 58, bottom: 54 },
  '8.5x11': { width: 612, height: 792, inner: 68, outer: 45, top: 64, bottom: 60 },
}

/** No ink comes nearer to the top or the bottom of the paper than this. */
export const SAFE_EDGE = 27

/** Sizes of type and of cells, in points. Nothing is set smaller than these. */
export interface Scale {
  /** The sizes that clues may take, the best first. */
  readonly text: readonly number[]
  /** Notes, running heads and page references. */
  readonly small: number
  readonly title: number
  /** The least for what is written in or beside a grid. */
  readonly label: number
  /** The least for the number in a crossword's cell. */
  readonly corner: number
  /** What cells are multiplied by. */
  readonly cells: number
}

const LARGE_PRINT: Scale = { text: [18, 17, 16], small: 14, title: 22, label: 12, corner: 7.5, cells: 1.5 }
const LEAST = { label: 6, corner: 4.5, cells: 1 }
const FULL: Scale = { ...LEAST, text: [11, 10, 9.5, 9, 8.5, 8], small: 8.5, title: 19 }
const COMPACT: Scale = { ...LEAST, text: [10, 9.5, 9, 8.5, 8], small: 8, title: 15 }

export function scaleOf({ largePrint, paper }: PrintOptions, sharesPage = false): Scale {
  if (largePrint) return LARGE_PRINT
  return sharesPage || paper === '6x9' ? COMPACT : FULL
}

export function isBound({ gutter, worksheet }: PrintOptions): boolean {
  return gutter && !worksheet
}

/** What lies within the margins of a page. Odd pages are on the right. */
export function textArea(options: PrintOptions, page = 1): Rectangle {
  const { width, height, inner, outer, top, bottom } = PAPERS[options.paper]
  const left = isBound(options) ? (page % 2 === 1 ? inner : outer) : (inner + outer) / 2
  return { x: left, y: top, width: width - inner - outer, height: height - top - bottom }
}
