import type { Cell } from '@/core/grid/cells'
import type { Translate } from '@/core/messages/translator'
import type { Face } from '../../board/face'
import { runName, runsOf, runText, SHORTEST_EQUATION } from '../../rules/equations'
import type { Grid } from '../../rules/model'

export interface EquationLine {
  readonly name: string
  readonly text: string
  readonly cells: readonly Cell[]
}

/** Every run that is long enough to be an equation, well formed or not. */
export function equationLines(grid: Grid, t: Translate): EquationLine[] {
  return runsOf(grid)
    .filter(({ cells }) => cells.length >= SHORTEST_EQUATION)
    .map((run) => ({ name: t(runName(run)), text: runText(grid, run), cells: run.cells }))
}

/** The faces, each with its equations at the end of its note. */
export function withEquations(faces: readonly (readonly Face[])[], lines: readonly EquationLine[]): Face[][] {
  const told = faces.map((line) => [...line])
  for (const { name, text, cells } of lines) {
    for (const [row, column] of cells) {
      const face = told[row][column]
      told[row][column] = { ...face, note: [face.note, `${name}: ${text}.`].filter(Boolean).join(' ') }
    }
  }
  return told
}
