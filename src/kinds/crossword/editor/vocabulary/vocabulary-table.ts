import type { Draft } from '../../rules/draft'
import { lettersOf } from '../../rules/letters'
import { entriesOf } from '../../rules/entries/numbering'
import { clueRows } from '../source/clue-rows'

/** A criss-cross as a table that reads back as the same answers and clues, with some further rows. The header spares a guess. */
export function tableOf(
  draft: Draft,
  header: readonly string[],
  more: readonly (readonly string[])[],
): string {
  const rows = clueRows(draft, entriesOf(draft.grid, draft.bars)).flatMap(({ answer, text, enumeration }) =>
    answer === undefined ? [] : [[spaced(answer, enumeration), text]],
  )
  return [header, ...rows, ...more].map((cells) => `${cells.map(quoted).join('\t')}\n`).join('')
}

/** CELLWALL with `4,4` is CELL WALL. */
function spaced(answer: string, enumeration = ''): string {
  const letters = lettersOf(answer)
  const words = enumeration.replace(/\d+|,/g, (part) =>
    part === ',' ? ' ' : letters.splice(0, Number(part)).join(''),
  )
  return words + letters.join('')
}

function quoted(cell: string): string {
  return /["\t\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell
}
