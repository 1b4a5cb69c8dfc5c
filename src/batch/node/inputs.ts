import { createHash } from 'node:crypto'
import { basename } from 'node:path'
import { setImmediate as breathe } from 'node:timers/promises'
import { hashValue } from '@/core/hash'
import { message, type Message } from '@/core/messages'
import { kindNamed } from '@/documents/kind-lookup'
import type { Quota } from '../quotas'
import { readBundle, type Bundle, type StoredEntry } from '@/documents/read-bundle'
import { printsOf } from '../tasks'
import { kinds } from '@/kinds'
import { naming, readTextFile } from '@/node/files'

const PUZZLES_PER_BREATH = 200

export async function readBundleFile(path: string): Promise<Bundle> {
  const text = await readTextFile(path)
  return naming(path, () => Promise.resolve(readBundle(kinds, text, basename(path))))
}

export interface Earlier {
  readonly prints: Map<number, boolean>
  readonly hash: string
  readonly warnings: readonly Message[]
}

/** Reads earlier bundles one at a time, and keeps only their prints. */
export async function readEarlier(paths: readonly string[]): Promise<Earlier> {
  const prints = new Map<number, boolean>()
  const warnings: Message[] = []
  for (const path of paths) {
    let byIdAlone = 0
    for (const [index, entry] of (await readBundleFile(path)).entries.entries()) {
      const own = printsOf(kindNamed(kinds, entry.puzzle.kind), entry)
      for (const print of own) prints.set(print, false)
      if (own.length === 1) byIdAlone++
      if (index % PUZZLES_PER_BREATH === 0) await breathe()
    }
    if (byIdAlone > 0) warnings.push(message('batch-no-answers', { file: path, count: byIdAlone }))
  }
  const hash = createHash('sha256').update(Float64Array.from(prints.keys()).sort()).digest('hex')
  return { prints, hash, warnings }
}

export interface Reserve {
  /** What the entries that are drawn from it say of where they came from. */
  readonly source: string
  readonly hash: string
  /** The puzzles that seem to suit a quota. Nothing that they say of themselves is believed. */
  readonly entriesFor: (quota: Quota) => StoredEntry[]
}

export async function readReserve(path: string | undefined): Promise<Reserve> {
  if (path === undefined) return { source: '', hash: '', entriesFor: () => [] }
  const { header, entries } = await readBundleFile(path)
  const source = header.title || basename(path)
  const hash = createHash('sha256').update(hashValue(source))
  for (const entry of entries) hash.update(JSON.stringify(entry))
  return {
    source,
    hash: hash.digest('hex'),
    entriesFor: (quota) => entries.filter((entry) => suits(entry, quota)),
  }
}

function suits({ puzzle, evidence }: StoredEntry, { kind, params, theme }: Quota): boolean {
  if (puzzle.kind !== kind.id) return false
  const [has, asked] = [kind.quota.traitsOf(puzzle), kind.quota.askedBy(params)]
  const mayBeOfLevel = !params.difficulty || !evidence || evidence.grade === params.difficulty
  return (
    mayBeOfLevel && has.size === asked.size && has.locale === asked.locale && (!theme || has.theme === theme)
  )
}
