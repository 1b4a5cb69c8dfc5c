import { onScopeDispose } from 'vue'

export interface NamedBytes {
  readonly name: string
  readonly bytes: Uint8Array
}

/** It may throw an `InputError`, which is then shown with the file's name. */
export type TableTaker = (file: NamedBytes) => Promise<void>

const takers = new Set<TableTaker>()

/** While the calling component lives, it gets the tables that are dropped on the window, unless a later one does. */
export function takeTables(taker: TableTaker): void {
  takers.add(taker)
  onScopeDispose(() => takers.delete(taker))
}

export function tableTaker(): TableTaker | undefined {
  return [...takers].at(-1)
}
