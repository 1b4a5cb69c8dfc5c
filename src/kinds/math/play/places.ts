// A cell's place is its name, "C1". An equation's is its first cell and its direction, "C1-down".
import type { Run } from '@/core/grid/runs'
import type { Place } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import { cellName, runName } from '../rules/equations'
import { listed } from '../rules/narrate'

export function placeOfRun({ row, column, direction }: Run): Place {
  return `${cellName([row, column])}-${direction}`
}

export function runNames(runs: readonly Run[], t: Translate): string {
  return listed(
    runs.map((run) => t(runName(run))),
    'and',
    t,
  )
}
