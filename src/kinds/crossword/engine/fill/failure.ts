import type { Cell } from '@/core/grid/cells'
import { message, type Message } from '@/core/messages'
import { nameOf, namesOf } from '../../rules/entries/entry-name'
import { where } from '../../rules/checks/grid-rules'
import { WHITE } from '../../rules/model'
import type { Entry } from '../../rules/entries/numbering'
import type { Domains } from './domains'
import { NONE, type Clash } from './clash-finder'
import type { Decision, Watcher } from './search'
import type { Layout } from './slots'

/** Which constraint broke, and where. */
export interface Failure {
  /** `length`: too few words are that long. `letters`: none has the given letters. `crossing`: none suits a crossing. */
  readonly cause: 'length' | 'letters' | 'crossing' | Clash
  readonly message: Message
  /** The slot that broke, then the one it crosses or clashes with; for `length`, every slot of that length. */
  readonly entries: readonly Entry[]
  /** The cell of the crossing. */
  readonly cell?: Cell
  /** For each position of the slot, the letters that it could have taken there. */
  readonly needed: readonly string[]
  /** The choices that led there, in order. A choice of one letter has `?` for the others. */
  readonly decisions: readonly { readonly entry: Entry; readonly letters: string }[]
}

const LETTERS_SHOWN = 6

export function lengthFailure(entries: readonly Entry[], length: number, words: number): Failure {
  const text = message('crossword-failure-length', {
    entries: namesOf(entries),
    count: entries.length,
    length,
    words,
  })
  return { cause: 'length', message: text, entries, needed: [], decisions: [] }
}

/** Describes the dead end that the domains are at. */
export function failureOf(domains: Domains, layout: Layout, decided: readonly Decision[] = []): Failure {
  const { deadSlot, deadSpot, rival, slots, crossings, lexicon, letters, clashFinder } = domains
  const { entry, given, cells } = slots[deadSlot]
  const first = crossings.first[deadSlot]
  const needed = given.map((letter, position) =>
    letter === WHITE ? lexicon.lettersIn(letters[crossings.facing[first + position]]) : letter,
  )
  const decisions = decided
    .slice(0, domains.level + 1)
    .filter((_, level) => domains.blame.includes(deadSlot, level))
    .map((decision) => ({ entry: slots[decision.slot].entry, letters: lettersChosen(domains, decision) }))
  const pattern = needed
    .map((set, position) => (given[position] === WHITE ? shown(set, lexicon.alphabet.length) : set))
    .join('')
  const args = { entry: nameOf(entry), pattern }

  if (rival !== NONE) {
    const other = rival < slots.length ? slots[rival].entry : layout.complete[rival - slots.length].entry
    const cause = clashFinder.clash(deadSlot, rival) ?? 'repeat'
    const answers = { answer: clashFinder.answerIn(deadSlot), otherAnswer: clashFinder.answerIn(rival) }
    const text = message(`crossword-failure-${cause}`, { ...args, ...answers, other: nameOf(other) })
    return { cause, message: text, entries: [entry, other], needed, decisions }
  }
  const crosser = deadSpot === NONE ? NONE : crossings.slotAt[crossings.facing[deadSpot]]
  if (crosser === NONE) {
    return {
      cause: 'letters',
      message: message('crossword-failure-letters', args),
      entries: [entry],
      needed,
      decisions,
    }
  }
  const other = slots[crosser].entry
  const cell = cells[deadSpot - first]
  const allowed = Array.from(needed[deadSpot - first]).join(' ')
  const text = message('crossword-failure-crossing', {
    ...args,
    ...where(cell),
    other: nameOf(other),
    allowed,
  })
  return { cause: 'crossing', message: text, entries: [entry, other], cell, needed, decisions }
}

function shown(letters: string, alphabetSize: number): string {
  const { length } = Array.from(letters)
  if (length === 1) return letters
  return length > LETTERS_SHOWN || length === 0 || length === alphabetSize ? '?' : `[${letters}]`
}

function lettersChosen({ buckets, crossings }: Domains, { slot, word, spot }: Decision): string {
  return Array.from(buckets[slot].words[word], (letter, position) =>
    spot === NONE || spot === crossings.first[slot] + position ? letter : '?',
  ).join('')
}

/** Keeps a dead end of the slot that has run out of words most often: that is where the grid is tight. */
export class TroubleSpot implements Watcher {
  failure: Failure | undefined
  private readonly counts: Int32Array
  private record = 0

  constructor(
    private readonly domains: Domains,
    private readonly layout: Layout,
  ) {
    this.counts = new Int32Array(layout.slots.length)
  }

  deadEnd(decisions: readonly Decision[]): void {
    const count = ++this.counts[this.domains.deadSlot]
    // Describing is slow, so it waits for the record to double.
    if (count <= 2 * this.record) return
    this.record = count
    this.failure = failureOf(this.domains, this.layout, decisions)
  }
}
