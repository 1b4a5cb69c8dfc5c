import { countBits } from '@/core/grid/bits'
import { scramble } from '../integer-math'
import { MARGIN, type Board } from './board'
import type { Strain } from './strain'

/** What a pattern should come near. */
export interface Brief {
  readonly words: number
  readonly blocks: number
  /** How much it matters that the list can fill it easily, in 256ths. */
  readonly caution: number
  /** Decides between the few patterns of a mini, which would otherwise always come out the same. */
  readonly whim: number
}

/** The limits of a newspaper's grid: 78 words and 42 blocks at 15×15. */
export function limitsFor(size: number): { words: number; blocks: number } {
  return {
    words: Math.round((29 * size * size + 85 * size) / 100),
    blocks: Math.floor((17 * size * size) / 100) + 4,
  }
}

/** A grid up to this size has little but its corners to block. */
export const MINI = 8

/** What each fault adds to a pattern's score. */
const COST = {
  overLimit: 60,
  wordOffBrief: 12,
  blockOffBrief: 4,
  miniBlockOffBrief: 12,
  whim: 64,
  threeLetterWord: 4,
  /** Once more than a quarter of the words are that short. */
  excessThree: 20,
  /** A block that ends no word. */
  cheater: 30,
  /** Blocks in an L, and in a square. */
  bend: 20,
  clump: 60,
  /** Four blocks in a line, and five. */
  wall: 40,
  barrier: 80,
  /** Blocks that step diagonally are the look of a newspaper's grid. */
  stair: -8,
}

/** How far below its brief the word count may stay. */
const WORDS_SHORT = 6
const UNFINISHED = 100_000

/** Scores a pattern: the lower, the nearer its brief, the cleaner its look and the easier its fill. */
export class Judge {
  private words = 0
  private blocks = 0
  private readonly limits: ReturnType<typeof limitsFor>
  /** The blocks of the pattern in hand, with empty rows around them. */
  private readonly blacks: Int32Array

  constructor(
    private readonly size: number,
    private readonly brief: Brief,
    private readonly strain: Strain,
  ) {
    this.limits = limitsFor(size)
    this.blacks = new Int32Array(size + 2 * MARGIN)
  }

  /** Of the pattern scored last. */
  get withinLimits(): boolean {
    const { words, blocks, brief, limits } = this
    return words >= brief.words - WORDS_SHORT && words <= limits.words && blocks <= limits.blocks
  }

  /** Stops early, with some score above `enough`, if the look alone is worse than that. */
  score(board: Board, enough: number): number {
    const look = this.counts(board) + this.shapes(board)
    if (look > enough) return look
    // Until there are nearly enough words, any block would ease the fill, however ugly.
    if (this.words < this.brief.words - WORDS_SHORT) return look + UNFINISHED
    return look + Math.min(UNFINISHED, (this.strain.of(board) * this.brief.caution) >> 8)
  }

  private counts({ rows }: Board): number {
    const { size, brief, limits, blacks } = this
    let words = 0
    let blocks = 0
    let threes = 0
    for (let at = MARGIN; at < MARGIN + size; at++) {
      const row = rows[at]
      const across = row & ~(row << 1)
      const down = row & ~rows[at - 1]
      blacks[at] = ((1 << size) - 1) & ~row
      words += countBits(across) + countBits(down)
      blocks += countBits(blacks[at])
      threes += countBits(across & ~(row >> 3)) + (down === 0 ? 0 : countBits(down & ~rows[at + 3]))
    }
    this.words = words
    this.blocks = blocks
    const cost =
      COST.overLimit * (Math.max(0, words - limits.words) + Math.max(0, blocks - limits.blocks)) +
      COST.wordOffBrief * Math.abs(words - brief.words) +
      (size <= MINI ? COST.miniBlockOffBrief : COST.blockOffBrief) * Math.abs(blocks - brief.blocks)
    if (size <= MINI) return cost + (rows.reduce((hash, row) => scramble(hash + row), brief.whim) % COST.whim)
    return cost + COST.threeLetterWord * threes + COST.excessThree * Math.max(0, threes - (limits.words >> 2))
  }

  private shapes({ rows }: Board): number {
    const { size, blacks } = this
    let cost = 0
    for (let at = MARGIN; at < MARGIN + size; at++) {
      const [above, black, below] = [blacks[at - 1], blacks[at], blacks[at + 1]]
      const fourAcross = black & (black >> 1) & (black >> 2) & (black >> 3)
      const fourDown = above & black & below & blacks[at + 2]
      cost += COST.wall * (countBits(fourAcross) + countBits(fourDown))
      if (size <= MINI) continue
      const splits = ((rows[at] << 1) & (rows[at] >> 1)) | (rows[at - 1] & rows[at + 1])
      const falling = black & (below >> 1) & ~below & ~(black >> 1)
      const rising = below & (black >> 1) & ~black & ~(below >> 1)
      cost +=
        COST.barrier * (countBits(fourAcross & (black >> 4)) + countBits(fourDown & blacks[at - 2])) +
        COST.cheater * countBits(black & ~splits) +
        COST.bend * countBits(black & (above | below) & ((black << 1) | (black >> 1))) +
        COST.clump * countBits(black & below & ((black & below) >> 1)) +
        COST.stair * countBits(falling | rising)
    }
    return cost
  }
}
