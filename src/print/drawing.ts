// The drawing model that PDF and SVG share. Lengths are in points, from the top left corner.

export type Face = 'regular' | 'bold' | 'italic' | 'display'

/** Colours are `#rrggbb`. Ours are all greys, so a book prints in one ink. */
export const INK = {
  black: '#000000',
  dark: '#404040',
  middle: '#8c8c8c',
  light: '#c4c4c4',
  tint: '#e8e8e8',
  paper: '#ffffff',
} as const

export const WEIGHT = { hair: 0.4, thin: 0.7, thick: 1.2 } as const

export interface Size {
  readonly width: number
  readonly height: number
}

export interface Rectangle extends Size {
  readonly x: number
  readonly y: number
}

/** One line, from the start of its baseline. */
export interface TextMark {
  readonly type: 'text'
  readonly x: number
  readonly y: number
  readonly text: string
  readonly face: Face
  readonly size: number
  readonly width: number
  readonly color: string
  /** Extra space between its letters. */
  readonly tracking?: number
  /** It reads upwards. */
  readonly turned?: boolean
}

export interface Paint {
  readonly fill?: string
  /** It lies inside the shape. */
  readonly outline?: { readonly color: string; readonly weight: number }
  readonly radius?: number
}

export interface BoxMark extends Rectangle, Paint {
  readonly type: 'box'
}

export type Mark = TextMark | BoxMark

export interface Drawing extends Size {
  readonly marks: readonly Mark[]
}

/** Something measured, which makes its marks only when it is drawn. So a long book takes little memory. */
export interface Block extends Size {
  readonly draw: (x: number, y: number) => Mark[]
}

export interface Placed {
  readonly block: Block
  readonly x: number
  readonly y: number
}

export function box(area: Rectangle, paint: Paint): BoxMark {
  return { type: 'box', ...area, ...paint }
}

function shape(size: Size, paint: Paint): Block {
  return { ...size, draw: (x, y) => [box({ x, y, ...size }, paint)] }
}

export function rule(width: number, weight: number, color: string = INK.black): Block {
  return shape({ width, height: weight }, { fill: color })
}

export function space(height: number): Block {
  return { width: 0, height, draw: () => [] }
}

export function group(parts: readonly Placed[], least: Partial<Size> = {}): Block {
  return {
    width: largest(parts, ({ block, x }) => x + block.width, least.width),
    height: largest(parts, ({ block, y }) => y + block.height, least.height),
    draw: (left, top) => parts.flatMap(({ block, x, y }) => block.draw(left + x, top + y)),
  }
}

/** One under another. */
export function stack(blocks: readonly Block[], gap = 0): Block {
  let y = 0
  return group(blocks.map((block) => ({ block, x: 0, y: (y += block.height + gap) - block.height - gap })))
}

export function centred(block: Block, width: number): Block {
  return group([{ block, x: Math.max(0, (width - block.width) / 2), y: 0 }], { width })
}

export function fits(block: Size, room: Size): boolean {
  return block.width <= room.width + 0.01 && block.height <= room.height + 0.01
}

export function largest<T>(items: readonly T[], measure: (item: T) => number, least = 0): number {
  return items.reduce((most, item) => Math.max(most, measure(item)), least)
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0)
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value))
}

/** The middle of a box's outline, which is what both formats stroke. */
export function pathOf({
  x,
  y,
  width,
  height,
  radius = 0,
  outline,
}: BoxMark): Rectangle & { radius: number } {
  const inset = (outline?.weight ?? 0) / 2
  return {
    x: x + inset,
    y: y + inset,
    width: width - 2 * inset,
    height: height - 2 * inset,
    radius: Math.max(0, radius - inset),
  }
}
