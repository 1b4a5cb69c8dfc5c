import { claimsOf } from '@/core/claims'
import { hashValue } from '@/core/hash'
import type { Kind } from '@/core/kind'
import type { Work } from '@/core/work'
import { kindNamed } from '@/documents/kind-lookup'
import type { Bundle, StoredEntry } from '@/documents/read-bundle'
import { playOf } from '@/documents/save'
import { COLLECTION_ELEMENT, type Collection, type Listed } from './collection'
import { keysOf } from './puzzle-keys'

function isName(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== ''
}

function listed(kinds: readonly Kind[], entry: StoredEntry): Listed {
  const { id, puzzle, recipe, evidence } = entry
  const kind = kindNamed(kinds, puzzle.kind)
  const title = [entry.title, kind.titleOf?.(puzzle)].find(isName)
  const solution = playOf(kind).solve ? undefined : entry.solution
  const hash = hashValue(puzzle)
  const keys = keysOf(playOf(kind), { puzzle, solution })
  const level = evidence?.puzzleHash === hash ? evidence.grade : undefined
  const wording = kind.wording?.(puzzle)
  return { id, ...keys, title, level, recipe, puzzle, solution, wording, claims: claimsOf(puzzle, evidence) }
}

export function* collect(
  kinds: readonly Kind[],
  { header: { title, authors, version }, entries }: Pick<Bundle, 'header' | 'entries'>,
): Work<Collection> {
  const puzzles: Listed[] = []
  for (const entry of entries) {
    puzzles.push(listed(kinds, entry))
    yield 1
  }
  return { title: isName(title) ? title : undefined, authors, version, puzzles }
}

/** How many puzzles will lack check, reveal and hints, because their answers were left out. */
export function countUnanswered(kinds: readonly Kind[], entries: readonly StoredEntry[]): number {
  return entries.filter(
    ({ puzzle, solution }) => solution === undefined && !playOf(kindNamed(kinds, puzzle.kind)).solve,
  ).length
}

/** The built player with these puzzles in it. */
export function writePage(player: string, collection: Collection): string {
  const title = (collection.title ?? 'Gridwright').replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)
  const json = JSON.stringify(collection).replace(
    /[<\u2028\u2029]/g,
    (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
  )
  // One pass, so that a title which looks like a mark stays a title.
  return player.replace(/<!-- \{\{(title|puzzles)\}\} -->/g, (_mark, name) =>
    name === 'title'
      ? `<title>${title}</title>`
      : `<script type="application/json" id="${COLLECTION_ELEMENT}">${json}</script>`,
  )
}
