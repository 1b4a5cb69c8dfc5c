import type { Work } from '@/core/work'
import { Dice } from '../integer-math'
import type { Chooser } from './chooser'
import { STEPS_PER_PAUSE, type Domains } from './domains'
import { NONE } from './clash-finder'
import { Search } from './search'

const GREED = 16
const PATCH_COST = 200
const SMALLEST_PATCH = 8
const PATCH_RANGE = 12
const DEAD_ENDS_PER_PATCH = 60

/**
 * Improves a fill in place, a patch at a time: it lifts the words around a poor one, and searches that patch
 * for a higher total score while all other words stay.
 */
export function* polish(domains: Domains, chooser: Chooser, words: Int32Array, budget: number): Work<void> {
  const scoreIn = (slot: number, word: number): number => domains.buckets[slot].scores[word]
  const end = domains.steps + budget
  const dice = new Dice(chooser.salt)
  chooser.setGreed(GREED)
  while (domains.steps < end) {
    const start = domains.steps
    // A patch always costs something, even one that has nothing to search.
    domains.steps += PATCH_COST
    const patch = patchAround(
      poorSlot(words, scoreIn, dice),
      SMALLEST_PATCH + dice.below(PATCH_RANGE),
      domains,
      words.length,
      dice,
    )
    let best = patch.reduce((sum, slot) => sum + scoreIn(slot, words[slot]), 0)
    domains.popTo(0)
    domains.push()
    const stands = words.every(
      (word, slot) => patch.includes(slot) || domains.sizes[slot] === 1 || domains.place(slot, word),
    )
    if (!stands || !domains.propagate()) return
    chooser.salt = dice.below(0x40000000)
    const ceiling = (): number => patch.reduce((sum, slot) => sum + scoreIn(slot, domains.bestWord(slot)), 0)
    const search = new Search(domains, chooser, { hopeless: () => ceiling() <= best })
    while (search.run(start + 2 * STEPS_PER_PAUSE, DEAD_ENDS_PER_PATCH) === 'filled') {
      best = ceiling()
      for (const slot of patch) words[slot] = domains.placed[slot]
    }
    chooser.forget()
    yield domains.steps - start
  }
}

/** The worst of a few slots drawn at random. */
function poorSlot(words: Int32Array, scoreIn: (slot: number, word: number) => number, dice: Dice): number {
  return Array.from({ length: 6 }, () => dice.below(words.length)).reduce((worst, slot) =>
    scoreIn(slot, words[slot]) < scoreIn(worst, words[worst]) ? slot : worst,
  )
}

/** Grows a patch by the slot that has the greatest share of its cells in it, so that few of its letters stay fixed. */
function patchAround(
  centre: number,
  size: number,
  { crossings: { first, facing, slotAt } }: Domains,
  toFill: number,
  dice: Dice,
): number[] {
  const patch: number[] = []
  const pull = new Int32Array(toFill)
  for (let slot = centre; slot !== NONE && patch.length < size;) {
    patch.push(slot)
    pull[slot] = -0x40000000
    for (let spot = first[slot]; spot < first[slot + 1]; spot++) {
      const other = slotAt[facing[spot]]
      if (other === NONE || other >= toFill) continue
      pull[other] += Math.ceil(
        ((slot === centre ? 4 : 1) * (256 + dice.below(256))) / (first[other + 1] - first[other]),
      )
    }
    const strongest = Math.max(...pull)
    slot = strongest > 0 ? pull.indexOf(strongest) : NONE
  }
  return patch
}
