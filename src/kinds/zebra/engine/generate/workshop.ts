// Builds a clue set that the ladder solves up to a given tier: add true clues until it is solved, then take
// away every clue that it can do without.

import type { Random } from '@/core/random'
import type { Work } from '@/core/work'
import type { MixRelation } from '../../rules/params'
import { addConsequences, truthOf } from '../deduce/claims'
import { nodeOfEntity } from '../deduce/clue'
import { settleWith } from '../deduce/ladder'
import { POSITIONS, type Mark, type Matrix } from '../deduce/matrix'
import { isSingle } from '../masks'
import { surpluses } from './balance'
import type { Palette } from './palette'
import type { Drawn, Pool } from './pool'

/** Draws spent looking for a clue of one type that gives a mark at once, and then for one that may later. */
const EAGER_DRAWS = 6
const DRAWS = 24

export class Workshop {
  constructor(
    private readonly pool: Pool,
    private readonly palette: Palette,
    private readonly random: Random,
  ) {}

  /** All that the clues give up to a tier. */
  outcome(clues: readonly Drawn[], tier: number): Matrix {
    const matrix = this.pool.blank.clone()
    settleWith({ matrix, clues }, clues, tier)
    return matrix
  }

  /** Adds clues, of the types that the set is shortest of, until it is solved. */
  *complete(start: readonly Drawn[], tier: number): Work<Drawn[] | undefined> {
    const clues = [...start]
    const matrix = this.outcome(clues, tier)
    const limit = matrix.size * matrix.size * (matrix.width - 1)
    while (!matrix.isSolved()) {
      const clue = clues.length < limit ? this.next(clues, matrix, false) : undefined
      if (!clue) return undefined
      clues.push(clue)
      settleWith({ matrix, clues }, [clue], tier)
      yield 1
    }
    return clues
  }

  /** A new clue that the matrix does not already show. If `eager`, it must give a mark at once. */
  next(clues: readonly Drawn[], matrix: Matrix, eager: boolean): Drawn | undefined {
    const subjects = unplaced(matrix)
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
      .shuffled([...surpluses(clues, this.palette, clues.length + 1)])
      .sort((a, b) => a[1] - b[1])
      .map(([type]) => type)
  }

  /**
   * Drops each clue in turn if the rest still solve it, so the first are the likeliest to go. Halving the list
   * lets neighbouring trials share most of their deductions.
   */
  *reduce(clues: readonly Drawn[], tier: number): Work<Drawn[]> {
    const extended = (base: Trial, added: readonly Drawn[]): Trial => {
      const trial = { matrix: base.matrix.clone(), clues: [...base.clues, ...added] }
      settleWith(trial, added, tier)
      return trial
    }
    function* needed(base: Trial, doubtful: readonly Drawn[]): Work<Drawn[]> {
      if (base.matrix.isSolved()) return []
      if (doubtful.length <= 1) return [...doubtful]
      yield 1
      const later = doubtful.slice(doubtful.length >> 1)
      const kept = yield* needed(extended(base, later), doubtful.slice(0, doubtful.length >> 1))
      return [...kept, ...(yield* needed(extended(base, kept), later))]
    }
    return yield* needed({ matrix: this.pool.blank, clues: [] }, clues)
  }
}

interface Trial {
  readonly matrix: Matrix
  readonly clues: readonly Drawn[]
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
