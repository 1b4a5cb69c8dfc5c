import type { Locale } from '@/core/messages/translator'
import { cellText, holdsNumber, type DraftCell, type MathDraft } from '../draft'

const WORDS = {
  en: {
    range: 'range',
    evaluation: 'evaluation',
    precedence: 'precedence',
    'left-to-right': 'left-to-right',
    bank: 'bank',
    on: 'on',
    off: 'off',
  },
  es: {
    range: 'rango',
    evaluation: 'evaluación',
    precedence: 'precedencia',
    'left-to-right': 'de izquierda a derecha',
    bank: 'banco',
    on: 'sí',
    off: 'no',
  },
} as const

/** What the text view shows: the text as it was typed, or else the board written out in columns. */
export function textOf(draft: MathDraft, locale: Locale = 'en'): string {
  if (draft.text !== undefined) return draft.text
  const words = WORDS[locale]
  const rows = draft.cells.map((line) => line.map(notationOf))
  const width = (column: number): number => Math.max(...rows.map((row) => row.at(column)?.length ?? 0))
  const centred = (text: string, column: number): string =>
    text.padStart(Math.ceil((width(column) + text.length) / 2)).padEnd(width(column))
  return [
    `${words.range}: ${draft.range.min}..${draft.range.max}`,
    `${words.evaluation}: ${words[draft.evaluation]}`,
    `${words.bank}: ${draft.bank ? (draft.tiles?.join(' ') ?? words.on) : words.off}`,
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
