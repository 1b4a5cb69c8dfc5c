import type { Work } from '@/core/work'
import type { Dice } from '../integer-math'
import type { Frame } from './anchors'
import { Board } from './board'
import type { Judge } from './judge'

/** At first, a move that raises the score by up to this much may be accepted. */
const HEAT = 40
const MOVES_PER_PAUSE = 200

/** Moves blocks about at random, accepting a worse pattern less and less often. Every step obeys the hard rules. */
export class Annealer {
  private readonly board: Board
  private readonly current: Int32Array

  constructor(
    private readonly frame: Frame,
    private readonly judge: Judge,
    private readonly dice: Dice,
  ) {
    this.board = new Board(frame.blocks.size, frame.blocks.symmetry)
    this.current = frame.blocks.rows.slice()
  }

  /** Goes on from the last pattern that it gave, and gives the best that it meets within the limits. */
  *run(moves: number): Work<Board | undefined> {
    const { board, current, frame, judge, dice } = this
    let currentScore = Infinity
    let best: Int32Array | undefined
    let bestScore = Infinity
    for (let move = 0; move < moves; move++) {
      if (move % MOVES_PER_PAUSE === 0) yield MOVES_PER_PAUSE
      board.rows.set(current)
      if (move > 0 && !(this.disturb() && board.avoids(frame.whites))) continue
      const tolerated = currentScore + dice.below(1 + Math.floor((HEAT * (moves - move)) / moves))
      const score = judge.score(board, tolerated)
      if (score > tolerated || !board.isWhole()) continue
      current.set(board.rows)
      currentScore = score
      if (score >= bestScore || !judge.withinLimits) continue
      best = current.slice()
      bestScore = score
    }
    if (!best) return undefined
    current.set(best)
    board.rows.set(best)
    return board
  }

  /** Adds a block; or takes one away, alone or with its line, and mostly puts one beside it. False if nothing changed. */
  private disturb(): boolean {
    const { board, dice, current } = this
    let row = dice.below(board.size)
    let column = dice.below(board.size)
    for (let tries = dice.below(3) === 0 ? 0 : 12; tries > 0 && !board.isBlock(row, column); tries--) {
      row = dice.below(board.size)
      column = dice.below(board.size)
    }
    const adding = !board.isBlock(row, column)
    board.set(row, column, adding)
    if (!adding && dice.below(2) === 0) {
      for (let step = 1; board.isBlock(row + step, column); step++) board.set(row + step, column, false)
      for (let step = 1; board.isBlock(row - step, column); step++) board.set(row - step, column, false)
      for (let step = 1; board.isBlock(row, column + step); step++) board.set(row, column + step, false)
      for (let step = 1; board.isBlock(row, column - step); step++) board.set(row, column - step, false)
    }
    if (!adding && dice.below(4) > 0) board.set(row + dice.below(3) - 1, column + dice.below(3) - 1, true)

    const { rows } = board
    for (let at = 0; at < rows.length; at++) rows[at] &= this.frame.blocks.rows[at]
    board.closeShortRuns()
    for (let at = 0; at < rows.length; at++) if (rows[at] !== current[at]) return true
    return false
  }
}
