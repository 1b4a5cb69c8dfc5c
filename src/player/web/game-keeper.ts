import { watch } from 'vue'
import { message } from '@/core/messages'
import type { Session } from '../game/session'
import type { Listed } from './collection'
import type { ProgressStore } from './progress-store'

/** A short log is stored at once, so that other windows are never far behind. A long one waits for a pause. */
const EVENTS_PER_MS_OF_DELAY = 20
const MAX_DELAY_MS = 300

/** Keeps one open game and its stored record in step, while other windows may be playing it too. */
export class GameKeeper {
  /** The record as this window last saw it. */
  private revision?: string
  private isCatchingUp = false
  private hasWarned = false
  private timer?: ReturnType<typeof setTimeout>
  private readonly stopWatching: () => void

  constructor(
    private readonly store: ProgressStore,
    private readonly puzzle: Listed,
    private readonly session: Session,
  ) {
    this.stopWatching = watch(session.game, () => this.isCatchingUp || this.keepSoon(), { flush: 'sync' })
    this.catchUp()
  }

  /** Takes in what other windows have stored, and stores again whatever they wrote over. */
  catchUp(): void {
    const revision = this.store.revisionOf(this.puzzle)
    if (revision === this.revision) return
    this.revision = revision
    const { attempt, progress } = this.store.progressOf(this.puzzle)
    if (typeof progress !== 'object') {
      this.session.attempt = Math.max(this.session.attempt, attempt)
      return
    }
    this.isCatchingUp = true
    try {
      if (this.session.merge(progress, attempt)) this.keepSoon()
    } catch {
      // Its moves do not fit the puzzle. The next move here replaces it.
      this.session.attempt = Math.max(this.session.attempt, attempt)
    }
    this.isCatchingUp = false
  }

  keep(): void {
    this.catchUp()
    clearTimeout(this.timer)
    const { store, puzzle, session } = this
    // A game that is not started is stored only to clear the one before it.
    if (!session.started.value && session.attempt === store.progressOf(puzzle).attempt) return
    const isKept = store.keep(puzzle, session)
    this.revision = store.revisionOf(puzzle)
    if (isKept || this.hasWarned) return
    this.hasWarned = true
    session.notice.value ??= message('web-not-kept')
  }

  close(): void {
    this.keep()
    this.stopWatching()
  }

  private keepSoon(): void {
    clearTimeout(this.timer)
    const delay = Math.min(this.session.game.value.length / EVENTS_PER_MS_OF_DELAY, MAX_DELAY_MS)
    this.timer = setTimeout(() => this.keep(), delay)
  }
}
