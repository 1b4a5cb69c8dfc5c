import { onScopeDispose } from 'vue'
import type { OpenedFile } from '@/host/bridge'

/** It may throw an `InputError`, which is then shown with the file's name. */
export type TableTaker = (file: OpenedFile) => Promise<void>

const takers = new Set<TableTaker>()

/** While the calling component lives, it gets the tables that are dropped on the window, unless a later one does. */
export function takeTables(taker: TableTaker): void {
  takers.add(taker)
  onScopeDispose(() => takers.delete(taker))
}

export function tableTaker(): TableTaker | undefined {
  return [...takers].at(-1)
}
