import { lowestBit } from '@/core/grid/bits'
import { WHITE, type Grid } from '../../rules/model'
import type { Entry } from '../../rules/entries/numbering'
import { log16 } from '../integer-math'
import type { Lexicon } from '../lexicon'
import { countMatches } from '../lookup'
import { MARGIN, type Board } from './board'

/** In sixteenths of a bit: how unlikely two words are to agree at a crossing, shared between the two. */
const HALF_A_CROSSING = 33
/** The shortfall of an entry that no word fits. */
const HOPELESS = 600
/** What an entry with just one word adds, and what a failed fill adds. */
const SCARCITY = 60
const DISTRUST = 150
/** The side of a window, and how near to a shortfall its sum may come before it counts. */
const WINDOW = 3
const CLOSE_CALL = 40
const UNKNOWN = -0x8000

/**
 * Estimates how hard a list will find a pattern to fill. Each entry brings the logarithm of its number of words,
 * and each crossing takes some of that freedom away. What is lacking is the shortfall, spread over the entry's cells.
 */
export class Strain {
  private readonly size: number
  /** Per cell of an entry, by direction, line, start and length. */
  private readonly shortfalls: Int16Array
  private readonly cells: Int32Array

  /** `letters` is an open grid with the theme written in. */
  constructor(
    private readonly letters: Grid,
    private readonly lexicon: Lexicon,
  ) {
    const size = (this.size = letters.length)
    this.shortfalls = new Int16Array(2 * size * size * (size + 1)).fill(UNKNOWN)
    this.cells = new Int32Array((size + 1) * (size + 1))
  }

  /** Sums the shortfall over every small window. A fill fails in its tightest part, so the sums are squared. */
  of(board: Board): number {
    const { size, cells } = this
    const width = size + 1
    const span = WINDOW
    this.spread(board)
    let strain = 0
    for (let row = 1; row <= size; row++) {
      for (let column = 1, at = row * width + 1, run = 0; column <= size; column++, at++) {
        run += cells[at]
        cells[at] = run + cells[at - width]
        if (row < span || column < span) continue
        const sum = cells[at] - cells[at - span] - cells[at - span * width] + cells[at - span * width - span]
        const excess = Math.min(2048, Math.max(0, sum + CLOSE_CALL))
        strain += (excess * excess) >> 7
      }
    }
    return strain
  }

  /** Makes an entry count as harder, after a fill broke there. */
  distrust({ direction, cells }: Entry): void {
    const [row, column] = cells[0]
    const [line, start] = direction === 'across' ? [row, column] : [this.size + column, row]
    const shortfall = this.shortfall(line, start, cells.length) + Math.ceil(DISTRUST / cells.length)
    this.shortfalls[this.indexOf(line, start, cells.length)] = shortfall
  }

  private indexOf(line: number, start: number, length: number): number {
    return (line * this.size + start) * (this.size + 1) + length
  }

  /** Writes each cell's shortfall, leaving a row and a column of zeros before them. */
  private spread({ rows }: Board): void {
    const { size, cells } = this
    const width = size + 1
    cells.fill(0)
    for (let row = 0; row < size; row++) {
      const white = rows[row + MARGIN]
      for (let starts = white & ~(white << 1); starts !== 0; starts &= starts - 1) {
        const column = lowestBit(starts)
        const length = lowestBit(~(white >> column))
        const shortfall = this.shortfall(row, column, length)
        for (let step = 0; step < length; step++) cells[(row + 1) * width + column + 1 + step] += shortfall
      }
      for (let starts = white & ~rows[row + MARGIN - 1]; starts !== 0; starts &= starts - 1) {
        const column = lowestBit(starts)
        let length = 3
        while (rows[row + MARGIN + length] & (1 << column)) length++
        const shortfall = this.shortfall(size + column, row, length)
        for (let step = 0; step < length; step++) cells[(row + 1 + step) * width + column + 1] += shortfall
      }
    }
  }

  /** Lines count the rows, then the columns. */
  private shortfall(line: number, start: number, length: number): number {
    const at = this.indexOf(line, start, length)
    if (this.shortfalls[at] === UNKNOWN) this.shortfalls[at] = this.measure(line, start, length)
    return this.shortfalls[at]
  }

  private measure(line: number, start: number, length: number): number {
    const { size, letters, lexicon } = this
    const given: string[] = []
    for (let at = start; at < start + length; at++)
      given.push(line < size ? letters[line][at] : letters[at][line - size])
    const free = given.filter((letter) => letter === WHITE).length
    if (free === 0) return 0
    const words = free === length ? lexicon.countOf(length) : countMatches(lexicon, given)
    return Math.round(
      (words === 0 ? HOPELESS : HALF_A_CROSSING * free - log16(words) + Math.floor(SCARCITY / words)) /
        length,
    )
  }
}
