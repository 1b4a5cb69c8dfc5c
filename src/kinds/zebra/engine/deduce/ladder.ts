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

const CHEAP_TIER = 2

/**
 * Makes every move up to a tier, keeping no record, until none is left or the matrix is broken. The marks that
 * it ends with do not depend on the order of the moves. Gives how many moves it made.
 */
export function settle(scene: Scene, tier: number, since = AFRESH, onMove?: (move: Move) => void): number {
  return climb(scene, tier, since, false, onMove)
}

function climb(
  scene: Scene,
  tier: number,
  since: number,
  untilSolved: boolean,
  onMove?: (move: Move) => void,
): number {
  const { matrix } = scene
  const seen = new Array<number>(LADDER.length).fill(since)
  let moves = 0
  const make = (move: Move): void => {
    const { marks } = move
    for (let index = 0; index < marks.length; index++) matrix.make(marks[index])
    moves++
    onMove?.(move)
  }
  let lap = matrix.clock
  for (let rung = 0; !matrix.broken; rung++) {
    if (untilSolved && matrix.isSolved()) break
    const reach = rung < LADDER.length ? LADDER[rung].tier : Infinity
    // The cheap rungs go round together, and the dearer ones wait until those have nothing left.
    if (matrix.clock !== lap && reach > Math.min(tier, CHEAP_TIER)) {
      lap = matrix.clock
      rung = 0
    } else if (reach > tier) break
    const { clock } = matrix
    if (seen[rung] < clock) LADDER[rung].find(scene, seen[rung], make)
    seen[rung] = clock
  }
  return moves
}

/** Adds true clues to a settled scene, and settles it again. It stops as soon as every item has its place. */
export function settleWith(scene: Scene, added: readonly ReadClue[], tier: number): void {
  const { matrix } = scene
  const { clock } = matrix
  scene.clues.add(added)
  for (const { given: marks, relations, choices } of added) {
    for (const mark of marks) matrix.make(mark)
    for (const { nodes } of relations) matrix.touch(nodes[0])
    for (const { nodes } of choices) matrix.touch(nodes[0])
  }
  climb(scene, tier, clock, true)
}
