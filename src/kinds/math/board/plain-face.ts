import { cellText, type DraftCell } from '../rules/draft'
import { symbolOf } from '../rules/equations'
import type { Face } from './face'

export function plainFace(cell: DraftCell): Face {
  if (cell.type === 'block') return { type: 'block', text: '' }
  const text = cell.type === 'hole' && cell.value !== undefined ? String(cell.value) : cellText(cell)
  return { type: cell.type, text: symbolOf(text) }
}
