import type { GoodRecord } from '@/documents/records'
import { useProject } from '../../project/store'
import { puzzleFromRecord } from '../../project/puzzles'
import { useView } from '../../shell/view'

/** Adds the puzzle to the open project, beside whatever is there, and shows it. */
export function openInEditor(record: Omit<GoodRecord, 'type'>): void {
  const store = useProject()
  const taken = new Set(store.project.puzzles.map(({ id }) => id))
  store.add(puzzleFromRecord({ type: 'good', ...record }, taken))
  Object.assign(useView(), { workspace: 'design', designMode: 'edit' })
}
