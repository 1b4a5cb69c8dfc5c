import { z } from 'zod'
import { message } from '@/core/messages'
import { LOCALES, type Locale } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { kindNamed } from '@/documents/kind-lookup'
import { playOf } from '@/documents/played/save'
import { kinds } from '@/kinds'
import { BUILT_PLAYER } from '@/player/web/built-player'
import { COLLECTION_ELEMENT, type Collection, type Listed } from '@/player/web/collection'
import { keysOf } from '@/player/web/puzzle-keys'
import type { Edition, ShownPuzzle } from '../edition'
import type { Finding } from '../findings'
import type { Target } from '../target'

export const html: Target<{ locale?: Locale }> = {
  use: 'pages',
  /** The language that the page starts in. Without it, the browser's. */
  options: z.object({ locale: z.enum(LOCALES).optional() }),
  *make(edition, { locale }) {
    const content = writePage(BUILT_PLAYER, { ...(yield* collectionOf(edition)), locale })
    return {
      files: [{ name: 'index.html', content }],
      findings: unansweredIn(edition),
      count: edition.puzzles.length,
    }
  },
}

function isName(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== ''
}

function listed(entry: ShownPuzzle): Listed {
  const { id, puzzle, level, claims } = entry
  const kind = kindNamed(kinds, puzzle.kind)
  const title = [entry.title, kind.titleOf?.(puzzle)].find(isName)
  const play = playOf(kind)
  // A draft's answers may be those of another grid.
  const isUsable =
    !play.solve && entry.solution !== undefined && play.fits?.(puzzle, entry.solution) !== false
  const solution = isUsable ? entry.solution : undefined
  const keys = keysOf(play, { puzzle, solution })
  const wording = kind.wording?.(puzzle)
  return { id, ...keys, title, level, puzzle, solution, wording, claims }
}

export function* collectionOf(edition: Edition): Work<Collection> {
  const { title, authors, version } = edition.header
  const puzzles: Listed[] = []
  for (const entry of edition.puzzles) {
    puzzles.push({ ...listed(entry), draft: edition.isDraft || undefined })
    yield 1
  }
  return { title: isName(title) ? title : undefined, authors, version, puzzles }
}

/** Warns of the puzzles that will lack check, reveal and hints, because their answers were left out. */
export function unansweredIn({ puzzles }: Edition): Finding[] {
  const { length: count } = puzzles.filter(
    ({ puzzle, solution }) => solution === undefined && !playOf(kindNamed(kinds, puzzle.kind)).solve,
  )
  return count > 0 ? [{ severity: 'warning', message: message('page-unanswered', { count }) }] : []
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
