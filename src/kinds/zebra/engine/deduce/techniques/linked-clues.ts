import { across, isSingle } from '../../masks'
import type { Gap } from '../../terms'
import { addPlaces, gapsFrom } from '../claims'
import { no, POSITIONS, yes, type Mark, type Matrix } from '../matrix'
import { anyChanged, offerDerived, type Technique } from '../move'

/** A relation seen from one of its two ends, the hinge. */
interface Arm {
  readonly clue: number
  readonly gap: Gap
  readonly truth: boolean
  readonly hinge: number
  readonly end: number
}

/** "The cat is directly left of Ann" and "tea is directly left of Ann", so the cat goes with tea. */
export const linkedClues: Technique = {
  name: 'linked-clues',
  tier: 5,
  find({ matrix, clues }, since, offer) {
    const arms: Arm[] = []
    for (const { claim: gap, truth, clue, a, b } of clues.relations) {
      if (gap.op !== 'gap' || isSingle(matrix.row(a, POSITIONS)) || isSingle(matrix.row(b, POSITIONS)))
        continue
      arms.push({ clue, gap, truth, hinge: a, end: b }, { clue, gap, truth, hinge: b, end: a })
    }
    arms.forEach((first, index) => {
      for (let later = index + 1; later < arms.length; later++) {
        const second = arms[later]
        if (first.gap === second.gap || !matrix.forces(first.hinge, second.hinge)) continue
        const focus = [first.hinge, second.hinge, first.end, second.end]
        if (!anyChanged(matrix, focus, since)) continue
        const derive = (marks: Mark[], view: Matrix): void => addJointMarks(marks, view, first, second)
        offerDerived(matrix, [first.clue, second.clue], focus, derive, offer)
      }
    })
  },
}

/** Tries the hinge at each of its positions, and keeps what holds at all of them. */
function addJointMarks(marks: Mark[], matrix: Matrix, first: Arm, second: Arm): void {
  if (!matrix.forces(first.hinge, second.hinge)) return
  const together = matrix.forces(first.end, second.end)
  const apart = !matrix.allows(first.end, second.end)
  const reach = ({ gap, truth, hinge, end }: Arm, from: number): number =>
    matrix.row(end, POSITIONS) & across(from, gapsFrom(matrix, gap, truth, hinge), matrix.size)
  let hinges = 0
  let firsts = 0
  let seconds = 0
  let mayMeet = false
  let mayPart = false
  for (let rest = matrix.row(first.hinge, POSITIONS); rest !== 0; rest &= rest - 1) {
    const place = rest & -rest
    let one = reach(first, place)
    let other = reach(second, place)
    if (together) one = other &= one
    if (apart && isSingle(one)) other &= ~one
    if (apart && isSingle(other)) one &= ~other
    if (one === 0 || other === 0) continue
    hinges |= place
    firsts |= one
    seconds |= other
    mayMeet ||= (one & other) !== 0
    mayPart ||= !isSingle(one | other)
  }
  addPlaces(marks, matrix, first.hinge, hinges)
  addPlaces(marks, matrix, first.end, firsts)
  addPlaces(marks, matrix, second.end, seconds)
  if (together || apart) return
  if (!mayMeet) marks.push(no(first.end, second.end))
  else if (!mayPart) marks.push(yes(first.end, second.end))
}
