import { ABSURD } from './claims'
import { LADDER, settle } from './ladder'
import { categoryOf, isYes, lowNode, POSITIONS, type Matrix } from './matrix'
import { AFRESH, type Move, type Scene, type Technique } from './move'

/** How many of a stall's moves are played out to see which opens the most. */
const SHORTLIST = 8
const LOOKAHEAD_TIER = 2

export interface Choice {
  readonly technique: Technique
  readonly move: Move
  /** How many different moves its tier has. */
  readonly moves: number
}

interface Found {
  readonly technique: Technique
  readonly move: Move
  readonly promise: number
}

/** The best move of the lowest tier that has one. `spare` is a matrix to look ahead on. */
export function nextMove(scene: Scene, maxTier: number, spare?: Matrix): Choice | undefined {
  const found: Found[] = []
  const distinct = new Set<number>()
  for (const technique of LADDER) {
    if (technique.tier > (found.length > 0 ? found[0].technique.tier : maxTier)) break
    technique.find(scene, AFRESH, (move) => {
      found.push({ technique, move, promise: promiseOf(technique, move) })
      distinct.add(fingerprintOf(move))
    })
  }
  if (found.length === 0) return undefined
  const { tier } = found[0].technique
  const { technique, move } =
    spare && tier > 1 && found.length > 1
      ? mostFruitful(scene, found, Math.min(tier - 1, LOOKAHEAD_TIER), spare)
      : found.reduce((best, other) => (other.promise > best.promise ? other : best))
  return { technique, move, moves: distinct.size }
}

/** The same for two moves that make the same marks. */
function fingerprintOf({ marks }: Move): number {
  let sum = 0
  for (const mark of marks) sum = (sum + Math.imul(mark, mark + 0x1e3779b1)) & 0x3fffffff
  return sum
}

/** A person reads every clue first, and then prefers a yes to a no, and a place to a pairing. */
function promiseOf(technique: Technique, { marks }: Move): number {
  let promise = technique === LADDER[0] ? 1 << 20 : 0
  for (const mark of marks) {
    if (mark === ABSURD) promise += 1 << 16
    else if (!isYes(mark)) promise++
    else promise += categoryOf(lowNode(mark)) === POSITIONS ? 24 : 16
  }
  return promise
}

/** A person out of easy moves looks for the one that gets them going again, not for any mark at all. */
function mostFruitful({ matrix, clues }: Scene, found: Found[], tier: number, spare: Matrix): Found {
  const shortlist = found.sort((a, b) => b.promise - a.promise).slice(0, SHORTLIST)
  let best = shortlist[0]
  let leastDoubt = Infinity
  for (const candidate of shortlist) {
    spare.become(matrix)
    for (const mark of candidate.move.marks) spare.make(mark)
    settle({ matrix: spare, clues }, tier, matrix.clock)
    const doubt = spare.broken ? 0 : spare.doubt()
    if (doubt === 0) return candidate
    if (doubt < leastDoubt) [best, leastDoubt] = [candidate, doubt]
  }
  return best
}
