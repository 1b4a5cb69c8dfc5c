import type { Technique } from '../../rules/trace'
import type { Board } from './board'
import type { Meter } from './meter'
import { common, read, type Knowledge, type Options, type Reading } from './reading'

/** With more kinds of tile than this, an equation with three holes takes a pencil. */
const FEW_TILES = 5
/** With more than this, it is left alone until it has pencil marks or all else has failed. */
const SOME_TILES = 9

/** A deduction, open or taken. With one value left it fills its hole; with none it is a contradiction. */
export interface Move {
  readonly technique: Technique
  /** Undefined if a contradiction lies in no one hole. */
  readonly slot: number | undefined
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

/** By line. Null is a line that is too open to read, and undefined one that has not been read since it changed. */
type Readings = (Reading | null | undefined)[]

/** A board part-way through its solution. */
export class PartialSolution implements Knowledge {
  readonly values: number[]
  /** The slots of the holes that are left. */
  open: readonly number[]
  tiles: readonly number[] | undefined
  /** How many holes each line has left. */
  readonly holesIn: number[]
  /** Whether it reads even equations with three bare holes against a large bank. A fork does not. */
  isThorough = false
  /** The move that last filled or marked each slot. */
  private lastMove: (Move | undefined)[]
  /** The moves that took tiles, and the depth of the deepest. */
  private tileMoves: readonly Move[] = []
  private tileDepth = 0
  private distinctTiles: Options
  private byRange: Readings
  private byTiles: Readings
  private byMarks: Readings

  /** `tiles` are in ascending order. */
  constructor(
    readonly board: Board,
    values: readonly number[],
    tiles: readonly number[] | undefined,
    readonly meter: Meter,
  ) {
    this.values = values.slice()
    this.lastMove = values.map(() => undefined)
    this.holesIn = board.lines.map(() => 0)
    const open: number[] = []
    for (let slot = 0; slot < values.length; slot++) {
      if (!this.isOpen(slot)) continue
      open.push(slot)
      for (const line of board.linesOf[slot]) this.holesIn[line]++
    }
    this.open = open
    this.tiles = tiles
    this.distinctTiles = tiles?.filter((tile, index) => index === 0 || tile !== tiles[index - 1])
    this.byRange = board.lines.map(() => undefined)
    this.byTiles = this.byRange.slice()
    this.byMarks = this.byRange.slice()
    meter.spent += values.length
  }

  /** A copy on which to try moves out. */
  fork(): PartialSolution {
    const copy = new PartialSolution(this.board, this.values, this.tiles, this.meter)
    copy.lastMove = this.lastMove.slice()
    copy.tileMoves = this.tileMoves
    copy.tileDepth = this.tileDepth
    copy.byRange = this.byRange.slice()
    copy.byTiles = this.byTiles.slice()
    copy.byMarks = this.byMarks.slice()
    return copy
  }

  isOpen(slot: number): boolean {
    return Number.isNaN(this.values[slot])
  }

  options(slot: number, view: View): Options {
    if (view === 'range') return undefined
    return view === 'tiles' ? this.distinctTiles : common(this.lastMove[slot]?.left, this.distinctTiles)
  }

  /** Only for a line with a hole. */
  reading(line: number, view: View): Reading | undefined {
    if (this.holesIn[line] > 2 && this.distinctTiles) {
      const kinds = this.distinctTiles.length
      if (view === 'tiles' && kinds > FEW_TILES) return undefined
      if (kinds > SOME_TILES && !this.isThorough && !this.isMarked(line)) return undefined
    }
    if (view === 'marks') return this.readInto(this.byMarks, line, view)
    return view === 'tiles' && this.tiles
      ? this.readInto(this.byTiles, line, view)
      : this.readInto(this.byRange, line, 'range')
  }

  /** What a line allows in one of its holes. */
  allowed(line: number, slot: number, view: View): Options {
    for (const hole of this.reading(line, view) ?? []) if (hole.slot === slot) return hole.left
    return undefined
  }

  /** What all of a hole's lines allow in it. */
  candidates(slot: number, view: View): Options {
    let left: Options
    for (const line of this.board.linesOf[slot]) left = common(left, this.allowed(line, slot, view))
    this.meter.spent += 4
    return left ?? this.options(slot, view)
  }

  /** A move that cites all that was looked at: the lines' values, their marks, and what became of the tiles. */
  move(
    technique: Technique,
    view: View,
    slot: number | undefined,
    left: readonly number[],
    lines: readonly number[],
    allowed: Move['allowed'] = slot === undefined
      ? []
      : lines.map((line) => this.allowed(line, slot, view) ?? []),
  ): Move {
    const citesTiles = view !== 'range' && this.tiles !== undefined
    const premises = citesTiles ? this.tileMoves.slice() : []
    let depth = citesTiles ? this.tileDepth : 0
    for (const line of lines) {
      for (const other of this.board.lines[line].slots) {
        const move = this.lastMove[other]
        if (!move || (this.isOpen(other) ? view !== 'marks' : citesTiles) || premises.includes(move)) continue
        premises.push(move)
        depth = Math.max(depth, move.depth)
      }
    }
    const own = slot !== undefined && lines.length === 0 && view === 'marks' && this.lastMove[slot]
    if (own) premises.push(own)
    this.meter.spent += 8 + (premises.length >> 2)
    return {
      technique,
      slot,
      left,
      lines,
      allowed,
      premises,
      depth: Math.max(depth, own ? own.depth : 0) + 1,
    }
  }

  take(move: Move): void {
    const { slot, left } = move
    if (slot === undefined || left.length === 0) return
    this.lastMove[slot] = move
    for (const line of this.board.linesOf[slot]) {
      if (left.length === 1) {
        this.holesIn[line]--
        this.byRange[line] = this.byTiles[line] = undefined
      }
      // Marks that a reading already obeys leave it as it is.
      const known = this.byMarks[line]?.find((hole) => hole.slot === slot)
      if (left.length === 1 || known?.left.length !== left.length) this.byMarks[line] = undefined
    }
    if (left.length > 1) return
    this.values[slot] = left[0]
    this.open = this.open.filter((other) => other !== slot)
    this.meter.spent += 8 + (this.open.length >> 2)
    if (this.tiles) this.takeTile(this.tiles, move)
  }

  private takeTile(tiles: readonly number[], move: Move): void {
    const [tile] = move.left
    this.tiles = tiles.toSpliced(tiles.indexOf(tile), 1)
    if (!this.tiles.includes(tile)) this.distinctTiles = this.distinctTiles?.filter((other) => other !== tile)
    this.tileMoves = [...this.tileMoves, move]
    this.tileDepth = Math.max(this.tileDepth, move.depth)
    for (const readings of [this.byTiles, this.byMarks]) {
      for (let line = 0; line < readings.length; line++) {
        if (readings[line]?.some(({ left }) => left.includes(tile)) !== false) readings[line] = undefined
      }
    }
    this.meter.spent += this.holesIn.length
  }

  private isMarked(line: number): boolean {
    return this.board.lines[line].slots.some((slot) => this.isOpen(slot) && this.lastMove[slot])
  }

  private readInto(readings: Readings, line: number, view: View): Reading | undefined {
    if (readings[line] === undefined) {
      const isUnmarked = view === 'marks' && !this.isMarked(line)
      const reading = isUnmarked
        ? this.readInto(this.tiles ? this.byTiles : this.byRange, line, 'tiles')
        : read(this, this.board.lines[line], (slot) => this.options(slot, view))
      readings[line] = reading ?? null
    }
    return readings[line] ?? undefined
  }
}
