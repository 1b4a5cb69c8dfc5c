// Lengths are in units of one number's tile.
import type { Cell } from '@/core/grid/cells'
import type { Face } from './face'

const SIGN_TRACK = 0.66
const RIBBON_WIDTH = 0.54
/** How far from its line's middle an arrow meets a tile, and how far out it runs to pass other tiles. */
const PORT = 0.36
const LANE = 0.575
const HEAD = 0.12

export interface Axis {
  readonly sizes: readonly number[]
  readonly centres: readonly number[]
  readonly length: number
}

export interface Geometry {
  readonly rows: Axis
  readonly columns: Axis
}

/** Every other row and column is narrow while it holds no number, which leaves the numbers more room. */
export function geometryOf(faces: readonly (readonly Face[])[]): Geometry {
  const isNumber = (face?: Face): boolean => face?.type === 'given' || face?.type === 'hole'
  return {
    rows: axisOf(faces.map((line) => line.some(isNumber))),
    columns: axisOf((faces.at(0) ?? []).map((_, column) => faces.some((line) => isNumber(line.at(column))))),
  }
}

function axisOf(holdsNumbers: readonly boolean[]): Axis {
  const sizes = holdsNumbers.map((holds, index) => (holds || index % 2 === 0 ? 1 : SIGN_TRACK))
  let length = 0
  const centres = sizes.map((size) => (length += size) - size / 2)
  return { sizes, centres, length: Math.max(1, length) }
}

export function ribbonBox(
  { rows, columns }: Geometry,
  from: Cell,
  to: Cell,
): Record<'x' | 'y' | 'width' | 'height' | 'rx', number> {
  const [x, y] = [columns.centres[from[1]], rows.centres[from[0]]]
  return {
    x: x - RIBBON_WIDTH / 2,
    y: y - RIBBON_WIDTH / 2,
    width: columns.centres[to[1]] - x + RIBBON_WIDTH,
    height: rows.centres[to[0]] - y + RIBBON_WIDTH,
    rx: RIBBON_WIDTH / 2,
  }
}

/** An arrow between two cells of one line. It runs beside the line, on a side that depends on its direction. */
export function arrowPaths(
  { rows, columns }: Geometry,
  from: Cell,
  to: Cell,
): { line: string; head: string } {
  const isAcross = from[0] === to[0]
  const { centres } = isAcross ? columns : rows
  const middle = isAcross ? rows.centres[from[0]] : columns.centres[from[1]]
  const [first, last] = isAcross ? [from[1], to[1]] : [from[0], to[0]]
  const sign = Math.sign(last - first)
  const length = Math.abs(centres[last] - centres[first])
  const at = (along: number, aside: number): string => {
    const point = [centres[first] + sign * along, middle + sign * aside]
    return (isAcross ? point : point.toReversed()).map((value) => value.toFixed(3)).join(' ')
  }
  const tip = length - 0.52
  const base = tip - 1.4 * HEAD
  const detour =
    Math.abs(last - first) > 2
      ? `C${at(0.8, PORT)} ${at(0.8, LANE)} ${at(1.1, LANE)}L${at(base - 0.45, LANE)}` +
        `C${at(base - 0.2, LANE)} ${at(base - 0.25, PORT)} `
      : 'L'
  return {
    line: `M${at(0.5, PORT)}${detour}${at(base, PORT)}`,
    head: `M${at(tip, PORT)}L${at(base, PORT - 0.7 * HEAD)}L${at(base, PORT + 0.7 * HEAD)}Z`,
  }
}
