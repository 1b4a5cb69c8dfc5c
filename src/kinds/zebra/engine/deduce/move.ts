import { lowestBit } from '@/core/grid/bits'
import { everywhere, isSingle } from '../masks'
import type { ClueList } from './clue'
import { addNos, categoryOf, nodeAt, yes, type Mark, type Matrix } from './matrix'

/** A deduction that could be made now. */
export interface Move {
  readonly marks: readonly Mark[]
  /** Indexes of the clues that it reads. */
  readonly clues: readonly number[]
  /** The nodes that a person would look at. */
  readonly focus: readonly number[]
  /** The marks on `matrix`, as it was when the move was found, that these of its marks rest on. */
  grounds(matrix: Matrix, marks: readonly Mark[]): Mark[]
}

export interface Scene {
  readonly matrix: Matrix
  readonly clues: ClueList
}

/** Passed as `since` when nothing has been looked at yet. */
export const AFRESH = -1

export interface Technique {
  readonly name: string
  readonly tier: number
  /**
   * Offers each of its moves; `offer` may make the move at once. It may skip what has not changed since the
   * matrix's clock read `since`.
   */
  find(scene: Scene, since: number, offer: (move: Move) => void): void
}

export const NO_CLUES: readonly number[] = []

export function anyChanged(matrix: Matrix, nodes: readonly number[], since: number): boolean {
  for (let index = 0; index < nodes.length; index++) if (matrix.changedSince(nodes[index], since)) return true
  return false
}

/** Every no in a node's row for a category, among these items. */
export function nosIn(
  matrix: Matrix,
  node: number,
  category: number,
  items = everywhere(matrix.size),
): Mark[] {
  const marks: Mark[] = []
  addNos(marks, node, category, items & everywhere(matrix.size) & ~matrix.row(node, category))
  return marks
}

/**
 * Offers the marks that `derive` draws from some clues and the rows of `focus`, if there are any. Their grounds
 * are found by rubbing out every mark that `derive` can do without.
 */
export function offerDerived(
  matrix: Matrix,
  clues: readonly number[],
  focus: readonly number[],
  derive: (marks: Mark[], matrix: Matrix) => void,
  offer: (move: Move) => void,
): void {
  const marks: Mark[] = []
  derive(marks, matrix)
  if (marks.length === 0) return
  const grounds = (known: Matrix, wanted: readonly Mark[]): Mark[] =>
    neededMarks(known, focus, (view) => {
      const derived: Mark[] = []
      derive(derived, view)
      return wanted.every((mark) => derived.includes(mark))
    })
  offer({ marks, clues, focus, grounds })
}

function neededMarks(matrix: Matrix, nodes: readonly number[], suffices: (view: Matrix) => boolean): Mark[] {
  const view = matrix.clone()
  const all = everywhere(matrix.size)
  const needed: Mark[] = []
  for (const node of new Set(nodes)) {
    for (let category = matrix.width - 1; category >= 0; category--) {
      let row = matrix.row(node, category)
      if (row === all || category === categoryOf(node)) continue
      view.setRow(node, category, all)
      if (suffices(view)) continue
      if (isSingle(row) && matrix.matched(node) & (1 << category)) {
        needed.push(yes(node, nodeAt(category, lowestBit(row))))
      } else {
        for (let rest = all & ~row; rest !== 0; rest &= rest - 1) {
          view.setRow(node, category, row | (rest & -rest))
          if (suffices(view)) row |= rest & -rest
        }
        addNos(needed, node, category, all & ~row)
      }
      view.setRow(node, category, row)
    }
  }
  return needed
}
