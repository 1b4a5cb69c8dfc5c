import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Message } from '@/core/messages'
import type { ProjectPuzzle } from '@/documents/project'
import { readPuzzleFile } from '@/documents/puzzle-files'
import type { Document } from '@/documents/read'
import type { OpenedFile } from '@/bridge/requests'
import { callerFor } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { kinds } from '@/kinds'
import { analysisRunner } from '../../jobs/runners'
import { useProject } from '../store'
import { kindOf } from '../puzzles'

/** Taking one puzzle from another program's file, and giving one to it. */
export const useExchange = defineStore('exchange', () => {
  const store = useProject()
  return {
    canExport: computed(() => store.selected !== undefined && kindOf(store.selected).files !== undefined),
    exporting: shallowRef<ProjectPuzzle>(),
    /** The file that a puzzle was last read from, if all of it was read. Its export may replace that file. */
    source: shallowRef<{ id: string; path: string }>(),
    /** What the file that was just opened held beyond its puzzle. */
    unread: shallowRef<{ file: string; losses: readonly Message[] }>(),
  }
})

export async function openPuzzleFile({ name, path, bytes }: OpenedFile): Promise<Document | undefined> {
  const imported = await readPuzzleFile(kinds, name, bytes, (kind, candidate) =>
    callerFor<CommonTasks>(analysisRunner, kind.id)('adopt', candidate),
  )
  if (imported?.losses.length === 0) useExchange().source = { id: String(imported.record.id), path }
  return imported && { type: 'records', records: [imported.record], losses: imported.losses }
}
