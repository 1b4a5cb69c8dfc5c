import type { Random } from '@/core/generation/random'
import { entitiesOf, type Riddle, type Statement } from '../../rules/model'
import type { MixRelation } from '../../rules/params'
import { readClue, type ReadClue } from '../deduce/clue'
import { Matrix } from '../deduce/matrix'
import { namedBy, termReader, type Term } from '../terms'
import { Drawer } from './draw'
import { areNearlyTheSame, effectOf, isVacuous, powerOf, type Effect } from './effect'
import type { Palette } from './palette'

/** A true clue, ready for the deducer. */
export interface Drawn extends ReadClue {
  readonly statement: Statement
  readonly term: Term
}

interface Measured {
  readonly effect: Effect
  /** A mask of the categories that it names. Clues that share none are independent. */
  readonly categories: number
}

/** The source of true clues about one solution. */
export class Pool {
  readonly blank: Matrix
  private readonly drawer: Drawer
  private readonly termOf: (statement: Statement) => Term
  private readonly measures = new Map<Drawn, Measured>()

  constructor(
    cast: Pick<Riddle, 'positions' | 'categories'>,
    places: readonly number[],
    palette: Palette,
    random: Random,
  ) {
    this.blank = Matrix.blank(cast.positions, cast.categories.length)
    this.drawer = new Drawer(entitiesOf(cast.categories), places, cast.positions, palette.atoms, random)
    this.termOf = termReader(cast)
  }

  draw(type: MixRelation, subject: number): Drawn | undefined {
    const statement = this.drawer.statement(type, subject)
    if (!statement) return undefined
    const term = this.termOf(statement)
    const { given, relations, choices } = readClue(term, this.blank)
    return { given, relations, choices, statement, term }
  }

  /** The clue says something, each of its parts does, and none of `others` says nearly the same. */
  isFresh(clue: Drawn, others: readonly Drawn[]): boolean {
    const { effect, categories } = this.measure(clue)
    if (isVacuous(effect) || this.hasIdlePart(clue.term)) return false
    return !others.some((other) => {
      const measured = this.measure(other)
      return (measured.categories & categories) !== 0 && areNearlyTheSame(effect, measured.effect)
    })
  }

  /** The share of all arrangements that the clue rules out. */
  power(clue: Drawn): number {
    return powerOf(this.measure(clue).effect)
  }

  private hasIdlePart(term: Term): boolean {
    if (term.op !== 'tally' || term.of.length < 2) return false
    const [first, second] = term.of.map((part) => effectOf(part, this.blank.size))
    return isVacuous(first) || isVacuous(second) || areNearlyTheSame(first, second)
  }

  private measure(clue: Drawn): Measured {
    const known = this.measures.get(clue)
    if (known) return known
    const { size } = this.blank
    const categories = namedBy(clue.term).reduce((mask, entity) => mask | (1 << Math.floor(entity / size)), 0)
    const measured = { effect: effectOf(clue.term, size), categories }
    this.measures.set(clue, measured)
    return measured
  }
}
