import { computed, onScopeDispose, shallowReactive, shallowRef, type Ref } from 'vue'
import { z } from 'zod'

const live = shallowReactive(new Map<string, Ref<unknown>>())
/** Recovered values whose owners have not been made yet. */
const unclaimed = new Map<string, unknown>()
const holders = shallowReactive(new Set<() => boolean>())

/**
 * A ref that comes back after a crash, for what is not in the project: a dialog's text, a form, which tab shows.
 * Its value must be JSON. It is kept for as long as the calling component or store lives, and goes to the first
 * caller with that key in the next run, if it still fits the schema.
 */
export function kept<T>(key: string, schema: z.ZodType<T>, initial: T): Ref<T> {
  const recovered = unclaimed.has(key) ? schema.safeParse(unclaimed.get(key)) : undefined
  unclaimed.delete(key)
  const state: Ref<T> = shallowRef(recovered?.success ? recovered.data : initial)
  live.set(key, state)
  onScopeDispose(() => {
    if (Object.is(live.get(key), state)) live.delete(key)
  }, true)
  return state
}

export const keptText = (key: string): Ref<string> => kept(key, z.string(), '')
export const keptFlag = (key: string): Ref<boolean> => kept(key, z.boolean(), false)

export function keptChoice<const T extends string>(
  key: string,
  choices: readonly T[],
  initial = choices[0],
): Ref<T> {
  return kept(key, z.enum(choices), initial)
}

/** Replace the map to change it. */
export function keptMap<T>(key: string, schema: z.ZodType<T>): Ref<ReadonlyMap<string, T>> {
  const entries = kept(key, z.array(z.tuple([z.string(), schema])), [])
  return computed<ReadonlyMap<string, T>>({
    get: () => new Map(entries.value),
    set: (map) => (entries.value = [...map]),
  })
}

/** While this says so, the calling component holds work that saving would not keep, and leaving asks first. */
export function holdsWork(unfinished: () => boolean): void {
  holders.add(unfinished)
  onScopeDispose(() => holders.delete(unfinished))
}

export function hasUnfinishedWork(): boolean {
  return [...holders].some((unfinished) => unfinished())
}

/** Reads all that is kept, so that a watcher follows it. */
export function keptJson(): string {
  return JSON.stringify(
    Object.fromEntries([...unclaimed, ...[...live].map(([key, { value }]) => [key, value])]),
  )
}

/** Must come before any owner is made. */
export function recoverKept(json: string): void {
  const values = z.record(z.string(), z.unknown()).parse(JSON.parse(json))
  for (const [key, value] of Object.entries(values)) unclaimed.set(key, value)
}
