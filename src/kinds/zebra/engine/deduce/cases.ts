// What holds in every case of a choice.

import { lowestBit } from '@/core/grid/bits'
import { isSingle } from '../masks'
import { tallyAllows } from '../terms'
import { census, forcedTruth, nodesOf, placesFor, truthOf, type Claim, type Reading } from './claims'
import { addLimit, bitOf, categoryOf, POSITIONS, type Mark, type Matrix } from './matrix'

const ANY = -1

/** What is left of a claim once the parts that the marks decide are taken out. */
type Residue =
  | { readonly type: 'every' | 'some'; readonly of: readonly Residue[] }
  | { readonly type: 'simple'; readonly claim: Exclude<Claim, { op: 'tally' }>; readonly truth: boolean }

function residueOf(matrix: Matrix, claim: Claim, truth: boolean): Residue {
  if (claim.op !== 'tally') return { type: 'simple', claim, truth }
  const { least, most } = census(matrix, claim)
  const forced = forcedTruth(claim, truth, least, most)
  // Short of that, some open part may have to be true, or else some may have to be false.
  const wanted = forced ?? !tallyAllows(claim, truth, least, least)
  const of: Residue[] = []
  if (forced === undefined && !wanted && tallyAllows(claim, truth, most, most)) return { type: 'every', of }
  for (const part of claim.of)
    if (truthOf(matrix, part) === undefined) of.push(residueOf(matrix, part, wanted))
  return { type: forced === undefined ? 'some' : 'every', of }
}

/** The items of a category that a node may go with, whichever way the residue comes to hold. */
function optionsFor(matrix: Matrix, residue: Residue, node: number, category: number): number {
  if (residue.type !== 'simple') {
    const every = residue.type === 'every'
    let options = every ? ANY : 0
    for (const part of residue.of) {
      const own = optionsFor(matrix, part, node, category)
      options = every ? options & own : options | own
    }
    return options
  }
  const { claim, truth } = residue
  if (claim.op !== 'link') {
    return category === POSITIONS && nodesOf(claim).includes(node)
      ? placesFor(matrix, claim, truth, node)
      : ANY
  }
  if (node !== claim.a && node !== claim.b) return ANY
  const other = node === claim.a ? claim.b : claim.a
  if (truth) return matrix.row(other, category)
  return categoryOf(other) === category ? ~bitOf(other) : ANY
}

/** Every way for the residue to hold says something of this node. */
function concerns(residue: Residue, node: number): boolean {
  if (residue.type === 'simple') {
    const { claim } = residue
    return (
      claim.a === node ||
      (claim.op !== 'spots' && claim.b === node) ||
      (claim.op === 'between' && claim.c === node)
    )
  }
  const every = residue.type === 'every'
  for (const part of residue.of) if (concerns(part, node) === every) return every
  return !every
}

/** Adds the nos that hold in every case of a choice. */
export function addCommonGround(marks: Mark[], matrix: Matrix, { claim, truth, nodes }: Reading): void {
  const residue = residueOf(matrix, claim, truth)
  for (const node of nodes) {
    if (!concerns(residue, node)) continue
    for (let rest = matrix.unmatched(node); rest !== 0; rest &= rest - 1) {
      const category = lowestBit(rest)
      if (isSingle(matrix.row(node, category))) continue
      addLimit(marks, matrix, node, category, optionsFor(matrix, residue, node, category))
    }
  }
}
