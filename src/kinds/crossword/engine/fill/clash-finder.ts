import type { Lexicon, LengthBucket } from '../lexicon'
import type { Layout } from './slots'

export const NONE = -1

export interface ClashRules {
  /** Lets forms of one word, such as EAT and EATS, share a grid. */
  readonly allowRelated?: boolean
  /** The longest run of letters that two answers may share. */
  readonly maxShared?: number
}

export type Clash = 'repeat' | 'related' | 'shared'

/**
 * Says which answers may not stand in one grid. It numbers the slots from 0, and the complete entries after them.
 * Slots that only border the region are not written, so they clash with nothing.
 */
export class ClashFinder {
  /** Whether it has ever kept two forms of one word apart. */
  refusedRelated = false
  private readonly families: Int32Array
  private readonly answers: string[]

  constructor(
    private readonly layout: Layout,
    private readonly lexicon: Lexicon,
    private readonly clashRules: ClashRules,
  ) {
    const { slots, complete } = layout
    this.answers = [...slots.map(() => ''), ...complete.map(({ answer }) => answer)]
    this.families = Int32Array.from(this.answers, (answer) => (answer === '' ? 0 : lexicon.familyOf(answer)))
  }

  /** Takes note of a slot's word, and gives the slot or entry that forbids it, or NONE. */
  admit(slot: number, bucket: LengthBucket, word: number, placed: Int32Array): number {
    if (slot >= this.layout.toFill) return NONE
    const { families, answers } = this
    const family = (families[slot] = bucket.families[word] ||= this.lexicon.familyOf(bucket.words[word]))
    answers[slot] = bucket.words[word]
    const comparesAll = this.clashRules.maxShared !== undefined
    for (let other = 0; other < families.length; other++) {
      if (families[other] !== family && !comparesAll) continue
      if (other === slot || (other < placed.length && placed[other] === NONE)) continue
      const clash = this.clash(slot, other)
      this.refusedRelated ||= clash === 'related'
      if (clash) return other
    }
    return NONE
  }

  answerIn(slot: number): string {
    return this.answers[slot]
  }

  clash(slot: number, other: number): Clash | undefined {
    const { answers, families } = this
    const { allowRelated, maxShared } = this.clashRules
    if (answers[slot] === answers[other]) return 'repeat'
    if (!allowRelated && families[slot] === families[other]) return 'related'
    return maxShared !== undefined && share(answers[slot], answers[other], maxShared + 1)
      ? 'shared'
      : undefined
  }
}

function share(a: string, b: string, length: number): boolean {
  if (a.length < length || b.length < length) return false
  const letters = Array.from(a)
  for (let start = 0; start + length <= letters.length; start++) {
    if (b.includes(letters.slice(start, start + length).join(''))) return true
  }
  return false
}
