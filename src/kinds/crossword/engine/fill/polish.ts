import type { Work } from '@/core/work'
import { scramble } from '../bits'
import type { Chooser } from './chooser'
import { STEPS_PER_PAUSE, type Domains } from './domains'
import { NONE } from './referee'
import { Search } from './search'
import { T } from './tune'

/**
 * Improves a fill in place, a patch at a time: it lifts the words around a poor one, and searches that patch
 * for a higher total score while all other words stay.
 */
export function* polish(domains: Domains, chooser: Chooser, words: Int32Array, budget: number): Work<void> {
  const scoreIn = (slot: number, word: number): number => domains.shelves[slot].scores[word]
  const end = domains.steps + budget
  let salt = chooser.salt
  const draw = (count: number): number => scramble(++salt) % count
  chooser.setGreed(T.pgreed)
  while (domains.steps < end) {
    const start = domains.steps
    const patch = patchAround(
      poorSlot(words, scoreIn, draw),
      T.pmin + draw(T.pspan),
      domains,
      words.length,
      draw,
    )
    let best = patch.reduce((sum, slot) => sum + scoreIn(slot, words[slot]), 0)
    domains.popTo(0)
    domains.push()
    const stands = words.every(
      (word, slot) => patch.includes(slot) || domains.sizes[slot] === 1 || domains.place(slot, word),
    )
    if (!stands || !domains.propagate()) return
    chooser.salt = scramble(salt)
    const ceiling = (): number => patch.reduce((sum, slot) => sum + scoreIn(slot, domains.bestWord(slot)), 0)
    const search = new Search(domains, chooser, { hopeless: () => ceiling() <= best })
    while (search.run(start + STEPS_PER_PAUSE * T.pwork, T.pdead) === 'filled') {
      best = ceiling()
      for (const slot of patch) words[slot] = domains.placed[slot]
    }
    chooser.forget()
    yield domains.steps - start
  }
}

/** The worst of a few slots drawn at random. */
function poorSlot(
  words: Int32Array,
  scoreIn: (slot: number, word: number) => number,
  draw: (count: number) => number,
): number {
  return Array.from({ length: T.ptour }, () => draw(words.length)).reduce((worst, slot) =>
    scoreIn(slot, words[slot]) < scoreIn(worst, words[worst]) ? slot : worst,
  )
}

/** Grows a patch by the slot that has the greatest share of its cells in it, so that few of its letters stay fixed. */
function patchAround(
  centre: number,
  size: number,
  { crossings: { first, facing, slotAt } }: Domains,
  toFill: number,
  draw: (count: number) => number,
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
        ((slot === centre ? T.pcentre : 1) * (256 + draw(256))) / (first[other + 1] - first[other]),
      )
    }
    const strongest = Math.max(...pull)
    slot = strongest > 0 ? pull.indexOf(strongest) : NONE
  }
  return patch
}
