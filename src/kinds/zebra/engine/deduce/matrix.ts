// The item-by-item matrix that a person fills in. The positions are its category 0 and the riddle's
// categories follow. A node (a position or an entity) is numbered `category << 4 | item`.
//
// A node has one row per category: the mask of that category's items which it may still go with. Its row for
// its own category is itself alone. Both nodes of a cell always agree about it. A row with one option left is
// not yet a yes: saying so is a step.

import { countBits, lowestBit } from '@/core/grid/bits'
import { everywhere } from '../masks'

export const POSITIONS = 0
/** Spare rows that hold masks of categories: where a node has one option or none, and where it has a yes. */
const CORNERED = 14
const MATCHED = 15

export const nodeAt = (category: number, item: number): number => (category << 4) | item
export const categoryOf = (node: number): number => node >> 4
export const itemOf = (node: number): number => node & 15
export const bitOf = (node: number): number => 1 << (node & 15)

/** A yes or a no in one cell, packed in a number. It is the same whichever node is given first. */
export type Mark = number

const YES = 1 << 16
export const no = (x: number, y: number): Mark => (x < y ? (x << 8) | y : (y << 8) | x)
export const yes = (x: number, y: number): Mark => no(x, y) | YES
export const isYes = (mark: Mark): boolean => mark >= YES
export const opposite = (mark: Mark): Mark => mark ^ YES
export const lowNode = (mark: Mark): number => (mark >> 8) & 255
export const highNode = (mark: Mark): number => mark & 255

export class Matrix {
  /** Some row is empty, or a mark was made against another. */
  broken = false
  /** Goes up at every change. */
  clock = 0

  private readonly rows: Uint16Array
  /** Where the clock reading of each node's last change starts in `words`. */
  private readonly stamps: number

  private constructor(
    readonly size: number,
    /** How many categories there are, the positions included. */
    readonly width: number,
    readonly nodes: readonly number[],
    /** The rows, two to a word, and then the stamps. */
    private readonly words: Int32Array,
  ) {
    this.rows = new Uint16Array(words.buffer)
    this.stamps = width << 7
  }

  static blank(size: number, categories: number): Matrix {
    const width = categories + 1
    const nodes = Array.from({ length: width * size }, (_, index) =>
      nodeAt(Math.floor(index / size), index % size),
    )
    const matrix = new Matrix(size, width, nodes, new Int32Array((width << 7) + (width << 4)))
    for (const node of nodes) {
      for (let category = 0; category < width; category++) matrix.setRow(node, category, everywhere(size))
      matrix.setRow(node, categoryOf(node), bitOf(node))
    }
    return matrix
  }

  clone(): Matrix {
    const clone = new Matrix(this.size, this.width, this.nodes, this.words.slice())
    clone.broken = this.broken
    clone.clock = this.clock
    return clone
  }

  /** Becomes a copy of another matrix of the same shape, without allocating. */
  become(other: Matrix): this {
    this.words.set(other.words)
    this.broken = other.broken
    this.clock = other.clock
    return this
  }

  row(node: number, category: number): number {
    return this.rows[(node << 4) | category]
  }

  /** Sets one side of its cells only. For building a view of some marks, not for making them. */
  setRow(node: number, category: number, options: number): void {
    this.rows[(node << 4) | category] = options
  }

  /** The mask of the other categories in which the node has a yes. */
  matched(node: number): number {
    return this.rows[(node << 4) | MATCHED]
  }

  unmatched(node: number): number {
    return everywhere(this.width) & ~this.matched(node) & ~(1 << categoryOf(node))
  }

  /** The categories in which it has one option left, or none, and no yes yet. */
  cornered(node: number): number {
    return this.rows[(node << 4) | CORNERED] & ~this.matched(node)
  }

  /** Something that the node may go with goes with none of its options in the category `via`. */
  hasStrangers(node: number, via: number): boolean {
    const { words } = this
    const options = this.row(node, via)
    for (let word = (this.width - 1) >> 1; word >= 0; word--) {
      let strangers = words[(node << 3) | word]
      for (let rest = options; rest !== 0 && strangers !== 0; rest &= rest - 1) {
        strangers &= ~words[(nodeAt(via, lowestBit(rest)) << 3) | word]
      }
      if (strangers !== 0) return true
    }
    return false
  }

  /** The node has the same marks as its partners in these matched categories. */
  agreesWith(node: number, categories: number): boolean {
    const { rows, words } = this
    const group = this.matched(node) | (1 << categoryOf(node))
    const length = (this.width + 1) >> 1
    for (let rest = categories; rest !== 0; rest &= rest - 1) {
      const category = lowestBit(rest)
      const row = rows[(node << 4) | category]
      const partner = nodeAt(category, lowestBit(row))
      if (row === 0 || (this.matched(partner) | (1 << category)) !== group) return false
      for (let word = 0; word < length; word++) {
        if (words[(node << 3) | word] !== words[(partner << 3) | word]) return false
      }
    }
    return true
  }

  /** It has no yes in an earlier category, so it can stand for all that it goes with. */
  leads(node: number): boolean {
    return (this.matched(node) & ((1 << categoryOf(node)) - 1)) === 0
  }

  /** Has the techniques look at a node again, as when a new clue names it. */
  touch(node: number): void {
    this.words[this.stamps + node] = ++this.clock
  }

  changedSince(node: number, clock: number): boolean {
    return this.words[this.stamps + node] > clock
  }

  allows(x: number, y: number): boolean {
    return (this.row(x, categoryOf(y)) & bitOf(y)) !== 0
  }

  /** `y` is all that is left for `x` in its category. */
  forces(x: number, y: number): boolean {
    return this.row(x, categoryOf(y)) === bitOf(y)
  }

  has(mark: Mark): boolean {
    const x = highNode(mark)
    const y = lowNode(mark)
    if (!isYes(mark)) return !this.allows(x, y)
    return (this.matched(x) & (1 << categoryOf(y))) !== 0 && this.allows(x, y)
  }

  /** A yes also rules out the rest of its row and column. */
  make(mark: Mark): void {
    const x = highNode(mark)
    const y = lowNode(mark)
    if (!isYes(mark)) {
      if (this.allows(x, y)) this.exclude(x, y)
    } else if (!this.allows(x, y)) this.broken = true
    else if (!this.has(mark)) {
      this.match(x, y)
      this.match(y, x)
    }
  }

  /** How many options are left in all rows beyond one each. It is 0 when all is known. */
  doubt(): number {
    let doubt = 0
    for (const node of this.nodes) {
      for (let category = categoryOf(node) - 1; category >= 0; category--) {
        doubt += countBits(this.row(node, category)) - 1
      }
    }
    return doubt
  }

  isSolved(): boolean {
    const others = everywhere(this.width) - 1
    for (let position = 0; position < this.size; position++)
      if (this.matched(position) !== others) return false
    return !this.broken
  }

  private match(x: number, y: number): void {
    const category = categoryOf(y)
    for (let rest = this.row(x, category) & ~bitOf(y); rest !== 0; rest &= rest - 1) {
      this.exclude(x, nodeAt(category, lowestBit(rest)))
    }
    this.rows[(x << 4) | MATCHED] |= 1 << category
    this.touch(x)
  }

  private exclude(x: number, y: number): void {
    const left = (this.rows[(x << 4) | categoryOf(y)] &= ~bitOf(y))
    const right = (this.rows[(y << 4) | categoryOf(x)] &= ~bitOf(x))
    if ((left & (left - 1)) === 0) this.rows[(x << 4) | CORNERED] |= 1 << categoryOf(y)
    if ((right & (right - 1)) === 0) this.rows[(y << 4) | CORNERED] |= 1 << categoryOf(x)
    if (left === 0 || right === 0) this.broken = true
    this.words[this.stamps + x] = this.words[this.stamps + y] = ++this.clock
  }
}

/** Adds a no between `node` and each of these items of a category. */
export function addNos(marks: Mark[], node: number, category: number, items: number): void {
  for (let rest = items; rest !== 0; rest &= rest - 1) marks.push(no(node, nodeAt(category, lowestBit(rest))))
}

/** Adds the nos that keep a node's row within `allowed`. */
export function addLimit(
  marks: Mark[],
  matrix: Matrix,
  node: number,
  category: number,
  allowed: number,
): void {
  addNos(marks, node, category, matrix.row(node, category) & ~allowed)
}
