import type { Random } from '@/core/random'
import { entitiesOf, type Riddle, type Statement } from '../../rules/model'
import type { MixRelation } from '../../rules/params'
import { readClue, type ReadClue } from '../deduce/clue'
import { Matrix } from '../deduce/matrix'
import { namedBy, termReader, type Term } from '../terms'
import { Drawer } from './draw'
import { areNearlyTheSame, effectOf, isVacuous, type Effect } from './effect'
import type { Palette } from './palette'

/** A true clue, ready for the deducer. */
export interface Drawn extends ReadClue {
  readonly statement: Statement
  readonly term: Term
}

interface Measured {
  readonly effect: Effect
  /** Clues that share none of these are independent. */
  readonly topics: readonly number[]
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
    const { effect, topics } = this.measure(clue)
    if (isVacuous(effect) || this.hasIdlePart(clue.term)) return false
    return !others.some((other) => {
      const measured = this.measure(other)
      return (
        measured.topics.some((topic) => topics.includes(topic)) && areNearlyTheSame(effect, measured.effect)
      )
    })
  }

  private hasIdlePart(term: Term): boolean {
    if (term.op !== 'tally' || term.of.length < 2) return false
    const [first, second] = term.of.map((part) => effectOf(part, this.blank.size))
    return isVacuous(first) || isVacuous(second) || areNearlyTheSame(first, second)
  }

  private measure(clue: Drawn): Measured {
    const { size } = this.blank
    const measured = this.measures.get(clue) ?? {
      effect: effectOf(clue.term, size),
      topics: topicsOf(clue.term, size),
    }
    this.measures.set(clue, measured)
    return measured
  }
}

/** Its entities, and as negative numbers the categories that it ties to fixed positions. */
function topicsOf(term: Term, size: number): number[] {
  if (term.op === 'tally') return term.of.flatMap((part) => topicsOf(part, size))
  // With two positions, to place an item is to place its rival.
  return term.op === 'spots' || size === 2
    ? namedBy(term).flatMap((entity) => [entity, -1 - Math.floor(entity / size)])
    : namedBy(term)
}
