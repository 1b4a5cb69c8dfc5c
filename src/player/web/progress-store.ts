import { shallowRef } from 'vue'
import { eventsOf, verdictOf } from '@/core/play/game'
import type { Play } from '@/core/play'
import { isCount, readProgress } from '../game/read-progress'
import type { Progress, Session } from '../game/session'
import { VersionedStorage, type BrowserStorage, type Stored } from '../game/versioned-storage'
import type { Collection, Listed } from './collection'
import { findVersion1, fromVersion1 } from './progress-v1'
import { publicationOf } from './publication'

const STATUSES = ['started', 'solved', 'revealed'] as const

export interface Summary {
  readonly status: (typeof STATUSES)[number]
  readonly elapsed: number
}

export interface StoredProgress {
  /** See `Session.attempt`. */
  readonly attempt: number
  readonly progress: Progress | 'none' | 'damaged' | 'newer'
}

/**
 * The games of one publication, kept between visits. A record is never removed, so that a game cleared here does not
 * come back from version 1. Until a game of that version is played on, its record here only names it, as `from`.
 */
export class ProgressStore {
  private readonly storage: VersionedStorage
  private readonly names = new Map<Listed, string>()
  private readonly summaries = shallowRef(new Map<Listed, Summary | undefined>())

  constructor(
    collection: Collection,
    address: string,
    private readonly playOf: (puzzle: Listed) => Play,
    storage?: () => BrowserStorage,
  ) {
    this.storage = new VersionedStorage('gridwright-progress', 2, storage)
    const publication = publicationOf(collection, address, storage)
    // One grid may come twice, with easy clues and with hard ones.
    const counts = new Map<string, number>()
    for (const listed of collection.puzzles) {
      const count = (counts.get(listed.key) ?? 0) + 1
      counts.set(listed.key, count)
      this.names.set(listed, `${publication}/${listed.key}/${count}`)
    }
    for (const [listed, from] of findVersion1(this.storage, collection.puzzles, playOf)) {
      if (this.revisionOf(listed) === undefined) this.storage.write(this.nameOf(listed), { from })
    }
  }

  /** Undefined for a puzzle that has not been started. */
  summaryOf(listed: Listed): Summary | undefined {
    const summaries = this.summaries.value
    if (!summaries.has(listed)) {
      const stored = this.read(listed)
      const { status: named, elapsed } = stored.type === 'found' ? stored.value : {}
      const status = STATUSES.find((known) => known === named)
      summaries.set(listed, status && isCount(elapsed) ? { status, elapsed } : undefined)
    }
    return summaries.get(listed)
  }

  isSolved(listed: Listed): boolean {
    return this.summaryOf(listed)?.status === 'solved'
  }

  /** Solved or revealed. */
  isFinished(listed: Listed): boolean {
    return (this.summaryOf(listed)?.status ?? 'started') !== 'started'
  }

  /** For when another window has written. */
  refresh(): void {
    this.summaries.value = new Map()
  }

  /** Changes whenever the puzzle's record does. */
  revisionOf(listed: Listed): string | undefined {
    return this.storage.textOf(this.nameOf(listed))
  }

  progressOf(listed: Listed): StoredProgress {
    const stored = this.read(listed)
    if (stored.type !== 'found') return { attempt: 0, progress: stored.type }
    const attempt = isCount(stored.value.attempt) ? stored.value.attempt : 0
    const { status, events } = stored.value
    if ((status === 'solved' || status === 'revealed') && !events) return { attempt, progress: 'none' }
    try {
      return { attempt, progress: readProgress(stored.value) }
    } catch {
      return { attempt, progress: 'damaged' }
    }
  }

  /** Says whether it will outlast the page. Full storage gives up the moves of finished puzzles, and keeps their ticks. */
  keep(listed: Listed, session: Session): boolean {
    const game = session.game.value
    const { locale, ...screenState } = session.screenState('en')
    const finished = game.status === 'solved' ? verdictOf(game.status, game.results) : 'started'
    const status = session.started.value ? finished : undefined
    const record = { attempt: session.attempt, status, ...screenState, events: eventsOf(game) }
    const write = (): boolean => this.storage.write(this.nameOf(listed), record)
    this.summaries.value.delete(listed)
    if (write()) return true
    if (!this.storage.isFull) return false
    return [...this.names.keys()].some((other) => other !== listed && this.dropMoves(other) && write())
  }

  private nameOf(listed: Listed): string {
    return this.names.get(listed) ?? listed.key
  }

  /** The name of the record that holds the puzzle's game. */
  private holderOf(listed: Listed): { name: string; stored: Stored } {
    const name = this.nameOf(listed)
    const stored = this.storage.read(name)
    const from = stored.type === 'found' ? stored.value.from : undefined
    return typeof from === 'string' ? { name: from, stored: this.storage.read(from) } : { name, stored }
  }

  private read(listed: Listed): Stored {
    const { stored } = this.holderOf(listed)
    if (stored.type !== 'found' || stored.value.formatVersion !== 1 || 'status' in stored.value) return stored
    return { type: 'found', value: fromVersion1(stored.value, listed, this.playOf(listed)) }
  }

  private dropMoves(listed: Listed): boolean {
    if (!this.isFinished(listed)) return false
    const { attempt, progress } = this.progressOf(listed)
    const { name } = this.holderOf(listed)
    // A page of version 1 may still be reading its record.
    const rest = name === this.nameOf(listed) ? { attempt } : { formatVersion: 1, solved: true }
    return progress !== 'none' && this.storage.write(name, { ...this.summaryOf(listed), ...rest })
  }
}
