import { cellText, holdsNumber, type DraftCell, type MathDraft } from '../draft'

/** What the text view shows: the text as it was typed, or else the board written out in columns. */
export function textOf(draft: MathDraft): string {
  if (draft.text !== undefined) return draft.text
  const rows = draft.cells.map((line) => line.map(notationOf))
  const width = (column: number): number => Math.max(...rows.map((row) => row.at(column)?.length ?? 0))
  const centred = (text: string, column: number): string =>
    text.padStart(Math.ceil((width(column) + text.length) / 2)).padEnd(width(column))
  return [
    `range: ${draft.range.min}..${draft.range.max}`,
    `evaluation: ${draft.evaluation}`,
    `bank: ${draft.bank ? (draft.tiles?.join(' ') ?? 'on') : 'off'}`,
    '',
    ...rows.map((row) => row.map(centred).join(' ').trimEnd()),
    '',
  ].join('\n')
}

function notationOf(cell: DraftCell): string {
  if (cell.type === 'block') return '.'
  if (!holdsNumber(cell)) return cellText(cell).replace('*', '×').replace('/', '÷')
  const text = cell.type === 'hole' && cell.value !== undefined ? `[${cell.value}]` : cellText(cell)
  return cell.locked ? `${text}!` : text
}
