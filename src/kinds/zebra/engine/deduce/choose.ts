import { ABSURD } from './claims'
import { LADDER, settle } from './ladder'
import { isYes, type Matrix } from './matrix'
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

/** The best move of the easiest technique that has one. `spare` is a matrix to look ahead on. */
export function nextMove(scene: Scene, maxTier: number, spare?: Matrix): Choice | undefined {
  let easiest: Technique | undefined
  const candidates: Move[] = []
  const distinct = new Set<number>()
  for (const technique of LADDER) {
    if (technique.tier > (easiest?.tier ?? maxTier)) break
    technique.find(scene, AFRESH, (move) => {
      easiest ??= technique
      if (technique === easiest) candidates.push(move)
      distinct.add(move.marks.reduce((sum, mark) => (sum + Math.imul(mark, mark + 0x9e3779b1)) | 0, 0))
    })
  }
  if (!easiest) return undefined
  const ranked = candidates
    .map((move) => ({ move, promise: promiseOf(move) }))
    .sort((a, b) => b.promise - a.promise)
    .map(({ move }) => move)
  const lookAhead = spare && easiest.tier > 1 && ranked.length > 1
  const move = lookAhead
    ? mostFruitful(scene, ranked, Math.min(easiest.tier - 1, LOOKAHEAD_TIER), spare)
    : ranked[0]
  return { technique: easiest, move, moves: distinct.size }
}

function promiseOf({ marks }: Move): number {
  if (marks.includes(ABSURD)) return Number.MAX_SAFE_INTEGER
  return marks.reduce((sum, mark) => sum + (isYes(mark) ? 16 : 1), 0)
}

/** A person out of easy moves looks for the one that gets them going again, not for any mark at all. */
function mostFruitful({ matrix, clues }: Scene, moves: readonly Move[], tier: number, spare: Matrix): Move {
  let best = moves[0]
  let leastDoubt = Infinity
  for (const move of moves.slice(0, SHORTLIST)) {
    spare.become(matrix)
    for (const mark of move.marks) spare.make(mark)
    settle({ matrix: spare, clues }, tier, matrix.clock)
    const doubt = spare.broken ? 0 : spare.doubt()
    if (doubt === 0) return move
    if (doubt < leastDoubt) [best, leastDoubt] = [move, doubt]
  }
  return best
}
