// What a statement means on the matrix. Every function here reads only the rows of the statement's own nodes,
// and is sound on any matrix whose nos are true.

import { lowestBit } from '@/core/grid/bits'
import { across, isSingle, middleOf, sideOf, zeroGap } from '../masks'
import { tallyAllows, type Between, type Gap, type Spots, type Tally } from '../terms'
import { addLimit, no, nodeAt, POSITIONS, yes, type Mark, type Matrix } from './matrix'

/** Two nodes go together: one cell of the matrix. */
interface Link {
  readonly op: 'link'
  readonly a: number
  readonly b: number
}

/** A term over nodes, with the statements about a single cell told apart. */
export type Claim = Link | Spots | Gap | Between | Tally<Claim>

/** Stands among marks for "this cannot hold": no position is apart from itself. */
export const ABSURD: Mark = no(0, 0)

export function nodesOf(claim: Claim): number[] {
  if (claim.op === 'tally') return [...new Set(claim.of.flatMap(nodesOf))]
  if (claim.op === 'between') return [claim.a, claim.b, claim.c]
  return claim.op === 'spots' ? [claim.a] : [claim.a, claim.b]
}

/** The gaps from `from` to the other end that the claim's truth and the cell of its two ends allow. */
export function gapsFrom(matrix: Matrix, gap: Gap, truth: boolean, from: number): number {
  const gaps = (from === gap.a ? gap.gaps : gap.back) ^ (truth ? 0 : gap.span)
  if (!matrix.allows(gap.a, gap.b)) return gaps & ~zeroGap(matrix.size)
  return matrix.forces(gap.a, gap.b) ? gaps & zeroGap(matrix.size) : gaps
}

/** The positions that a statement about positions leaves to one of its nodes. */
export function placesFor(
  matrix: Matrix,
  claim: Spots | Gap | Between,
  truth: boolean,
  node: number,
): number {
  switch (claim.op) {
    case 'spots':
      return truth ? claim.spots : ~claim.spots
    case 'gap': {
      const other = node === claim.a ? claim.b : claim.a
      return across(matrix.row(other, POSITIONS), gapsFrom(matrix, claim, truth, other), matrix.size)
    }
    case 'between':
      return node === claim.a
        ? middleOf(matrix.row(claim.b, POSITIONS), matrix.row(claim.c, POSITIONS), truth)
        : sideOf(
            matrix.row(claim.a, POSITIONS),
            matrix.row(node === claim.b ? claim.c : claim.b, POSITIONS),
            truth,
          )
  }
}

/** How many of a tally's parts are true at the least, and at the most. */
export function census(matrix: Matrix, tally: Tally<Claim>): { least: number; most: number } {
  let least = 0
  let most = 0
  for (const part of tally.of) {
    const truth = truthOf(matrix, part)
    if (truth === true) least++
    if (truth !== false) most++
  }
  return { least, most }
}

/** Undefined while the marks do not show it. */
export function truthOf(matrix: Matrix, claim: Claim): boolean | undefined {
  if (claim.op === 'link') {
    if (!matrix.allows(claim.a, claim.b)) return false
    return matrix.forces(claim.a, claim.b) ? true : undefined
  }
  if (claim.op === 'tally') {
    const { least, most } = census(matrix, claim)
    if (!tallyAllows(claim, true, least, most)) return false
    return tallyAllows(claim, false, least, most) ? undefined : true
  }
  const places = matrix.row(claim.a, POSITIONS)
  if ((places & placesFor(matrix, claim, true, claim.a)) === 0) return false
  return (places & placesFor(matrix, claim, false, claim.a)) === 0 ? true : undefined
}

/** The truth that all the open parts of a tally must have, if they have no choice. */
export function forcedTruth(
  tally: Tally<Claim>,
  truth: boolean,
  least: number,
  most: number,
): boolean | undefined {
  if (!tallyAllows(tally, truth, least, most - 1)) return true
  return tallyAllows(tally, truth, least + 1, most) ? undefined : false
}

/** Breaks a claim into the smallest ones that must then hold. Gives false if it cannot have this truth. */
export function unfold(
  matrix: Matrix,
  claim: Claim,
  truth: boolean,
  visit: (part: Claim, truth: boolean) => void,
): boolean {
  if (claim.op === 'tally') {
    const { least, most } = census(matrix, claim)
    if (!tallyAllows(claim, truth, least, most)) return false
    if (!tallyAllows(claim, !truth, least, most)) return true
    const forced = forcedTruth(claim, truth, least, most)
    if (forced !== undefined) {
      return claim.of.every(
        (part) => truthOf(matrix, part) !== undefined || unfold(matrix, part, forced, visit),
      )
    }
  }
  visit(claim, truth)
  return true
}

/** Adds the marks that follow at once from a simple claim. */
export function addConsequences(marks: Mark[], matrix: Matrix, claim: Claim, truth: boolean): void {
  const apart = (x: number, y: number): void => {
    if (matrix.allows(x, y)) marks.push(no(x, y))
  }
  if (claim.op === 'tally') return
  if (claim.op === 'link') {
    if (!truth) apart(claim.a, claim.b)
    else if (!matrix.has(yes(claim.a, claim.b))) marks.push(yes(claim.a, claim.b))
    return
  }
  for (const node of nodesOf(claim)) addPlaces(marks, matrix, node, placesFor(matrix, claim, truth, node))
  if (claim.op === 'gap' && (gapsFrom(matrix, claim, truth, claim.a) & zeroGap(matrix.size)) === 0) {
    apart(claim.a, claim.b)
  }
  if (claim.op === 'between' && truth) {
    apart(claim.a, claim.b)
    apart(claim.a, claim.c)
    apart(claim.b, claim.c)
  }
}

/** Keeps a node within some positions, with a yes if that leaves it one. */
export function addPlaces(marks: Mark[], matrix: Matrix, node: number, allowed: number): void {
  const places = matrix.row(node, POSITIONS)
  const left = places & allowed
  if (left === places) return
  if (left === 0) marks.push(ABSURD)
  else if (isSingle(left)) marks.push(yes(node, nodeAt(POSITIONS, lowestBit(left))))
  else addLimit(marks, matrix, node, POSITIONS, allowed)
}

/** A part of a clue that has more to say as the matrix fills. */
export interface Reading<Kind extends Claim = Claim> {
  readonly claim: Kind
  readonly truth: boolean
  readonly nodes: readonly number[]
}
