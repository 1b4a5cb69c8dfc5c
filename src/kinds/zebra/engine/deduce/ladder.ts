import type { ReadClue } from './clue'
import { AFRESH, type Move, type Scene, type Technique } from './move'
import { carryOver, crossElimination, lastOption, subset } from './techniques/grid'
import { linkedClues } from './techniques/linked-clues'
import { anchor, eitherOr, eitherWay, given, narrowing, overlap } from './techniques/one-clue'

/** The techniques that need no guess, easiest first. */
export const LADDER: readonly Technique[] = [
  given,
  lastOption,
  anchor,
  eitherOr,
  carryOver,
  narrowing,
  subset,
  eitherWay,
  crossElimination,
  overlap,
  linkedClues,
]

/**
 * Makes every move up to a tier, keeping no record, until none is left or the matrix is broken. The marks that
 * it ends with do not depend on the order of the moves. Gives how many moves it made.
 */
export function settle(scene: Scene, tier: number, since = AFRESH, onMove?: (move: Move) => void): number {
  const { matrix } = scene
  const seen = LADDER.map(() => since)
  let moves = 0
  const make = (move: Move): void => {
    for (const mark of move.marks) matrix.make(mark)
    moves++
    onMove?.(move)
  }
  for (let rung = 0; rung < LADDER.length && LADDER[rung].tier <= tier && !matrix.broken;) {
    const { clock } = matrix
    if (seen[rung] < clock) LADDER[rung].find(scene, seen[rung], make)
    seen[rung] = clock
    rung = matrix.clock === clock ? rung + 1 : 0
  }
  return moves
}

/** Settles a settled scene again after `added` have joined its clues. */
export function settleWith(scene: Scene, added: readonly ReadClue[], tier: number): void {
  const { matrix } = scene
  const { clock } = matrix
  for (const { given: marks, relations, choices } of added) {
    for (const mark of marks) matrix.make(mark)
    for (const { nodes } of relations) matrix.touch(nodes[0])
    for (const { nodes } of choices) matrix.touch(nodes[0])
  }
  settle(scene, tier, clock)
}
