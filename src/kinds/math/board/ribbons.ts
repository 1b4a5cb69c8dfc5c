import type { Run } from '@/core/grid/runs'
import { runsOf } from '../rules/equations'
import type { Grid } from '../rules/model'
import type { Ribbon, Tone } from './face'

export function ribbonOf({ cells }: Pick<Run, 'cells'>, tone?: Tone): Ribbon {
  return { from: cells[0], to: cells[cells.length - 1], tone }
}

export function plainRibbons(grid: Grid): Ribbon[] {
  return runsOf(grid).map((run) => ribbonOf(run))
}
