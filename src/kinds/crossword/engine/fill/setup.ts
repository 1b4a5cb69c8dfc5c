import type { Cell } from '@/core/grid/cells'
import type { Work } from '@/core/work'
import type { Bar, Grid } from '../../rules/model'
import type { Lexicon, LengthBucket } from '../lexicon'
import { Domains } from './domains'
import { failureOf, lengthFailure, type Failure } from './failure'
import { ClashFinder, type ClashRules } from './clash-finder'
import type { Layout } from './slots'

/** A grid, and what may go in it. */
export interface FillJob extends ClashRules {
  readonly grid: Grid
  readonly bars?: readonly Bar[]
  readonly banned?: readonly string[]
  /** Only these cells are filled. */
  readonly region?: readonly Cell[]
}

/** The lengths of which the list has fewer words than the grid has slots. */
export function shortages({ slots, toFill }: Layout, lexicon: Lexicon): Failure[] {
  const wanted = slots.slice(0, toFill)
  return [...new Set(wanted.map(({ given }) => given.length))].flatMap((length) => {
    const entries = wanted.filter(({ given }) => given.length === length).map(({ entry }) => entry)
    const words = lexicon.countOf(length)
    return words < entries.length ? [lengthFailure(entries, length, words)] : []
  })
}

/** Gives every slot the words that have its given letters, and names the slots that are left with none. */
export function* openSlots(
  layout: Layout,
  lexicon: Lexicon,
  job: FillJob,
  consistency: 'full' | 'lazy',
): Work<{ domains: Domains; failures: Failure[] }> {
  const allowed = new Map<number, Int32Array>()
  for (const { given } of layout.slots) {
    if (allowed.has(given.length)) continue
    allowed.set(given.length, allowedOn(yield* lexicon.buildBucket(given.length), job.banned ?? []))
    yield 0
  }
  const domains = new Domains(
    layout.slots,
    lexicon,
    new ClashFinder(layout, lexicon, job),
    consistency === 'lazy',
  )
  const failures: Failure[] = []
  layout.slots.forEach(({ given }, slot) => {
    if (!domains.open(slot, allowed.get(given.length) ?? new Int32Array()))
      failures.push(failureOf(domains, layout))
  })
  return { domains, failures }
}

function allowedOn(bucket: LengthBucket, banned: readonly string[]): Int32Array {
  const set = bucket.fullSet()
  if (banned.length === 0) return set
  const unwanted = new Set(banned)
  bucket.words.forEach((answer, word) => {
    if (unwanted.has(answer)) set[word >>> 5] &= ~(1 << word)
  })
  return set
}
