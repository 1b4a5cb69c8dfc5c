import type { Technique } from '../../rules/trace'
import type { Board } from './board'
import { common, read, type Knowledge, type Options, type Reading } from './reading'

/** With more kinds of tile than this, an equation with three holes takes a pencil. */
const FEW_TILES = 5

/** A deduction, open or taken. With one value left it fills its hole; with none it is a contradiction. */
export interface Move {
  readonly technique: Technique
  /** Absent if a contradiction lies in no one hole. */
  readonly slot?: number
  readonly left: readonly number[]
  readonly lines: readonly number[]
  /** What each of the lines allows in the slot. */
  readonly allowed: readonly (readonly number[])[]
  /** For a what-if, the values that led to a contradiction. */
  readonly refuted?: readonly number[]
  readonly premises: readonly Move[]
  readonly depth: number
}

/** A move as it was taken, with how many of its tier were open. */
export interface Taken {
  readonly move: Move
  readonly choices: number
}

/** How much a technique looks at: the range, also the tiles that are left, or also the pencil marks. */
export type View = 'range' | 'tiles' | 'marks'

/** A board part-way through its solution. */
export class Desk implements Knowledge {
  readonly values: number[]
  tiles: readonly number[] | undefined
  /** The move that last filled or marked each slot. */
  readonly lastMove: (Move | undefined)[]
  /** How many holes each line has left. */
  readonly holesIn: number[]
  spent = 0
  private distinctTiles: Options
  /** By line. Null is a line that is too open to read. */
  private readonly readings: Record<View, (Reading | null | undefined)[]> = {
    range: [],
    tiles: [],
    marks: [],
  }

  /** `tiles` are in ascending order. */
  constructor(
    readonly board: Board,
    values: readonly number[],
    tiles: readonly number[] | undefined,
  ) {
    this.values = [...values]
    this.lastMove = values.map(() => undefined)
    this.holesIn = board.lines.map(({ slots }) => slots.filter((slot) => this.isOpen(slot)).length)
    this.setTiles(tiles)
  }

  /** A desk on which to try moves out. */
  fork(): Desk {
    const copy = new Desk(this.board, this.values, this.tiles)
    this.lastMove.forEach((move, slot) => (copy.lastMove[slot] = move))
    for (const view of ['range', 'tiles', 'marks'] as const) copy.readings[view] = [...this.readings[view]]
    copy.spent = this.values.length
    return copy
  }

  isOpen(slot: number): boolean {
    return Number.isNaN(this.values[slot])
  }

  openSlots(): number[] {
    const open: number[] = []
    for (let slot = 0; slot < this.values.length; slot++) if (this.isOpen(slot)) open.push(slot)
    this.spent += this.values.length >> 2
    return open
  }

  options(slot: number, view: View): Options {
    if (view === 'range') return undefined
    return view === 'tiles' ? this.distinctTiles : common(this.lastMove[slot]?.left, this.distinctTiles)
  }

  /** Only for a line with a hole. */
  reading(line: number, wanted: View): Reading | undefined {
    if (wanted === 'tiles' && this.holesIn[line] > 2 && (this.distinctTiles?.length ?? 0) > FEW_TILES)
      return undefined
    const { slots } = this.board.lines[line]
    const isMarked = wanted === 'marks' && slots.some((slot) => this.isOpen(slot) && this.lastMove[slot])
    const view = isMarked ? 'marks' : wanted !== 'range' && this.tiles ? 'tiles' : 'range'
    const cache = this.readings[view]
    if (cache[line] === undefined) {
      cache[line] = read(this, this.board.lines[line], (slot) => this.options(slot, view)) ?? null
    }
    return cache[line] ?? undefined
  }

  /** What a line allows in one of its holes. */
  allowed(line: number, slot: number, view: View): Options {
    return this.reading(line, view)?.get(slot)
  }

  /** What all of a hole's lines allow in it. */
  candidates(slot: number, view: View): Options {
    let left = this.options(slot, view)
    for (const line of this.board.linesOf[slot]) left = common(left, this.allowed(line, slot, view))
    return left
  }

  /** A move that cites all that was looked at: the lines' values, their marks, and what became of the tiles. */
  move(
    technique: Technique,
    view: View,
    slot: number | undefined,
    left: readonly number[],
    lines: readonly number[],
  ): Move {
    const premises = new Set<Move>()
    const cite = (other: number): void => {
      const move = this.lastMove[other]
      if (move && (view === 'marks' || !this.isOpen(other))) premises.add(move)
    }
    for (const line of lines) this.board.lines[line].slots.forEach(cite)
    if (slot !== undefined) cite(slot)
    if (view !== 'range' && this.tiles) this.values.forEach((_, other) => !this.isOpen(other) && cite(other))

    let depth = 1
    for (const premise of premises) depth = Math.max(depth, premise.depth + 1)
    const allowed = slot === undefined ? [] : lines.map((line) => this.allowed(line, slot, view) ?? [])
    this.spent += 4 + premises.size
    return { technique, slot, left, lines, allowed, premises: [...premises], depth }
  }

  take(move: Move): void {
    const { slot, left } = move
    if (slot === undefined || left.length === 0) return
    this.lastMove[slot] = move
    for (const line of this.board.linesOf[slot]) this.readings.marks[line] = undefined
    if (left.length > 1) return

    this.values[slot] = left[0]
    for (const line of this.board.linesOf[slot]) {
      this.holesIn[line]--
      this.readings.range[line] = undefined
    }
    if (!this.tiles) return
    this.setTiles(this.tiles.toSpliced(this.tiles.indexOf(left[0]), 1))
    this.readings.tiles = []
    this.readings.marks = []
  }

  private setTiles(tiles: readonly number[] | undefined): void {
    this.tiles = tiles
    this.distinctTiles = tiles?.filter((tile, index) => index === 0 || tile !== tiles[index - 1])
  }
}
