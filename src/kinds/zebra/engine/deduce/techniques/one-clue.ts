// Techniques that read one clue.

import { across, indexesIn, isSingle } from '../../masks'
import type { Between, Gap } from '../../terms'
import {
  ABSURD,
  addCommonGround,
  addConsequences,
  addPlaces,
  gapsFrom,
  placesFor,
  unfold,
  type Reading,
} from '../claims'
import { addLimit, nodeAt, POSITIONS, type Mark, type Matrix } from '../matrix'
import { AFRESH, anyChanged, offerDerived, type Move, type Scene, type Technique } from '../move'

/** "The cat is left of the dog": the cat is not in the last house, nor the dog in the first. */
export const given: Technique = {
  name: 'given',
  tier: 1,
  find({ matrix, clues }, since, offer) {
    if (since !== AFRESH) return
    clues.forEach(({ given: marks }, index) => {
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
  for (let index = 0; index < clues.length; index++) {
    for (const reading of clues[index].relations) {
      const { claim, truth, nodes } = reading
      if (!anyChanged(matrix, nodes, since) || isAnchored(matrix, nodes) !== anchored) continue
      if (!narrows(matrix, reading)) continue
      const derive = (marks: Mark[], view: Matrix): void => {
        for (const node of nodes) addPlaces(marks, view, node, placesFor(view, claim, truth, node))
      }
      offerDerived(matrix, [index], nodes, derive, offer)
    }
  }
}

/** At most one of the nodes has no place yet. */
function isAnchored(matrix: Matrix, nodes: readonly number[]): boolean {
  let loose = 0
  for (const node of nodes) if (!isSingle(matrix.row(node, POSITIONS))) loose++
  return loose <= 1
}

function narrows(matrix: Matrix, { claim, truth, nodes }: Reading<Gap | Between>): boolean {
  for (const node of nodes)
    if (matrix.row(node, POSITIONS) & ~placesFor(matrix, claim, truth, node)) return true
  return false
}

/** "Ann has the cat or drinks tea", and she does not have the cat, so she drinks tea. */
export const eitherOr: Technique = {
  name: 'either-or',
  tier: 1,
  find({ matrix, clues }, since, offer) {
    for (let index = 0; index < clues.length; index++) {
      for (const { claim, truth, nodes } of clues[index].choices) {
        if (!anyChanged(matrix, nodes, since)) continue
        const derive = (marks: Mark[], view: Matrix): void => {
          const possible = unfold(view, claim, truth, (part, holds) =>
            addConsequences(marks, view, part, holds),
          )
          if (!possible) marks.push(ABSURD)
        }
        offerDerived(matrix, [index], nodes, derive, offer)
      }
    }
  },
}

/** "Ann has the cat or drinks tea", and neither of those is in house 1, so Ann is not. */
export const eitherWay: Technique = {
  name: 'either-way',
  tier: 3,
  find({ matrix, clues }, since, offer) {
    for (let index = 0; index < clues.length; index++) {
      for (const choice of clues[index].choices) {
        if (!anyChanged(matrix, choice.nodes, since)) continue
        offerDerived(
          matrix,
          [index],
          choice.nodes,
          (marks, view) => addCommonGround(marks, view, choice),
          offer,
        )
      }
    }
  },
}

/** "Red is directly left of blue", in houses 1 and 2 or 2 and 3, so no other colour is in house 2. */
export const overlap: Technique = {
  name: 'overlap',
  tier: 5,
  find({ matrix, clues }, since, offer) {
    for (let index = 0; index < clues.length; index++) {
      for (const { claim, truth, nodes } of clues[index].relations) {
        if (claim.op !== 'gap' || !anyChanged(matrix, nodes, since) || isAnchored(matrix, nodes)) continue
        for (const position of indexesIn(matrix.row(claim.a, POSITIONS) & matrix.row(claim.b, POSITIONS))) {
          if (!isCovered(matrix, claim, truth, position)) continue
          const house = nodeAt(POSITIONS, position)
          const derive = (marks: Mark[], view: Matrix): void => {
            if (!isCovered(view, claim, truth, position)) return
            for (let category = 1; category < view.width; category++) {
              addLimit(
                marks,
                view,
                house,
                category,
                view.row(claim.a, category) | view.row(claim.b, category),
              )
            }
          }
          offerDerived(matrix, [index], [...nodes, house], derive, offer)
        }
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
