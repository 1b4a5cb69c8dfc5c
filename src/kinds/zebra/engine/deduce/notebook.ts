import { isSingle, lowestIndex } from '../masks'
import { ABSURD } from './claims'
import { categoryOf, highNode, isYes, lowNode, nodeAt, opposite, yes, type Mark, type Matrix } from './matrix'
import type { Move } from './move'

/** What one move read and wrote. */
export interface Inference {
  readonly clues: readonly number[]
  readonly focus: readonly number[]
  /** Marks that were written down earlier. */
  readonly grounds: readonly Mark[]
  readonly marks: readonly Mark[]
  readonly contradiction: boolean
}

/** The author of marks that were there before the first step. */
export const AT_START = -1

/** A matrix that remembers which step wrote each mark. */
export class Notebook {
  private readonly draft: Matrix

  constructor(
    readonly matrix: Matrix,
    private readonly authors = new Map<Mark, number>(),
  ) {
    this.draft = matrix.clone()
  }

  /** A copy in which every mark so far counts as there from the start. */
  fork(): Notebook {
    return new Notebook(this.matrix.clone(), new Map(this.written().map((mark) => [mark, AT_START])))
  }

  written(): Mark[] {
    return [...this.authors.keys()]
  }

  authorOf(mark: Mark): number {
    return this.authors.get(mark) ?? AT_START
  }

  /** What a move would add, and on what grounds. Writes nothing. */
  weigh(move: Move): Inference {
    const { matrix } = this
    const draft = this.draft.become(matrix)
    const marks: Mark[] = []
    const inference = (grounds: Mark[], contradiction: boolean): Inference => ({
      clues: move.clues,
      focus: move.focus,
      grounds: [...new Set(grounds.flatMap((ground) => this.sourceOf(ground)))],
      marks: contradiction ? [] : marks,
      contradiction,
    })
    for (const mark of move.marks.toSorted((a, b) => Number(isYes(b)) - Number(isYes(a)))) {
      if (mark === ABSURD) return inference(move.grounds(matrix, [mark]), true)
      if (matrix.has(opposite(mark)))
        return inference([...move.grounds(matrix, [mark]), opposite(mark)], true)
      if (draft.has(opposite(mark))) return inference(move.grounds(matrix, [...marks, mark]), true)
      if (draft.has(mark)) continue
      draft.make(mark)
      marks.push(mark)
    }
    return inference(move.grounds(matrix, marks), false)
  }

  write(marks: readonly Mark[], author: number): void {
    for (const mark of marks) {
      this.matrix.make(mark)
      this.authors.set(mark, author)
    }
  }

  /** The written mark behind a cell: itself, or the yes in its row or column. Rivals are apart without one. */
  private sourceOf(mark: Mark): Mark[] {
    if (this.authors.has(mark)) return [mark]
    const ends = [lowNode(mark), highNode(mark)]
    return ends
      .flatMap((node, side) => {
        const category = categoryOf(ends[1 - side])
        const row = this.matrix.row(node, category)
        return isSingle(row) ? [yes(node, nodeAt(category, lowestIndex(row)))] : []
      })
      .filter((source) => this.authors.has(source))
      .sort((a, b) => this.authorOf(a) - this.authorOf(b))
      .slice(0, 1)
  }
}
