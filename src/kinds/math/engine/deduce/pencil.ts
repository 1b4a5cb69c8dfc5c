import type { Work } from '@/core/work'
import type { PartialSolution, Move, Taken } from './partial-solution'
import { ranked } from './techniques'

/** A cell has room for this many marks. */
const MOST_MARKS = 6

/**
 * Tier 4. Note that a hole is 2, 3 or 6; that leaves 4 or 8 for its neighbour; and so on until some hole has one
 * value left. Marks spread in rounds, so the chain is a shortest one, and marks that it does not need are rubbed
 * out. If no hole is settled, all of the marks are given.
 */
export function* pencilMarks(partial: PartialSolution, longestChain: number): Work<Taken[]> {
  const scratch = partial.fork()
  const written: Taken[] = []
  let stirred = partial.open
  for (let rounds = 0; rounds < longestChain; rounds++) {
    const round: Move[] = []
    for (const slot of stirred) {
      const move = mark(scratch, slot)
      if (move) round.push(move)
      if (scratch.meter.isDue) yield scratch.meter.report()
    }
    if (round.length === 0) {
      // A solver with a limit on its chains has no patience for this either.
      if (!scratch.tiles || scratch.isThorough || longestChain < Infinity) break
      scratch.isThorough = true
      stirred = partial.open
      continue
    }

    const settling = round.filter(({ left }) => left.length <= 1)
    if (settling.length > 0) {
      const chains = ranked(scratch, settling).map((move) =>
        chainTo({ move, choices: round.length }, written),
      )
      const shortest = chains.reduce((best, chain) => (chain.length < best.length ? chain : best))
      return shortest.length <= longestChain ? shortest : []
    }
    const isTouched = new Uint8Array(partial.board.lines.length)
    for (const move of round) {
      scratch.take(move)
      written.push({ move, choices: round.length })
      if (move.slot !== undefined) for (const line of partial.board.linesOf[move.slot]) isTouched[line] = 1
    }
    stirred = partial.open.filter((slot) => partial.board.linesOf[slot].some((line) => isTouched[line]))
  }
  return written
}

function mark(scratch: PartialSolution, slot: number): Move | undefined {
  const left = scratch.candidates(slot, 'marks')
  if (!left || left.length > MOST_MARKS) return undefined
  const before = scratch.options(slot, 'marks')
  if (left.length > 1 && left.length === before?.length) return undefined
  const readable = scratch.board.linesOf[slot].filter((line) => scratch.reading(line, 'marks'))
  const enough = readable.find((line) => scratch.allowed(line, slot, 'marks')?.length === left.length)
  return scratch.move('pencil-marks', 'marks', slot, left, enough === undefined ? readable : [enough])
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
