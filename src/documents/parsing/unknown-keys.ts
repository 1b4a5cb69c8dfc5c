import { z } from 'zod'
import { groupBy } from '@/core/group-by'
import { canonicalJson } from '@/core/hash'
import { isObject } from './json'

/**
 * What a schema dropped from a stored value. It is kept beside the value and not in it, so it changes no hash or
 * verdict, reaches no player, and outlives an edit that builds the value anew.
 */
export type UnknownKeys =
  | {
      readonly own: Readonly<Record<string, unknown>>
      readonly inFields: readonly (readonly [string, UnknownKeys])[]
    }
  | { readonly items: readonly unknown[]; readonly inItems: readonly (UnknownKeys | undefined | null)[] }

/** For those of a bundle, which a project that was opened from it stores. */
export const unknownKeysSchema: z.ZodType<UnknownKeys> = z.lazy(() =>
  z.union([
    z.object({
      own: z.record(z.string(), z.unknown()),
      inFields: z.array(z.tuple([z.string(), unknownKeysSchema])),
    }),
    z.object({ items: z.array(z.unknown()), inItems: z.array(unknownKeysSchema.nullish()) }),
  ]),
)

/** The keys, at any depth, that `stored` has and what was `read` from it lacks. Undefined if there are none. */
export function unknownKeysOf(stored: unknown, read: unknown): UnknownKeys | undefined {
  if (stored === read) return undefined
  if (Array.isArray(stored) && Array.isArray(read) && stored.length === read.length) {
    const inItems = stored.map((item, index) => unknownKeysOf(item, read[index]))
    return inItems.some(Boolean) ? { items: read, inItems } : undefined
  }
  if (!isObject(stored) || !isObject(read)) return undefined
  const own = Object.entries(stored).filter(([key]) => !Object.hasOwn(read, key))
  const inFields = Object.keys(read).flatMap((key) => {
    const inner = unknownKeysOf(stored[key], read[key])
    return inner ? [[key, inner] as const] : []
  })
  return own.length + inFields.length > 0 ? { own: Object.fromEntries(own), inFields } : undefined
}

/** Puts them back into the value that was read, however it has been edited. Those of a deleted part go with it. */
export function withUnknownKeys<T>(value: T, unknown: UnknownKeys | undefined | null): T
export function withUnknownKeys(value: unknown, unknown: UnknownKeys | undefined | null): unknown {
  if (!unknown) return value
  if ('items' in unknown) {
    if (!Array.isArray(value)) return value
    const places = formerPlaces(value, unknown.items)
    return value.map((item: unknown, index) => withUnknownKeys(item, unknown.inItems[places[index]]))
  }
  if (!isObject(value)) return value
  return {
    ...value,
    ...Object.fromEntries(Object.entries(unknown.own).filter(([key]) => !Object.hasOwn(value, key))),
    ...Object.fromEntries(unknown.inFields.map(([key, inner]) => [key, withUnknownKeys(value[key], inner)])),
  }
}

/** Where each item of an edited list was before, or -1 for a new one. */
function formerPlaces(items: readonly unknown[], before: readonly unknown[]): number[] {
  const places = items.map(() => -1)
  const left = new Set(before.keys())
  const unplaced = (): number[] => [...places.keys()].filter((index) => places[index] < 0)
  const place = (index: number, former: number | undefined): void => {
    if (former !== undefined && left.delete(former)) places[index] = former
  }

  for (const keyOf of [(item: unknown): unknown => idOf(item) ?? item, canonicalJson]) {
    const byKey = groupBy(left, (former) => keyOf(before[former]))
    for (const index of unplaced()) place(index, byKey.get(keyOf(items[index]))?.shift())
  }
  // What is left was edited, unless it has an id, which would have matched.
  const edited = (): number[] => unplaced().filter((index) => idOf(items[index]) === undefined)
  if (items.length === before.length) for (const index of edited()) place(index, index)
  for (const index of edited())
    place(
      index,
      [...left].find((former) => isAlike(items[index], before[former])),
    )
  return places
}

function idOf(item: unknown): unknown {
  return isObject(item) ? item.id : undefined
}

/** Most of their fields are equal. */
function isAlike(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return false
  const keys = Object.keys(a)
  return 2 * keys.filter((key) => canonicalJson(a[key]) === canonicalJson(b[key])).length > keys.length
}
