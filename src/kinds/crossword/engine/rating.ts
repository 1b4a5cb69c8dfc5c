import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { Rating } from '@/core/gates'
import { BLOCK, type Grid } from '../rules/model'
import { answerOf, type Entry } from '../rules/entries/numbering'
import type { WordBank } from './words'

/** The familiarity of a puzzle in another language or on a special subject, which the default list cannot judge. */
const UNJUDGED = 55
/** The familiarity of one answer that the default list lacks. */
const UNLISTED = 40
/** The lowest score of each level after the easiest. */
const LEVEL_FLOORS = [48, 53, 57]

/** Difficulty grows as the answers get less familiar and the grid more open. */
export function rate(solution: Grid, entries: readonly Entry[], bank: WordBank): Rating {
  const scores = entries.map((entry) => bank.scoreOf(answerOf(solution, entry) ?? ''))
  const listed = scores.filter((score) => score !== undefined).length
  const familiarity = 2 * listed < scores.length ? UNJUDGED : mean(scores.map((score) => score ?? UNLISTED))
  const openness = opennessOf(solution)
  const score = rounded(100 - familiarity + openness / 4)
  return {
    grade: DIFFICULTIES[LEVEL_FLOORS.filter((floor) => score >= floor).length],
    score,
    signals: {
      familiarity: rounded(familiarity),
      openness: rounded(openness),
      listed: rounded((100 * listed) / scores.length),
      words: entries.length,
      blocks: solution.flat().filter((cell) => cell === BLOCK).length,
      length: rounded(mean(entries.map(({ cells }) => cells.length))),
    },
  }
}

/** The percentage of white cells that touch no block and no edge, not even at a corner. */
function opennessOf(grid: Grid): number {
  const white = (row: number, column: number): boolean => (grid[row]?.[column] ?? BLOCK) !== BLOCK
  const around = [-1, 0, 1]
  let whites = 0
  let open = 0
  grid.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (cell !== BLOCK) whites++
      if (around.every((down) => around.every((right) => white(row + down, column + right)))) open++
    })
  })
  return (100 * open) / whites
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length
}

function rounded(value: number): number {
  return Math.round(10 * value) / 10
}
