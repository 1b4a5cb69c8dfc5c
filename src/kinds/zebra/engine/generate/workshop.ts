// Builds a clue set that the ladder solves up to a given tier: add true clues until it is solved, then take
// away every clue that it can do without.

import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import type { MixRelation } from '../../rules/params'
import { addConsequences, truthOf } from '../deduce/claims'
import { ClueList, nodeOfEntity } from '../deduce/clue'
import { settleWith } from '../deduce/ladder'
import { POSITIONS, type Mark, type Matrix } from '../deduce/matrix'
import type { Scene } from '../deduce/move'
import { isSingle } from '../masks'
import { surpluses } from './balance'
import type { Palette } from './palette'
import type { Drawn, Pool } from './pool'

/** Draws spent looking for a clue of one type that gives a mark at once, and then for one that may later. */
const EAGER_DRAWS = 6
const DRAWS = 24
const MOST_CLUES = 300
/** What a clue that rules out next to nothing counts for, until it has outlasted a reduction. */
const LEAST_WORTH = 0.25

export class Workshop {
  /** One for each depth of `reduce`, the first blank. */
  private readonly matrices: Matrix[]
  /** The clues that have outlasted a reduction. */
  private readonly proven = new Set<Drawn>()

  constructor(
    private readonly pool: Pool,
    private readonly palette: Palette,
    private readonly random: Random,
  ) {
    this.matrices = [pool.blank]
  }

  /** How likely a clue is to outlast the next reduction. Weak ones seldom do, so more of them are drawn. */
  private readonly worth = (clue: Drawn): number =>
    this.proven.has(clue) ? 1 : LEAST_WORTH + (1 - LEAST_WORTH) * this.pool.power(clue)

  /** Ordered so that taking clues from the front keeps the rest close to the mix. */
  mostSpareFirst(clues: readonly Drawn[]): Drawn[] {
    const surplus = surpluses(clues, this.palette, this.worth)
    return this.random
      .shuffled(clues)
      .map((clue) => {
        const { type } = clue.statement
        const spare = surplus.get(type) ?? 0
        surplus.set(type, spare - 1)
        return { clue, spare }
      })
      .sort((a, b) => b.spare - a.spare)
      .map(({ clue }) => clue)
  }

  /** All that the clues give up to a tier. */
  outcome(clues: readonly Drawn[], tier: number): Scene {
    const scene = { matrix: this.pool.blank.clone(), clues: new ClueList() }
    settleWith(scene, clues, tier)
    return scene
  }

  /** Adds clues, of the types that the set is shortest of, until it is solved. */
  *complete(start: readonly Drawn[], tier: number): Work<Drawn[] | undefined> {
    const clues = [...start]
    const scene = this.outcome(clues, tier)
    const { matrix } = scene
    const limit = Math.min(MOST_CLUES, matrix.size * matrix.size * (matrix.width - 1))
    while (!matrix.isSolved()) {
      const clue = clues.length < limit ? this.next(clues, matrix, false) : undefined
      if (!clue) return undefined
      clues.push(clue)
      settleWith(scene, [clue], tier)
      yield 1
    }
    return clues
  }

  /** A new clue that the matrix does not already show. If `eager`, it must give a mark at once. */
  next(clues: readonly Drawn[], matrix: Matrix, eager: boolean): Drawn | undefined {
    const subjects = unplaced(matrix)
    if (subjects.length === 0) return undefined
    for (const type of this.typesByNeed(clues)) {
      for (let draws = 0; draws < DRAWS; draws++) {
        const clue = this.pool.draw(type, this.random.pick(subjects))
        if (!clue) continue
        const helps = givesMark(clue, matrix) || (!eager && draws >= EAGER_DRAWS && isUndecided(clue, matrix))
        if (helps && this.pool.isFresh(clue, clues)) return clue
      }
    }
    return undefined
  }

  private typesByNeed(clues: readonly Drawn[]): MixRelation[] {
    return this.random
      .shuffled([...surpluses(clues, this.palette, this.worth, 1)])
      .sort((a, b) => a[1] - b[1])
      .map(([type]) => type)
  }

  /**
   * Drops each clue in turn if the rest still solve it, so the first are the likeliest to go. Halving the list
   * lets neighbouring trials share most of their deductions.
   */
  *reduce(clues: readonly Drawn[], tier: number): Work<Drawn[]> {
    const { matrices } = this
    const list = new ClueList()
    // The clues in `list` have been settled on `matrices[depth]`; `added` join them for this trial only.
    function* needed(depth: number, added: readonly Drawn[], doubtful: readonly Drawn[]): Work<Drawn[]> {
      const matrix = (matrices[depth + 1] ??= matrices[0].clone()).become(matrices[depth])
      const { length } = list.given
      settleWith({ matrix, clues: list }, added, tier)
      let kept = matrix.isSolved() ? [] : [...doubtful]
      if (kept.length > 1) {
        yield 1
        const later = doubtful.slice(doubtful.length >> 1)
        kept = yield* needed(depth + 1, later, doubtful.slice(0, doubtful.length >> 1))
        kept = [...kept, ...(yield* needed(depth + 1, kept, later))]
      }
      list.cut(length)
      return kept
    }
    const lean = yield* needed(0, [], this.mostSpareFirst(clues))
    for (const clue of lean) this.proven.add(clue)
    return lean
  }
}

function unplaced(matrix: Matrix): number[] {
  const entities: number[] = []
  for (let entity = 0; entity < matrix.size * (matrix.width - 1); entity++) {
    if (!isSingle(matrix.row(nodeOfEntity(entity, matrix.size), POSITIONS))) entities.push(entity)
  }
  return entities
}

function givesMark({ given, relations }: Drawn, matrix: Matrix): boolean {
  if (given.some((mark) => !matrix.has(mark))) return true
  const marks: Mark[] = []
  for (const { claim, truth } of relations) addConsequences(marks, matrix, claim, truth)
  return marks.length > 0
}

function isUndecided({ relations, choices }: Drawn, matrix: Matrix): boolean {
  return [...relations, ...choices].some(({ claim }) => truthOf(matrix, claim) === undefined)
}
