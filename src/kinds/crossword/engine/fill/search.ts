/**
 * Depth-first search that can pause between any two decisions. A decision puts a word in a slot, or one of that
 * word's letters in a crossing. At a dead end it goes back to the latest decision to blame, and rules that choice out.
 */
import type { Chooser } from './chooser'
import type { Domains } from './domains'
import { NONE } from './clash-finder'

export type Progress = 'filled' | 'exhausted' | 'paused'

export interface Decision {
  readonly slot: number
  readonly word: number
  /** NONE if the whole word was placed. */
  readonly spot: number
}

export interface Watcher {
  /** Sees each dead end before it is undone. */
  deadEnd?(decisions: readonly Decision[]): void
  /** Whether to give up a branch that is still consistent. */
  hopeless?(): boolean
}

export class Search {
  deadEnds = 0
  /** Ruling out a letter rules out many words at once: slower to a fill, quicker out of a tight corner. */
  byLetter = false
  /** By level, from 1. */
  private readonly decisions: Decision[] = []
  private readonly base: number

  constructor(
    private readonly domains: Domains,
    private readonly chooser: Chooser,
    private readonly watcher: Watcher,
  ) {
    this.base = domains.level
  }

  /** Goes on until the work or the dead ends reach these totals. */
  run(untilSteps: number, untilDeadEnds: number): Progress {
    const { domains, chooser } = this
    while (domains.steps < untilSteps && this.deadEnds < untilDeadEnds) {
      if (this.watcher.hopeless?.()) {
        if (!this.retreat(domains.blame.everyone(domains.level))) return 'exhausted'
        continue
      }
      const slot = chooser.slot()
      if (slot === NONE) return 'filled'
      const word = chooser.word(slot)
      const spot = this.byLetter && domains.sizes[slot] > 2 ? chooser.spot(slot) : NONE
      domains.push()
      this.decisions[domains.level] = { slot, word, spot }
      domains.blame.add(slot, domains.level)
      const fits =
        spot === NONE ? domains.place(slot, word) : domains.restrict(spot, this.letter(slot, word, spot))
      if (!(fits && domains.propagate()) && !this.retreat(this.culprit())) return 'exhausted'
    }
    return 'paused'
  }

  private letter(slot: number, word: number, spot: number): number {
    const { lanes, length } = this.domains.buckets[slot]
    return 1 << lanes[word * length + spot - this.domains.crossings.first[slot]]
  }

  private culprit(): number {
    const { domains } = this
    this.chooser.learn()
    this.watcher.deadEnd?.(this.decisions)
    return domains.blame.culprit(domains.deadSlot, domains.level)
  }

  /** Rules out decisions, starting with this one, until the grid is consistent. False if none is left. */
  private retreat(first: number): boolean {
    const { domains } = this
    for (let level = first; level > this.base; level = this.culprit()) {
      this.deadEnds++
      const { slot, word, spot } = this.decisions[level]
      domains.popTo(level - 1)
      domains.blame.passOn(slot)
      const fits =
        spot === NONE
          ? domains.retain(slot, (other) => other !== word)
          : domains.restrict(spot, ~this.letter(slot, word, spot))
      if (fits && domains.propagate()) return true
    }
    return false
  }
}
