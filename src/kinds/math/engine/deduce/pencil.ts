import type { Work } from '@/core/work'
import type { Desk, Move, Taken } from './desk'
import { ranked } from './techniques'

/** A cell has room for this many marks. */
const MOST_MARKS = 6

/**
 * Tier 4. Note that a hole is 2, 3 or 6; that leaves 4 or 8 for its neighbour; and so on until some hole has one
 * value left. Marks spread in rounds, so the chain is a shortest one, and marks that it does not need are rubbed
 * out. If no hole is settled, all of the marks are given.
 */
export function* pencilMarks(desk: Desk): Work<Taken[]> {
  const sheet = desk.fork()
  const written: Taken[] = []
  for (;;) {
    const round: Move[] = []
    for (const slot of sheet.openSlots()) {
      const move = mark(sheet, slot)
      if (move) round.push(move)
      if (sheet.spent > 10_000) yield settle(sheet)
    }
    yield settle(sheet)
    if (round.length === 0) return written

    const settling = round.filter(({ left }) => left.length <= 1)
    if (settling.length > 0) {
      const chains = ranked(sheet, settling).map((move) => chainTo({ move, choices: round.length }, written))
      return chains.reduce((best, chain) => (chain.length < best.length ? chain : best))
    }
    for (const move of round) {
      sheet.take(move)
      written.push({ move, choices: round.length })
    }
  }
}

/** The work spent on a desk since this was last asked. */
export function settle(desk: Desk): number {
  const { spent } = desk
  desk.spent = 0
  return spent
}

function mark(sheet: Desk, slot: number): Move | undefined {
  const left = sheet.candidates(slot, 'marks')
  if (!left || left.length > MOST_MARKS) return undefined
  const before = sheet.options(slot, 'marks')
  if (left.length > 1 && left.length === before?.length) return undefined
  const readable = sheet.board.linesOf[slot].filter((line) => sheet.reading(line, 'marks'))
  const enough = readable.find((line) => sheet.allowed(line, slot, 'marks')?.length === left.length)
  return sheet.move('pencil-marks', 'marks', slot, left, enough === undefined ? readable : [enough])
}

function chainTo(last: Taken, written: readonly Taken[]): Taken[] {
  const needed = new Set(last.move.premises)
  const chain = [last]
  for (const taken of written.toReversed()) {
    if (!needed.has(taken.move)) continue
    chain.unshift(taken)
    for (const premise of taken.move.premises) needed.add(premise)
  }
  return chain
}
