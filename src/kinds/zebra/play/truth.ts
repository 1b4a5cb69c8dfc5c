import type { Riddle, RiddleSolution } from '../rules/model'
import type { Marking } from './state'

/** By heading: its position in the solution, from 0. */
export function placesIn({ positions, categories }: Riddle, solution: RiddleSolution): number[] {
  return [
    ...Array.from({ length: positions }, (_, position) => position),
    ...categories.flatMap(({ name, items }) => items.map((item) => solution[name].indexOf(item))),
  ]
}

export function isWrong(places: readonly number[], { cell: [row, column], mark }: Marking): boolean {
  return mark === (places[row] === places[column] ? 'no' : 'yes')
}
