// A criss-cross under construction. A cell is an index into one large square, so a step across is 1 and a step
// down is SIDE. Words are added and taken back last in, first out.

import { lettersOf } from '../../rules/letters'
import { MAX_SIDE } from '../../rules/schema'

const SHIFT = 9
export const SIDE = 1 << SHIFT
export const ACROSS = 1
export const DOWN = SIDE * ACROSS
export const CENTER = (SIDE / 2) * (SIDE + 1)

export interface Placement {
  readonly word: number
  readonly start: number
  readonly step: number
}

/** Inclusive rows and columns. */
export interface Box {
  readonly top: number
  readonly left: number
  readonly bottom: number
  readonly right: number
}

/** `apart`: new letters touch nothing sideways. `touching`: they may, if later words then cover those runs. */
export type Spacing = 'apart' | 'touching'

const NO_FIT = -1
const NO_BOX: Box = { top: SIDE, left: SIDE, bottom: 0, right: 0 }

export const rowOf = (cell: number): number => cell >> SHIFT
export const columnOf = (cell: number): number => cell & (SIDE - 1)
export const turned = (step: number): number => ACROSS + DOWN - step

export class Board {
  /** Each answer as letter numbers, from 1. */
  readonly words: readonly (readonly number[])[]
  readonly placements: Placement[] = []
  readonly letters = new Uint16Array(SIDE * SIDE)
  crossings = 0
  /** Work units spent since the last `takeWork`. */
  private work = 0
  /** For each cell, the sum of the steps of the words through it. */
  private readonly steps = new Uint16Array(SIDE * SIDE)
  private readonly cellsWith: number[][] = [[]]
  private readonly boxes: Box[] = [NO_BOX]

  constructor(answers: readonly string[]) {
    const numbers = new Map<string, number>()
    const numberOf = (letter: string): number => {
      const number = numbers.get(letter) ?? this.cellsWith.push([]) - 1
      numbers.set(letter, number)
      return number
    }
    this.words = answers.map((answer) => lettersOf(answer).map(numberOf))
  }

  get box(): Box {
    return this.boxes[this.boxes.length - 1]
  }

  takeWork(): number {
    const { work } = this
    this.work = 0
    return work
  }

  endOf({ word, start, step }: Placement): number {
    return start + (this.words[word].length - 1) * step
  }

  boxWith(placement: Placement): Box {
    const { top, left, bottom, right } = this.box
    const end = this.endOf(placement)
    return {
      top: Math.min(top, rowOf(placement.start)),
      left: Math.min(left, columnOf(placement.start)),
      bottom: Math.max(bottom, rowOf(end)),
      right: Math.max(right, columnOf(end)),
    }
  }

  isCovered(cell: number, step: number): boolean {
    return (this.steps[cell] & step) !== 0
  }

  /** How many letters on the board the word would use here, or -1 if it does not fit. */
  fit(word: number, start: number, step: number, spacing: Spacing): number {
    const { letters } = this
    const spelling = this.words[word]
    const side = turned(step)
    this.work++
    if (letters[start - step] !== 0 || letters[start + spelling.length * step] !== 0) return NO_FIT
    let shared = 0
    for (let index = 0, cell = start; index < spelling.length; index++, cell += step) {
      if (letters[cell] !== 0) {
        if (letters[cell] !== spelling[index] || this.isCovered(cell, step)) return NO_FIT
        shared++
      } else if (letters[cell - side] !== 0 || letters[cell + side] !== 0) {
        const lengthensWord = this.isCovered(cell - side, side) || this.isCovered(cell + side, side)
        if (spacing === 'apart' || lengthensWord) return NO_FIT
      }
    }
    return this.isInBounds({ word, start, step }) ? shared : NO_FIT
  }

  /** Visits each place where a word can cross the board, once for every letter that it shares there. */
  eachPlace(word: number, spacing: Spacing, visit: (placement: Placement, shared: number) => void): void {
    this.words[word].forEach((letter, index) => {
      for (const cell of this.cellsWith[letter]) {
        const step = ACROSS + DOWN - this.steps[cell]
        const start = cell - index * step
        const shared = step === 0 ? NO_FIT : this.fit(word, start, step, spacing)
        if (shared > 0) visit({ word, start, step }, shared)
      }
    })
    this.work++
  }

  add(placement: Placement): void {
    const { word, start, step } = placement
    this.boxes.push(this.boxWith(placement))
    this.placements.push(placement)
    this.words[word].forEach((letter, index) => {
      const cell = start + index * step
      if (this.steps[cell] === 0) this.cellsWith[letter].push(cell)
      else this.crossings++
      this.letters[cell] = letter
      this.steps[cell] += step
    })
    this.work += 4
  }

  takeBack(): void {
    const placement = this.placements.pop()
    if (!placement) return
    this.boxes.pop()
    this.words[placement.word].forEach((letter, index) => {
      const cell = placement.start + index * placement.step
      this.steps[cell] -= placement.step
      if (this.steps[cell] !== 0) {
        this.crossings--
      } else {
        this.cellsWith[letter].pop()
        this.letters[cell] = 0
      }
    })
  }

  clear(): void {
    while (this.placements.length > 0) this.takeBack()
  }

  /** A word that ran off a side would come back on the other, with its end before its start or out of line. */
  private isInBounds(placement: Placement): boolean {
    const { top, left, bottom, right } = this.boxWith(placement)
    const wraps = columnOf(this.endOf(placement)) < columnOf(placement.start)
    const inside = top > 0 && left > 0 && bottom < SIDE - 1 && right < SIDE - 1
    return !wraps && inside && bottom - top < MAX_SIDE && right - left < MAX_SIDE
  }
}
