import { countBits, scramble } from '../bits'
import { T } from '../fill/tune'
import { MARGIN, type Board } from './board'
import type { Strain } from './strain'

/** What a pattern should come near. */
export interface Brief {
  readonly words: number
  readonly blocks: number
  /** How much it matters that the list can fill it easily. */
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

/** A grid this small has little but its corners to block. */
export const MINI = 8
const UNFINISHED = 100_000

/** Scores a pattern: the lower, the nearer its brief, the cleaner its look and the easier its fill. */
export class Judge {
  /** Of the pattern scored last. */
  words = 0
  blocks = 0
  private readonly limits

  constructor(
    private readonly size: number,
    private readonly brief: Brief,
    private readonly strain: Strain,
  ) {
    this.limits = limitsFor(size)
  }

  get withinLimits(): boolean {
    return (
      this.words >= this.brief.words - T.near &&
      this.words <= this.limits.words &&
      this.blocks <= this.limits.blocks
    )
  }

  /** Stops early, with some score above `enough`, if the look alone is worse than that. */
  score(board: Board, enough: number): number {
    const look = this.look(board)
    if (look > enough) return look
    // Until there are nearly enough words, any block would ease the fill, however ugly.
    if (this.words < this.brief.words - T.near) return look + UNFINISHED
    return look + Math.min(UNFINISHED, (this.strain.of(board) * this.brief.caution) >> T.shift)
  }

  private look({ rows }: Board): number {
    const { size, brief, limits } = this
    const all = (1 << size) - 1
    let words = 0
    let blocks = 0
    let threes = 0
    let cheaters = 0
    let clumps = 0
    let diagonals = 0
    let walls = 0
    let bends = 0
    let barriers = 0
    for (let at = MARGIN; at < MARGIN + size; at++) {
      const row = rows[at]
      const black = all & ~row
      const below = at + 1 < MARGIN + size ? all & ~rows[at + 1] : 0
      const across = row & ~(row << 1)
      const down = row & ~rows[at - 1]
      words += countBits(across) + countBits(down)
      blocks += countBits(black)
      threes += countBits(across & ~(row >> 3)) + (down === 0 ? 0 : countBits(down & ~rows[at + 3]))
      // A cheater is a block that ends no word.
      cheaters += countBits(black & ~((row << 1) & (row >> 1)) & ~(rows[at - 1] & rows[at + 1]))
      const above = at > MARGIN ? all & ~rows[at - 1] : 0
      const further = at + 2 < MARGIN + size ? all & ~rows[at + 2] : 0
      walls +=
        countBits(black & (black >> 1) & (black >> 2) & (black >> 3)) +
        countBits(above & black & below & further)
      barriers +=
        countBits(black & (black >> 1) & (black >> 2) & (black >> 3) & (black >> 4)) +
        (at + 3 < MARGIN + size ? countBits(above & black & below & further & ~rows[at + 3]) : 0)
      bends += countBits(black & (above | below) & ((black << 1) | (black >> 1)))
      clumps += countBits(black & below & ((black & below) >> 1))
      diagonals +=
        countBits(black & ~below & (below >> 1) & (row >> 1)) +
        countBits(below & row & (black >> 1) & ~(below >> 1))
    }
    this.words = words
    this.blocks = blocks
    const over = Math.max(0, words - limits.words) + Math.max(0, blocks - limits.blocks)
    const beyond = T.over * over + T.words * Math.abs(words - brief.words)
    if (size <= MINI)
      return (
        beyond +
        12 * Math.abs(blocks - brief.blocks) +
        T.walls * walls +
        (rows.reduce((hash, row) => scramble(hash + row), brief.whim) % 64)
      )
    return (
      T.over * over +
      T.words * Math.abs(words - brief.words) +
      T.blocks * Math.abs(blocks - brief.blocks) +
      T.threes * Math.max(0, threes - (limits.words >> 2)) +
      T.three * threes +
      T.cheaters * cheaters +
      T.walls * walls +
      T.barriers * barriers +
      T.bends * bends +
      T.clumps * clumps -
      T.diag * diagonals
    )
  }
}
