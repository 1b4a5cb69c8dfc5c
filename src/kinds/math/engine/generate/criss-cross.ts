// Lays out a sparse board: equations of three numbers, each crossing an earlier one.
import type { Cell } from '@/core/grid/cells'
import type { Random } from '@/core/generation/random'
import type { Range } from '../../rules/model'
import type { Size } from '../../rules/params'
import { cellAlong, type Track } from './tracks'

export const SPARSE_EQUATIONS: Readonly<Record<Size, Range>> = {
  5: { min: 4, max: 5 },
  7: { min: 6, max: 7 },
  9: { min: 9, max: 10 },
  11: { min: 14, max: 16 },
}

/** How much a new equation is favoured, by how many others it crosses. Two close a ring; three make a clump. */
const CROSSING_WEIGHTS = [0, 2, 3, 0.5]
/** Each ring is a condition on the numbers, which tight settings may not be able to meet. */
const RINGLESS_WEIGHTS = [0, 1, 0.01, 0]
const REACHING_WEIGHT = 3

export function numberCells(track: Track): Cell[] {
  return [0, 2, 4].map((offset) => cellAlong(track, offset))
}

/** In an order in which each crosses an earlier one. Undefined unless it uses every row and column of numbers. */
export function layCrissCross(size: Size, random: Random, withRings: boolean): Track[] | undefined {
  const everywhere: Track[] = []
  for (let line = 0; line < size; line += 2) {
    for (let from = 0; from + 4 < size; from += 2) {
      everywhere.push(
        { start: [line, from], direction: 'across' },
        { start: [from, line], direction: 'down' },
      )
    }
  }
  const places = everywhere.map((track) => numberCells(track).map(([row, column]) => row * size + column))
  const used = { across: new Set<number>(), down: new Set<number>() }
  const [rows, columns] = [new Set<number>(), new Set<number>()]
  const isUsed = (place: number): boolean => used.across.has(place) || used.down.has(place)
  const weights = withRings ? CROSSING_WEIGHTS : RINGLESS_WEIGHTS
  const weigh = ({ direction }: Track, index: number): number => {
    if (places[index].some((place) => used[direction].has(place))) return 0
    const reaches = places[index].some(
      (place) => !rows.has(Math.floor(place / size)) || !columns.has(place % size),
    )
    return weights[places[index].filter(isUsed).length] * (reaches ? REACHING_WEIGHT : 1)
  }

  const tracks: Track[] = []
  let crossings = 0
  for (
    const wanted = random.between(SPARSE_EQUATIONS[size].min, SPARSE_EQUATIONS[size].max);
    tracks.length < wanted;
  ) {
    const index =
      tracks.length === 0 ? random.below(everywhere.length) : random.weighted(everywhere.map(weigh))
    if (index < 0) break
    const track = everywhere[index]
    tracks.push(track)
    crossings += places[index].filter(isUsed).length
    for (const place of places[index]) {
      used[track.direction].add(place)
      rows.add(Math.floor(place / size))
      columns.add(place % size)
    }
  }
  const fillsBoard = rows.size + columns.size === size + 1 && tracks.length >= SPARSE_EQUATIONS[size].min
  return fillsBoard && (!withRings || crossings >= tracks.length) ? tracks : undefined
}
