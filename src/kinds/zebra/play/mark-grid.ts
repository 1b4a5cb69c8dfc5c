// What the rules on show say about a player's marks. Nothing here looks at the solution.
import type { Status } from '@/core/play'
import { Headings, type Cell, type Mark, type MarkGrid } from '../rules/marks'
import { entitiesOf, type Entity, type Riddle } from '../rules/model'
import { entitiesIn, isTrue } from '../rules/relations'
import type { Fact } from '../rules/trace'
import { keyOf, markingsOf, ownMark, type Marking, type RiddleState } from './state'

/**
 * The player's marks and their mechanical consequences: yeses that share a heading join up, and each yes rules
 * out the rest of its row and column in its block.
 */
export class PlayerMarkGrid extends Headings implements MarkGrid {
  readonly own: readonly Marking[]
  /** The player's marks that contradict each other. */
  readonly clashes: readonly Marking[]
  /** The clues whose items are all placed, and which are false. */
  readonly brokenClues: readonly number[]
  readonly status: Status
  /** The yeses that follow from the player's. */
  readonly joins: Marking[] = []
  /** By heading: all that its yeses tie it to, itself included, in order. */
  private readonly parties: number[][]
  private readonly derived = new Map<string, Mark>()

  /** Without `consequences`, only `markAt` and `isDerived` change. */
  constructor(
    private readonly riddle: Riddle,
    private readonly state: RiddleState,
    private readonly consequences = true,
  ) {
    super(riddle)
    this.own = markingsOf(state)
    const yeses = this.own.filter(({ mark }) => mark === 'yes')
    this.parties = Array.from({ length: this.size * this.groups }, (_, heading) => [heading])
    for (const { cell } of yeses) this.tie(cell)
    for (const party of new Set(this.parties)) if (this.isSound(party)) this.join(party)
    for (const { cell } of [...yeses, ...this.joins]) {
      for (const rival of this.rivalsOf(cell)) {
        if (!this.derived.has(keyOf(rival))) this.derived.set(keyOf(rival), 'no')
      }
    }
    const tangled = this.tangleOf(yeses.filter(({ cell }) => !this.isSound(this.parties[cell[0]])))
    this.clashes = this.own.filter((marking) => {
      const party = this.parties[marking.cell[0]]
      return marking.mark === 'yes'
        ? tangled.includes(marking)
        : party.includes(marking.cell[1]) && this.isSound(party)
    })

    const positions = new Map(
      entitiesOf(riddle.categories).map((entity) => [entity, this.positionOf(entity)]),
    )
    const positionOf = (entity: Entity): number => positions.get(entity) ?? 0
    this.brokenClues = riddle.clues.flatMap((clue, index) =>
      entitiesIn(clue).every(positionOf) && !isTrue(clue, positionOf, this.size) ? [index] : [],
    )
    const isFull = this.parties.every(([first]) => first < this.size)
    const isSound = this.clashes.length === 0 && this.brokenClues.length === 0
    this.status = !isFull ? 'open' : isSound ? 'solved' : 'full'
  }

  markAt(cell: Cell): Mark {
    const own = ownMark(this.state, cell)
    const isShown = this.consequences || this.status === 'solved'
    return own === 'unknown' && isShown ? (this.derived.get(keyOf(cell)) ?? own) : own
  }

  isDerived(cell: Cell): boolean {
    return this.markAt(cell) !== ownMark(this.state, cell)
  }

  /** The rest of the cell's row and column in its block. */
  rivalsOf([row, column]: Cell): Cell[] {
    return [
      ...this.headingsOf(this.groupOf(column)).map((other): Cell => [row, other]),
      ...this.headingsOf(this.groupOf(row)).map((other): Cell => [other, column]),
    ].filter((cell) => cell[0] !== row || cell[1] !== column)
  }

  /** The heading of a group that the yeses tie this one to. */
  partnerIn(group: number, heading: number): number | undefined {
    const party = this.parties[heading]
    return this.isSound(party) ? party.find((other) => this.groupOf(other) === group) : undefined
  }

  factOf({ cell: [row, column], mark }: Marking): Fact {
    const [later, earlier] = [String(this.subjectOf(row)), this.subjectOf(column)]
    const holds = mark === 'yes'
    return typeof earlier === 'number'
      ? { a: later, position: earlier, holds }
      : { a: earlier, b: later, holds }
  }

  /** The riddle with these marks as further clues. */
  withMarks(marks: readonly Marking[]): Riddle {
    const added = marks.map((marking): Riddle['clues'][number] => {
      const { holds, ...sides } = this.factOf(marking)
      if ('b' in sides) return { type: holds ? 'same' : 'different', ...sides }
      return { type: holds ? 'at' : 'not-at', ...sides }
    })
    return { ...this.riddle, clues: [...this.riddle.clues, ...added] }
  }

  /** From 1, or 0 if it has none yet. */
  private positionOf(entity: Entity): number {
    return (this.partnerIn(0, this.headingOf(entity)) ?? -1) + 1
  }

  private tie([row, column]: Cell): void {
    const party = [...new Set([...this.parties[row], ...this.parties[column]])].sort((a, b) => a - b)
    for (const heading of party) this.parties[heading] = party
  }

  private isSound(party: readonly number[]): boolean {
    return party.every((heading, at) => at === 0 || this.groupOf(heading) !== this.groupOf(party[at - 1]))
  }

  /** The yeses that tie two headings of one group together, without those that only hang on to them. */
  private tangleOf(yeses: readonly Marking[]): readonly Marking[] {
    const isLooseEnd = (heading: number): boolean =>
      yeses.filter(({ cell }) => cell.includes(heading)).length === 1 &&
      this.parties[heading].filter((other) => this.groupOf(other) === this.groupOf(heading)).length === 1
    const kept = yeses.filter(({ cell }) => !cell.some(isLooseEnd))
    return kept.length < yeses.length ? this.tangleOf(kept) : kept
  }

  private join(party: readonly number[]): void {
    party.forEach((row, at) => {
      for (const column of party.slice(0, at)) {
        if (ownMark(this.state, [row, column]) !== 'unknown') continue
        this.joins.push({ cell: [row, column], mark: 'yes' })
        this.derived.set(keyOf([row, column]), 'yes')
      }
    })
  }
}
