import { message } from '@/core/messages'
import type { Lesson } from '@/core/play'
import type { Grid, MathPuzzle } from '../rules/model'
import type { MathState } from './state'

const gridOf = (...rows: string[]): Grid => rows.map((row) => row.split(' '))

// Only the top row starts with a single hole. Its value opens the column that crosses it, and so on round.
export const lesson: Lesson<MathPuzzle, Grid, MathState> = {
  candidate: {
    puzzle: {
      kind: 'math',
      range: { min: 1, max: 9 },
      evaluation: 'precedence',
      grid: gridOf('3 + ? = 7', '# # * # #', '# # 2 # #', '# # = # #', '? + ? = 9'),
    },
    solution: gridOf('3 + 4 = 7', '# # * # #', '# # 2 # #', '# # = # #', '1 + 8 = 9'),
  },
  steps: [
    { text: message('math-lesson-board'), places: [] },
    {
      text: message('math-lesson-first'),
      places: ['A1-across', 'C1'],
      isDone: ({ values }) => values.C1 === 4,
    },
    {
      text: message('math-lesson-crossing'),
      places: ['C1-down', 'C5'],
      isDone: ({ values }) => values.C5 === 8,
    },
    {
      text: message('math-lesson-last'),
      places: ['A5-across', 'A5'],
      isDone: ({ values }) => values.A5 === 1,
    },
    { text: message('math-lesson-done'), places: [] },
  ],
}
