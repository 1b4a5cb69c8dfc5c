import stringWidth from 'string-width'

/** Draws rows in a box, the first as a header. */
export function drawTable(rows: readonly (readonly string[])[]): string {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => stringWidth(row[column]))))
  const rule = (left: string, joint: string, right: string): string =>
    left + widths.map((width) => '─'.repeat(width + 2)).join(joint) + right
  const pad = (cell: string, column: number): string => cell + ' '.repeat(widths[column] - stringWidth(cell))
  const [header, ...body] = rows.map((row) => `│ ${row.map(pad).join(' │ ')} │`)
  return [rule('┌', '┬', '┐'), header, rule('├', '┼', '┤'), ...body, rule('└', '┴', '┘')].join('\n')
}
