// Techniques that read one clue.

import { lowestBit } from '@/core/grid/bits'
import { across, isSingle } from '../../masks'
import type { Between, Gap } from '../../terms'
import { addCommonGround } from '../cases'
import { ABSURD, addConsequences, addPlaces, gapsFrom, placesFor, truthOf, unfold } from '../claims'
import type { Listed } from '../clue'
import { addLimit, nodeAt, POSITIONS, type Mark, type Matrix } from '../matrix'
import { AFRESH, anyChanged, offerDerived, type Move, type Scene, type Technique } from '../move'

/** "The cat is left of the dog": the cat is not in the last house, nor the dog in the first. */
export const given: Technique = {
  name: 'given',
  tier: 1,
  find({ matrix, clues }, since, offer) {
    if (since !== AFRESH) return
    clues.given.forEach((marks, index) => {
      if (marks.some((mark) => !matrix.has(mark)))
        offer({ marks, clues: [index], focus: [], grounds: () => [] })
    })
  },
}

/** "The cat is next to the dog", and the dog is in house 1, so the cat is in house 2. */
export const anchor: Technique = {
  name: 'anchor',
  tier: 1,
  find: (scene, since, offer) => findPlaces(scene, since, offer, true),
}

/** "The cat is left of the dog", and the cat is in house 3 or 4, so the dog is not in houses 1 to 3. */
export const narrowing: Technique = {
  name: 'narrowing',
  tier: 2,
  find: (scene, since, offer) => findPlaces(scene, since, offer, false),
}

function findPlaces(
  { matrix, clues }: Scene,
  since: number,
  offer: (move: Move) => void,
  anchored: boolean,
): void {
  for (const reading of clues.relations) {
    const { a, b, c } = reading
    if (!matrix.changedSince(a, since) && !matrix.changedSince(b, since) && !matrix.changedSince(c, since))
      continue
    if (isAnchored(matrix, reading) === anchored && narrows(matrix, reading))
      offerPlaces(matrix, reading, offer)
  }
}

function offerPlaces(matrix: Matrix, reading: Listed<Gap | Between>, offer: (move: Move) => void): void {
  const { claim, truth, nodes, clue } = reading
  const derive = (marks: Mark[], view: Matrix): void => {
    for (const node of nodes) addPlaces(marks, view, node, placesFor(view, claim, truth, node))
  }
  offerDerived(matrix, [clue], nodes, derive, offer)
}

/** At most one of its nodes has no place yet. */
function isAnchored(matrix: Matrix, { a, b, c }: Listed<Gap | Between>): boolean {
  const placedA = isSingle(matrix.row(a, POSITIONS))
  const placedB = isSingle(matrix.row(b, POSITIONS))
  if (b === c) return placedA || placedB
  return isSingle(matrix.row(c, POSITIONS)) ? placedA || placedB : placedA && placedB
}

function narrows(matrix: Matrix, { claim, truth, a, b, c }: Listed<Gap | Between>): boolean {
  if (matrix.row(a, POSITIONS) & ~placesFor(matrix, claim, truth, a)) return true
  if (matrix.row(b, POSITIONS) & ~placesFor(matrix, claim, truth, b)) return true
  return b !== c && (matrix.row(c, POSITIONS) & ~placesFor(matrix, claim, truth, c)) !== 0
}

/** "Ann has the cat or drinks tea", and she does not have the cat, so she drinks tea. */
export const eitherOr: Technique = {
  name: 'either-or',
  tier: 1,
  find({ matrix, clues }, since, offer) {
    for (const { claim, truth, nodes, clue } of clues.choices) {
      if (!anyChanged(matrix, nodes, since)) continue
      const derive = (marks: Mark[], view: Matrix): void => {
        const possible = unfold(view, claim, truth, (part, holds) =>
          addConsequences(marks, view, part, holds),
        )
        if (!possible) marks.push(ABSURD)
      }
      offerDerived(matrix, [clue], nodes, derive, offer)
    }
  },
}

/** "Ann has the cat or drinks tea", and neither of those is in house 1, so Ann is not. */
export const eitherWay: Technique = {
  name: 'either-way',
  tier: 3,
  find({ matrix, clues }, since, offer) {
    for (const choice of clues.choices) {
      if (!anyChanged(matrix, choice.nodes, since) || truthOf(matrix, choice.claim) !== undefined) continue
      offerDerived(
        matrix,
        [choice.clue],
        choice.nodes,
        (marks, view) => addCommonGround(marks, view, choice),
        offer,
      )
    }
  },
}

/** "Red is directly left of blue", in houses 1 and 2 or 2 and 3, so no other colour is in house 2. */
export const overlap: Technique = {
  name: 'overlap',
  tier: 5,
  find({ matrix, clues }, since, offer) {
    for (const reading of clues.relations) {
      const { claim, truth, nodes, clue } = reading
      if (claim.op !== 'gap' || !anyChanged(matrix, nodes, since) || isAnchored(matrix, reading)) continue
      for (
        let rest = matrix.row(claim.a, POSITIONS) & matrix.row(claim.b, POSITIONS);
        rest !== 0;
        rest &= rest - 1
      ) {
        const position = lowestBit(rest)
        if (!isCovered(matrix, claim, truth, position)) continue
        const house = nodeAt(POSITIONS, position)
        const derive = (marks: Mark[], view: Matrix): void => {
          if (!isCovered(view, claim, truth, position)) return
          for (let category = 1; category < view.width; category++) {
            addLimit(marks, view, house, category, view.row(claim.a, category) | view.row(claim.b, category))
          }
        }
        offerDerived(matrix, [clue], [...nodes, house], derive, offer)
      }
    }
  },
}

/** Wherever the two ends go, one of them takes this position. */
function isCovered(matrix: Matrix, gap: Gap, truth: boolean, position: number): boolean {
  const elsewhere = ~(1 << position)
  const reached = across(
    matrix.row(gap.a, POSITIONS) & elsewhere,
    gapsFrom(matrix, gap, truth, gap.a),
    matrix.size,
  )
  return (reached & matrix.row(gap.b, POSITIONS) & elsewhere) === 0
}
