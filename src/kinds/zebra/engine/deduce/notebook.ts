import { lowestBit } from '@/core/grid/bits'
import { ABSURD } from './claims'
import { categoryOf, highNode, isYes, lowNode, nodeAt, opposite, yes, type Mark, type Matrix } from './matrix'
import type { Move } from './move'

/** What one move read and wrote. */
export interface Inference {
  readonly clues: readonly number[]
  readonly focus: readonly number[]
  /** The cells that it looks at. */
  readonly reads: readonly Mark[]
  /** The marks written earlier that show those cells. */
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
    for (const mark of yesesFirst(move.marks)) {
      if (mark === ABSURD) return this.inference(move, move.grounds(matrix, [mark]))
      if (matrix.has(opposite(mark)))
        return this.inference(move, [...move.grounds(matrix, [mark]), opposite(mark)])
      if (draft.has(opposite(mark))) return this.inference(move, move.grounds(matrix, [...marks, mark]))
      if (draft.has(mark)) continue
      draft.make(mark)
      marks.push(mark)
    }
    return this.inference(move, move.grounds(matrix, marks), marks)
  }

  write(marks: readonly Mark[], author: number): void {
    for (const mark of marks) {
      this.matrix.make(mark)
      this.authors.set(mark, author)
    }
  }

  /** Without marks, it is a contradiction. */
  private inference({ clues, focus }: Move, cells: readonly Mark[], marks?: readonly Mark[]): Inference {
    const reads: Mark[] = []
    const grounds: Mark[] = []
    for (const cell of cells) {
      const source = this.sourceOf(cell)
      // Two items of one category are apart without a mark.
      if (source === undefined || reads.includes(cell)) continue
      reads.push(cell)
      if (!grounds.includes(source)) grounds.push(source)
    }
    return { clues, focus, reads, grounds, marks: marks ?? [], contradiction: !marks }
  }

  /** The written mark behind a cell: itself, or the earlier yes in its row or column. */
  private sourceOf(mark: Mark): Mark | undefined {
    if (this.authors.has(mark)) return mark
    const inRow = this.yesIn(lowNode(mark), categoryOf(highNode(mark)))
    const inColumn = this.yesIn(highNode(mark), categoryOf(lowNode(mark)))
    if (inRow === undefined || inColumn === undefined) return inRow ?? inColumn
    return this.authorOf(inRow) <= this.authorOf(inColumn) ? inRow : inColumn
  }

  private yesIn(node: number, category: number): Mark | undefined {
    if ((this.matrix.matched(node) & (1 << category)) === 0) return undefined
    return yes(node, nodeAt(category, lowestBit(this.matrix.row(node, category))))
  }
}

function yesesFirst(marks: readonly Mark[]): Mark[] {
  const ordered = marks.filter(isYes)
  for (const mark of marks) if (!isYes(mark)) ordered.push(mark)
  return ordered
}
