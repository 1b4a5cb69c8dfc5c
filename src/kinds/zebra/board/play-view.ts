// All that the playing area draws and says, worked out from its props.
import type { Wording } from '@/core/play'
import type { BoardProps } from '@/player/kit/playable'
import { readCursor, type Cursor } from '../play/cursor'
import { readPlaces, type Places } from '../play/places'
import { PlayerMarkGrid } from '../play/mark-grid'
import { keyOf, type Marking, type RiddleState } from '../play/state'
import { isWrong, placesIn } from '../play/truth'
import { FactWords } from '../narration/fact-words'
import type { Cell } from '../rules/marks'
import type { Riddle, RiddleSolution } from '../rules/model'
import { entitiesIn } from '../rules/relations'

export type RiddleBoardProps = BoardProps<Riddle, RiddleSolution, RiddleState>

export const ARROWS: Readonly<Partial<Record<string, Cell>>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
}

export function isPlainKey({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return !ctrlKey && !metaKey && !altKey
}

export class PlayView {
  readonly riddle: Riddle
  readonly markGrid: PlayerMarkGrid
  readonly words: FactWords
  /** By heading. */
  readonly names: readonly string[]
  /** By group. */
  readonly groupNames: readonly string[]
  readonly positions: readonly string[]
  readonly faults: readonly Cell[]
  private readonly wrong: readonly Marking[]

  constructor(
    readonly props: RiddleBoardProps,
    readonly wording: Wording = {},
  ) {
    const { candidate, state, settings, t } = props
    const { puzzle, solution } = candidate
    this.riddle = puzzle
    this.markGrid = new PlayerMarkGrid(puzzle, state, settings.consequences)
    this.words = new FactWords(puzzle, t)
    const labels = puzzle.axis?.labels ?? this.markGrid.headingsOf(0).map((position) => String(position + 1))
    this.names = [...labels, ...puzzle.categories.flatMap(({ items }) => items)]
    this.groupNames = [
      puzzle.axis?.name ?? t('zebra-play-position'),
      ...puzzle.categories.map(({ name }) => name),
    ]
    this.positions = wording.positions ?? labels
    // The solution is looked at here alone, and only under auto-check.
    const places = settings.autoCheck && solution ? placesIn(puzzle, solution) : undefined
    this.wrong = places ? this.markGrid.own.filter((marking) => isWrong(places, marking)) : []
    this.faults = [...new Set([...this.markGrid.clashes, ...this.wrong])].map(({ cell }) => cell)
  }

  get cursor(): Cursor {
    return readCursor(this.riddle, this.props.cursor)
  }

  get pointed(): Places {
    return readPlaces(this.riddle, this.props.highlight)
  }

  /** The headings of the selected clue. */
  get selected(): number[] {
    const { clue } = this.cursor
    return clue === undefined ? [] : this.headingsIn(clue)
  }

  headingsIn(clue: number): number[] {
    const statement = this.riddle.clues[clue]
    const sides = [...entitiesIn(statement), ...('position' in statement ? [statement.position] : [])]
    return [...new Set(sides)].map((side) => this.markGrid.headingOf(side))
  }

  clueText(clue: number): string {
    return this.riddle.clues[clue].text ?? this.wording.clues?.[clue] ?? ''
  }

  /** A heading's name where it stands alone. */
  nameOf(heading: number): string {
    return this.words.name(this.markGrid.subjectOf(heading))
  }

  faultAt(cell: Cell): string | undefined {
    const isHere = (marking: Marking): boolean => keyOf(marking.cell) === keyOf(cell)
    if (this.wrong.some(isHere)) return this.props.t('zebra-play-wrong')
    return this.markGrid.clashes.some(isHere) ? this.props.t('zebra-play-clash') : undefined
  }

  isPointed(cell: Cell): boolean {
    return this.props.highlight.includes(keyOf(cell))
  }

  /** For a screen reader: where the cell is and what it holds. */
  labelOf(cell: Cell): string {
    const { t } = this.props
    const [row, column] = cell.map((heading) => this.nameOf(heading))
    const derived = Number(this.markGrid.isDerived(cell))
    const label = t('zebra-play-cell', { row, column, mark: this.markGrid.markAt(cell), derived })
    return [label, this.faultAt(cell), this.isPointed(cell) && t('zebra-play-pointed')]
      .filter(Boolean)
      .join(' ')
  }

  /** For a screen reader: the clues that speak of any of these headings. */
  cluesAbout(headings: readonly number[]): string {
    return [...this.riddle.clues.keys()]
      .filter((clue) => this.headingsIn(clue).some((heading) => headings.includes(heading)))
      .map((clue) => this.props.t('zebra-play-clue', { number: clue + 1, text: this.clueText(clue) }))
      .join(' ')
  }

  /** Each closing question, with the answer that the player's marks give. */
  get questions(): { text: string; answer?: string }[] {
    const { markGrid } = this
    return (this.riddle.questions ?? []).map((entity, index) => {
      const heading = markGrid.headingOf(entity)
      const asksWhere = markGrid.groupOf(heading) === 1
      const partner = markGrid.partnerIn(asksWhere ? 0 : 1, heading)
      const plain = this.props.t(asksWhere ? 'zebra-play-where' : 'zebra-play-who', {
        item: this.nameOf(heading),
      })
      const answer = partner === undefined ? undefined : (asksWhere ? this.positions : this.names)[partner]
      return { text: this.wording.questions?.[index] ?? plain, answer }
    })
  }
}
