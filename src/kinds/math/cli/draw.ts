import type { Candidate } from '@/core/gates'
import type { Translate } from '@/core/messages/translator'
import { columnName, symbolOf } from '../rules/equations'
import { ascending, BLOCK, HOLE, type Grid, type MathPuzzle } from '../rules/model'

/** Holes stand in brackets, empty or with their values. Rows and columns are named as the steps name them. */
export function draw({ puzzle, solution }: Candidate<MathPuzzle, Grid>, t: Translate): string {
  const { grid, range, evaluation, bank } = puzzle
  const shown = (text: string, row: number, column: number): string => {
    if (text === HOLE) return `[${symbolOf(solution?.at(row)?.at(column) ?? HOLE)}]`
    return text === BLOCK ? '' : symbolOf(text)
  }
  const rows = [
    grid[0].map((_, column) => columnName(column)),
    ...grid.map((line, row) => line.map((text, column) => shown(text, row, column))),
  ]
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)))
  const centred = (text: string, column: number): string =>
    text.padStart(Math.ceil((widths[column] + text.length) / 2)).padEnd(widths[column])
  const [header, ...body] = rows.map((row) => row.map(centred).join('  '))
  const margin = ' '.repeat(String(grid.length).length)
  const rule = '─'.repeat(header.length + 2)
  const number = (value: number): string => symbolOf(String(value))

  return [
    `${margin}   ${header}`.trimEnd(),
    `${margin} ┌${rule}┐`,
    ...body.map((line, row) => `${String(row + 1).padStart(margin.length)} │ ${line} │`),
    `${margin} └${rule}┘`,
    t('math-rule-range', { min: number(range.min), max: number(range.max) }),
    t(`math-rule-${evaluation}`),
    ...(bank ? [t('math-rule-bank', { tiles: ascending(bank).map(number).join(', ') })] : []),
  ].join('\n')
}
