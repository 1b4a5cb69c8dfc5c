const MAX_UNDO = 500

/** Snapshots of an immutable value. They share whatever an edit left alone. */
export interface History<T> {
  readonly past: readonly T[]
  readonly present: T
  readonly future: readonly T[]
}

export function startHistory<T>(present: T): History<T> {
  return { past: [], present, future: [] }
}

export function record<T>({ past, present }: History<T>, next: T): History<T> {
  return { past: [...past, present].slice(-MAX_UNDO), present: next, future: [] }
}

/** Continues the latest edit, so that one undo takes back both. */
export function amend<T>({ past }: History<T>, next: T): History<T> {
  return { past, present: next, future: [] }
}

export function undo<T>(history: History<T>): History<T> {
  const { past, present, future } = history
  if (past.length === 0) return history
  return { past: past.slice(0, -1), present: past[past.length - 1], future: [present, ...future] }
}

export function redo<T>(history: History<T>): History<T> {
  const { past, present, future } = history
  if (future.length === 0) return history
  return { past: [...past, present], present: future[0], future: future.slice(1) }
}
