import type { Work } from '../work'

/**
 * Which of a player's entries to blame when there is no solution to compare with: the first that cannot stand by
 * itself, or else one that cannot stand with those after it. None if all can stand, or if nothing could.
 */
export function* culpritAmong<T>(
  suspects: readonly T[],
  cannotStand: (entries: readonly T[]) => Work<boolean>,
): Work<T | undefined> {
  if (!(yield* cannotStand(suspects)) || (yield* cannotStand([]))) return undefined
  for (const entry of suspects) if (yield* cannotStand([entry])) return entry
  for (let from = suspects.length - 2; from > 0; from--) {
    if (yield* cannotStand(suspects.slice(from))) return suspects[from]
  }
  return suspects[0]
}
