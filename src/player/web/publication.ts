import { hashValue } from '@/core/hash'
import { isTexts } from '../game/read-progress'
import { VersionedStorage, type BrowserStorage } from '../game/versioned-storage'
import type { Collection } from './collection'

// A bundle carries no id, and its title, its address and its puzzles can each change from one edition to the next.
// So the browser remembers the pages that it has shown, and takes a page for an edition when two of the three agree.

interface Page {
  /** Hashes its title and authors. */
  readonly heading: string
  /** Hashes its address without the query. A `srcdoc` or `blob:` frame has none. */
  readonly path?: string
  readonly version?: string
  /** The start of each puzzle's key. */
  readonly puzzles: readonly string[]
}

interface KnownPage extends Page {
  readonly publication: string
}

const shortHash = (value: unknown): string => hashValue(value).slice(0, 16)

function knownPage(pages: VersionedStorage, name: string): KnownPage | undefined {
  const stored = pages.read(name)
  const { publication, heading, path, version, puzzles } = stored.type === 'found' ? stored.value : {}
  if (typeof publication !== 'string' || typeof heading !== 'string' || !isTexts(puzzles)) return undefined
  const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)
  return { publication, heading, puzzles, path: textOf(path), version: textOf(version) }
}

/** 0 for an unrelated page. Otherwise the share of their puzzles that both hold, plus 1 under the same heading. */
function likeness(page: Page, known: Page, isTitled: boolean): number {
  const own = new Set(page.puzzles)
  const shared = known.puzzles.filter((key) => own.has(key)).length
  const share = shared / Math.max(own.size, known.puzzles.length)
  const holdsMost = 2 * shared > Math.min(own.size, known.puzzles.length)
  const sameHeading = page.heading === known.heading

  const isCopy = sameHeading && share === 1
  const isRetitled = page.path !== undefined && page.path === known.path && holdsMost
  // One puzzle in common shows nothing, unless the publisher has numbered the editions.
  const isReissued =
    sameHeading && isTitled && (page.version === known.version ? holdsMost && shared > 1 : shared > 0)
  return isCopy || isRetitled || isReissued ? share + Number(sameHeading) : 0
}

/** Names the publication that this page is an edition of, and remembers the page. */
export function publicationOf(
  collection: Collection,
  address: string,
  storage?: () => BrowserStorage,
): string {
  const { title, authors = [], version } = collection
  const { protocol, host, pathname, search } = new URL(address)
  const hasAddress = pathname.startsWith('/') && protocol !== 'blob:'
  const page: Page = {
    heading: shortHash([title, authors]),
    path: hasAddress ? shortHash(host + pathname.replace(/\/index\.html?$/, '/')) : undefined,
    version,
    puzzles: [...new Set(collection.puzzles.map(({ key }) => key.slice(0, 10)))].sort(),
  }
  const contents = shortHash([page.heading, page.puzzles])
  const name = hasAddress ? shortHash([page.heading, page.path, search]) : contents
  const pages = new VersionedStorage('gridwright-page', 1, storage)

  function nearest(): KnownPage | undefined {
    const scored = pages.names().flatMap((other) => {
      const known = knownPage(pages, other)
      return known ? [{ known, score: likeness(page, known, title !== undefined) }] : []
    })
    return scored.sort((a, b) => b.score - a.score).find(({ score }) => score > 0)?.known
  }
  const known = knownPage(pages, name) ?? nearest()
  const record: KnownPage = { ...page, publication: known?.publication ?? contents }
  // Links add ever new queries to an address, and these must not fill the storage.
  if (hashValue(known) !== hashValue(record) || search === '') pages.write(name, record)
  return record.publication
}
