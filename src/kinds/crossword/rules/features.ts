import { isInside } from '@/core/grid/cells'
import { isLetter, isWhite, type CellText, type Features, type Grid } from './model'

/** The features that fit this grid, and no empty lists. A given cell shows the letters that the grid has there. */
export function featuresOf({ grid, diagramless, ...features }: Features & { readonly grid: Grid }): Features {
  const inWhite = ({ row, column }: CellText): boolean => isWhite(grid, [row, column])
  const omitted = features.omitted?.filter((cell) => isInside(grid, cell) && !isWhite(grid, cell)) ?? []
  const shades = features.shades?.filter(({ row, column }) => isInside(grid, [row, column])) ?? []
  const givens = (features.givens ?? []).filter(inWhite).map((given) => {
    const letters = grid[given.row][given.column]
    return isLetter(letters) ? { ...given, text: letters } : given
  })
  return {
    ...(omitted.length > 0 && { omitted }),
    ...(shades.length > 0 && { shades }),
    ...(givens.length > 0 && { givens }),
    ...(features.labels && { labels: features.labels.filter(inWhite) }),
    ...(diagramless && { diagramless }),
  }
}
