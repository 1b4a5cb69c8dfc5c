// Live help for a constructor: what arc consistency says of a grid before any search.

import { countBits } from '@/core/grid/bits'
import { cellKey, type Cell, type Direction } from '@/core/grid/cells'
import type { Work } from '@/core/work'
import { WHITE } from '../../rules/model'
import type { Entry } from '../../rules/entries/numbering'
import type { Lexicon } from '../lexicon'
import type { ScoredWord } from '../lookup'
import type { Domains } from './domains'
import { failureOf, type Failure } from './failure'
import { NONE } from './clash-finder'
import { openSlots, shortages, type FillJob } from './setup'
import { layoutOf, type Layout } from './slots'

export interface Survey {
  /** By row and column, how many letters an empty cell can still take; 0 in a dead slot; null if it is not empty. */
  readonly heat: readonly (readonly (number | null)[])[]
  /** How many words each unfinished entry can still take. */
  readonly slots: readonly { readonly entry: Entry; readonly words: number }[]
  /** The slots that no word fits. The rest of the grid is judged without them. */
  readonly dead: readonly { readonly entry: Entry; readonly failure: Failure }[]
}

export interface Suggestion extends ScoredWord {
  /** The fewest words that it leaves to any slot that crosses it; absent if no unfinished slot does. */
  readonly room?: number
}

export interface Suggestions {
  /** Best score first, then most room. Placing any of them leaves every slot a word. */
  readonly words: readonly Suggestion[]
  /** At most this many more fit; they were not tried. */
  readonly untried: number
  /** Why there is none, if the slot is dead. */
  readonly failure?: Failure
}

/** Candidates are tried until there are enough or this much work is spent. */
const SUGGESTION_BUDGET = 20_000_000

interface Living {
  readonly domains: Domains
  readonly dead: Survey['dead']
}

/** Sets dead slots aside until the rest is consistent. */
function* livingPart(lexicon: Lexicon, job: FillJob): Work<Living> {
  let layout: Layout = layoutOf(job.grid, job.bars)
  const dead = shortages(layout, lexicon).flatMap((failure) =>
    failure.entries.map((entry) => ({ entry, failure })),
  )
  for (;;) {
    const slots = layout.slots.filter((slot) => !dead.some(({ entry }) => entry === slot.entry))
    layout = { ...layout, slots, toFill: slots.length }
    const { domains, failures } = yield* openSlots(layout, lexicon, job, 'full')
    if (failures.length === 0 && domains.propagate()) return { domains, dead }
    for (const failure of failures.length > 0 ? failures : [failureOf(domains, layout)]) {
      dead.push({ entry: failure.entries[0], failure })
    }
    yield domains.steps
  }
}

export function* survey(lexicon: Lexicon, job: FillJob): Work<Survey> {
  const { domains, dead } = yield* livingPart(lexicon, job)
  const heat = job.grid.map((row) => row.map((cell) => (cell === WHITE ? lexicon.alphabet.length : null)))
  const cool = ([row, column]: Cell, letters: number): void => {
    const before = heat[row][column]
    if (before !== null) heat[row][column] = Math.min(before, letters)
  }
  domains.slots.forEach(({ cells }, slot) => {
    cells.forEach((cell, position) => cool(cell, letterCount(domains, slot, position)))
  })
  for (const { entry } of dead) for (const cell of entry.cells) cool(cell, 0)
  const slots = [
    ...domains.slots.map(({ entry }, slot) => ({ entry, words: domains.sizes[slot] })),
    ...dead.map(({ entry }) => ({ entry, words: 0 })),
  ]
  return { heat, slots, dead }
}

function letterCount(domains: Domains, slot: number, position: number): number {
  if (!domains.lexicon.sharesLanes)
    return countBits(domains.letters[domains.crossings.first[slot] + position])
  return new Set(Array.from(domains.wordsOf(slot), (word) => domains.buckets[slot].letterAt(word, position)))
    .size
}

/** The words for the unfinished entry through a cell. A complete entry has none: clear it first. */
export function* suggest(
  lexicon: Lexicon,
  job: FillJob,
  cell: Cell,
  direction: Direction,
  limit: number,
): Work<Suggestions> {
  const { domains, dead } = yield* livingPart(lexicon, job)
  const isWanted = ({ entry }: { entry: Entry }): boolean =>
    entry.direction === direction && entry.cells.some((each) => cellKey(each) === cellKey(cell))
  const slot = domains.slots.findIndex(isWanted)
  if (slot === NONE) return { words: [], untried: 0, failure: dead.find(isWanted)?.failure }

  const { first, facing, slotAt } = domains.crossings
  const crossers = Array.from(facing.subarray(first[slot], first[slot + 1]), (spot) => slotAt[spot]).filter(
    (other) => other !== NONE,
  )
  const bucket = domains.buckets[slot]
  const candidates = domains.wordsOf(slot)
  const words: Suggestion[] = []
  const end = domains.steps + SUGGESTION_BUDGET
  let tried = 0
  while (tried < candidates.length && words.length < limit && domains.steps < end) {
    const word = candidates[tried++]
    const start = domains.steps
    domains.push()
    if (domains.place(slot, word) && domains.propagate()) {
      const room = Math.min(...crossers.map((other) => domains.sizes[other]))
      words.push({
        answer: bucket.words[word],
        score: bucket.scores[word],
        ...(crossers.length > 0 && { room }),
      })
    }
    domains.popTo(0)
    yield domains.steps - start
  }
  words.sort((a, b) => b.score - a.score || (b.room ?? 0) - (a.room ?? 0))
  return { words, untried: candidates.length - tried }
}
