import type { Workbench } from '@/studio/workbench'
import type { Params } from '../engine/generate/params'
import type { FillRequest } from '../engine/tasks'
import type { Draft } from '../rules/draft'
import type { Crossword, Solution } from '../rules/model'

export type CrosswordWorkbench = Workbench<Crossword, Solution, Draft, Params>

/** What the runner needs to know of a draft. The words are a setting, so that generating and filling share them. */
export function jobOf(
  { grid, bars, banned }: Draft,
  { words, maxShared }: Params,
): Omit<FillRequest, 'seed'> {
  return { grid, bars: [...bars], banned: [...banned], words, maxShared }
}
