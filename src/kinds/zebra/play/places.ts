// A cell's place is its row and column, "7.2". A heading's is "heading-7", and the first clue's is "clue-1".
import type { Place } from '@/core/play'
import type { Cell } from '../rules/marks'
import type { Riddle } from '../rules/model'
import { isIndex, readCell } from './state'

export function placeOfClue(clue: number): Place {
  return `clue-${clue + 1}`
}

export function placeOfHeading(heading: number): Place {
  return `heading-${heading}`
}

export interface Places {
  readonly cells: readonly Cell[]
  readonly headings: readonly number[]
  readonly clues: readonly number[]
}

/** Leaves out what the riddle does not have. */
export function readPlaces(riddle: Riddle, places: readonly Place[]): Places {
  const numbers = (pattern: RegExp): number[][] =>
    places.map((place) => pattern.exec(place)?.slice(1).map(Number) ?? [])
  const headings = riddle.positions * (riddle.categories.length + 1)
  return {
    cells: numbers(/^(\d+)\.(\d+)$/)
      .map((pair) => readCell(riddle, pair))
      .filter((cell) => cell !== undefined),
    headings: numbers(/^heading-(\d+)$/)
      .flat()
      .filter((heading) => isIndex(heading, headings)),
    clues: numbers(/^clue-(\d+)$/)
      .flatMap((found) => found.map((number) => number - 1))
      .filter((clue) => isIndex(clue, riddle.clues.length)),
  }
}
