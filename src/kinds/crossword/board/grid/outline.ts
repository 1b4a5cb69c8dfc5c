import { cellKey, type Cell } from '@/core/grid/cells'

/** An SVG path along the edge of a set of cells, which need not be a rectangle or even touch. */
export function outlineOf(cells: readonly Cell[], size: number): string {
  const inside = new Set(cells.map(cellKey))
  const edges = cells.flatMap(([row, column]) => {
    const open = (down: number, right: number): boolean => !inside.has(cellKey([row + down, column + right]))
    const [x, y] = [column * size, row * size]
    return [
      open(-1, 0) && `M${x} ${y}h${size}`,
      open(1, 0) && `M${x} ${y + size}h${size}`,
      open(0, -1) && `M${x} ${y}v${size}`,
      open(0, 1) && `M${x + size} ${y}v${size}`,
    ]
  })
  return [...new Set(edges)].filter(Boolean).join('')
}

/** An SVG path that covers these cells. */
export function areaOf(cells: readonly Cell[], size: number): string {
  return cells.map(([row, column]) => `M${column * size} ${row * size}h${size}v${size}h${-size}z`).join('')
}
