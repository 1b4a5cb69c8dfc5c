// Digs holes in a full board. Each removal is kept only if the deducer still solves the board within the
// profile's ceilings. If the result falls short of the level, a few holes are filled in and it digs on.
import type { Difficulty } from '@/core/kind/difficulty'
import { sameCell, type Cell } from '@/core/grid/cells'
import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { ascending, HOLE, inRange, type MathPuzzle } from '../../rules/model'
import type { Profile } from '../../rules/params'
import { tierOf } from '../../rules/trace'
import { boardOf, valuesOn, type Board } from '../deduce/board'
import { PartialSolution } from '../deduce/partial-solution'
import { EASY_DEPTH, measure, type Measures } from '../deduce/grade'
import { climb } from '../deduce/ladder'
import { Meter } from '../deduce/meter'

const ROUNDS = 8
/** A value that takes more pencil steps than this is a chore. */
export const LONGEST_CHAIN = 6
/** Once a board needs a pencil, most digs fail and each is slow to judge. It is left as it is after this many. */
const MOST_MISSES = 8

/** What a trace must keep within, by both the level's grade and its profile. */
export interface Aim {
  readonly tier: { readonly min: number; readonly max: number }
  readonly depth: Profile['depth']
  readonly stalls: Profile['stalls']
}

const GRADE_TIERS: Readonly<Record<Difficulty, Aim['tier']>> = {
  easy: { min: 1, max: 1 },
  normal: { min: 1, max: 1 },
  hard: { min: tierOf('one-equation'), max: tierOf('crossing') },
  expert: { min: tierOf('pencil-marks'), max: tierOf('pencil-marks') },
}

export function aimOf(difficulty: Difficulty, { hardest, depth, stalls }: Profile): Aim {
  const tiers = GRADE_TIERS[difficulty]
  return {
    tier: { min: tiers.min, max: Math.min(tiers.max, tierOf(hardest)) },
    depth: {
      min: Math.max(depth.min, difficulty === 'normal' ? EASY_DEPTH + 1 : 1),
      max: difficulty === 'easy' ? Math.min(depth.max, EASY_DEPTH) : depth.max,
    },
    stalls: tiers.min > 1 ? { ...stalls, min: Math.max(1, stalls.min) } : { ...stalls, max: 0 },
  }
}

export interface Site {
  /** The board with no holes. Its bank, if it has one, is empty. */
  readonly full: MathPuzzle
  readonly aim: Aim
  readonly holeRatio: number
  readonly lockedHoles: readonly Cell[]
  readonly lockedGivens: readonly Cell[]
}

interface Pit {
  readonly holes: readonly number[]
  readonly measures: Measures
}

/** The dug puzzle, or undefined if no set of holes that it tried meets the aim. */
export function* dig(site: Site, random: Random): Work<MathPuzzle | undefined> {
  const digger = new Digger(site, random)
  let best = yield* digger.survey(digger.lockedHoles)
  for (let round = 0; best && round < ROUNDS; round++) {
    const kept = round === 0 ? best : yield* digger.fillSome(best)
    const pit = kept && (yield* digger.deepen(kept))
    if (pit && digger.shortfall(pit) <= digger.shortfall(best)) best = pit
    if (digger.shortfall(best) === 0) return digger.puzzleWith(best.holes)
  }
  return undefined
}

class Digger {
  readonly lockedHoles: readonly number[]
  private readonly board: Board
  private readonly values: readonly number[]
  private readonly diggable: readonly number[]
  private readonly mostHoles: number
  private readonly meter = new Meter()
  private readonly surveyed = new Map<string, Pit | undefined>()

  constructor(
    private readonly site: Site,
    private readonly random: Random,
  ) {
    const board = boardOf(site.full)
    const slots = [...board.cells.keys()]
    const among = (cells: readonly Cell[], slot: number): boolean =>
      cells.some((cell) => sameCell(cell, board.cells[slot]))
    this.board = board
    this.values = valuesOn(board, site.full.grid)
    this.lockedHoles = slots.filter((slot) => among(site.lockedHoles, slot))
    this.diggable = slots.filter(
      (slot) =>
        inRange(this.values[slot], board.range) &&
        board.linesOf[slot].length > 0 &&
        !among(site.lockedHoles, slot) &&
        !among(site.lockedGivens, slot),
    )
    this.mostHoles = Math.round(site.holeRatio * slots.length)
  }

  /** Undefined if these holes pass a ceiling of the aim. */
  *survey(holes: readonly number[]): Work<Pit | undefined> {
    const key = ascending(holes).join()
    if (this.surveyed.has(key)) return this.surveyed.get(key)
    const { aim, full } = this.site
    const values = this.values.slice()
    for (const slot of holes) values[slot] = NaN
    const tiles = full.bank && ascending(holes.map((slot) => this.values[slot]))
    const partial = new PartialSolution(this.board, values, tiles, this.meter)
    const { end, taken } = yield* climb(partial, { tier: aim.tier.max, chain: LONGEST_CHAIN })
    const measures = measure(taken)
    const fits = end === 'solved' && measures.depth <= aim.depth.max && measures.stalls <= aim.stalls.max
    const pit = fits ? { holes, measures } : undefined
    this.surveyed.set(key, pit)
    return pit
  }

  /** Tries each given once, those in equations that have no hole yet first. */
  *deepen(start: Pit): Work<Pit> {
    let pit = start
    const waiting = this.random.shuffled(this.diggable.filter((slot) => !start.holes.includes(slot)))
    let bare = this.bareLines(pit.holes)
    let misses = 0
    const gain = (slot: number): number =>
      this.board.linesOf[slot].filter((line) => bare.includes(line)).length
    while (waiting.length > 0 && pit.holes.length < this.mostHoles) {
      const isTight = bare.length >= this.mostHoles - pit.holes.length
      const urgent = isTight ? waiting.findIndex((slot) => gain(slot) === 2) : -1
      const next = urgent >= 0 || bare.length === 0 ? urgent : waiting.findIndex(gain)
      const [slot] = waiting.splice(Math.max(0, next), 1)
      const deeper = yield* this.survey([...pit.holes, slot])
      if (deeper) {
        pit = deeper
        bare = bare.filter((line) => !this.board.linesOf[slot].includes(line))
      } else if (
        pit.measures.tier === tierOf('pencil-marks') &&
        ++misses >= MOST_MISSES &&
        this.shortfall(pit) === 0
      )
        break
    }
    return pit
  }

  fillSome({ holes }: Pit): Work<Pit | undefined> {
    const loose = this.random.shuffled(holes.filter((slot) => !this.lockedHoles.includes(slot)))
    return this.survey([...this.lockedHoles, ...loose.slice(Math.max(2, loose.length >> 2))])
  }

  shortfall({ holes, measures }: Pit): number {
    const { aim } = this.site
    const lack = (name: keyof Aim): number => Math.max(0, aim[name].min - measures[name])
    return this.bareLines(holes).length + lack('tier') + lack('depth') + lack('stalls')
  }

  puzzleWith(holes: readonly number[]): MathPuzzle {
    const { full } = this.site
    const grid = full.grid.map((line) => [...line])
    for (const [row, column] of holes.map((slot) => this.board.cells[slot])) grid[row][column] = HOLE
    return { ...full, ...(full.bank && { bank: ascending(holes.map((slot) => this.values[slot])) }), grid }
  }

  /** The lines that have no hole, and could have one. */
  private bareLines(holes: readonly number[]): number[] {
    const { lines } = this.board
    return [...lines.keys()].filter(
      (line) =>
        !lines[line].slots.some((slot) => holes.includes(slot)) &&
        lines[line].slots.some((slot) => this.diggable.includes(slot)),
    )
  }
}
