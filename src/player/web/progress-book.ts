import { eventsOf } from '@/core/game'
import { readProgress } from '../game/read-progress'
import type { Progress, Session } from '../game/session'
import { Shelf, type Backing } from '../game/shelf'
import type { Listed } from './collection'

export interface Standing {
  readonly solved: boolean
  readonly elapsed: number
}

/** Each puzzle's game, kept between visits. */
export class ProgressBook {
  private readonly shelf: Shelf
  private readonly standings = new Map<string, Standing | undefined>()

  constructor(backing?: () => Backing) {
    this.shelf = new Shelf('gridwright-progress', 1, backing)
  }

  /** Undefined for a puzzle that has not been started. */
  standingOf({ key }: Pick<Listed, 'key'>): Standing | undefined {
    if (!this.standings.has(key)) {
      const stored = this.shelf.read(key)
      const { solved, elapsed } = stored.type === 'found' ? stored.value : {}
      this.standings.set(key, typeof elapsed === 'number' ? { solved: solved === true, elapsed } : undefined)
    }
    return this.standings.get(key)
  }

  reread(): void {
    this.standings.clear()
  }

  progressOf({ key }: Listed): Progress | 'none' | 'damaged' | 'newer' {
    const stored = this.shelf.read(key)
    if (stored.type !== 'found') return stored.type
    if (stored.value.solved === true && !('events' in stored.value)) return 'none'
    try {
      return readProgress(stored.value)
    } catch {
      return 'damaged'
    }
  }

  /** Says whether it will outlast the page. Full storage gives up the moves of solved puzzles, and keeps their ticks. */
  keep({ key }: Listed, session: Session, others: readonly Listed[]): boolean {
    const game = session.game.value
    const { locale, ...sitting } = session.sitting('en')
    const record = { solved: game.status === 'solved', ...sitting, events: eventsOf(game) }
    const write = (): boolean => this.shelf.write(key, session.started.value ? record : undefined)
    this.standings.delete(key)
    if (write()) return true
    if (!this.shelf.isFull) return false
    return others.some((other) => other.key !== key && this.shed(other) && write())
  }

  private shed(puzzle: Listed): boolean {
    const standing = this.standingOf(puzzle)
    if (!standing?.solved || this.progressOf(puzzle) === 'none') return false
    return this.shelf.write(puzzle.key, standing)
  }
}
