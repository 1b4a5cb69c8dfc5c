import Papa from 'papaparse'
import { claimsOf } from '@/core/gates/claims'
import type { Kind } from '@/core/kind'
import type { BundleEntry } from '@/documents/bundle'
import { kindNamed } from '@/documents/kind-lookup'

/** A spreadsheet in a language that writes decimal commas expects semicolons between cells. */
export const SEPARATORS = ['comma', 'semicolon'] as const
export type Separator = (typeof SEPARATORS)[number]

type Cell = string | number | boolean | undefined

/** Without it Excel reads UTF-8 as the system's code page. */
const BYTE_ORDER_MARK = '\uFEFF'
/** What a spreadsheet would run. The full-width signs count in East Asian versions. */
const FORMULA = /^(\s*[=+\-@＝＋－＠]|[\t\r\n])/

export interface EvidenceTable {
  readonly fields: string[]
  readonly rows: readonly (readonly Cell[])[]
}

/** One row a puzzle, with a column for each signal that any of them has. */
export function evidenceTable(kinds: readonly Kind[], entries: readonly BundleEntry[]): EvidenceTable {
  const rows = entries.map((entry) => rowOf(kindNamed(kinds, entry.puzzle.kind), entry))
  const fields = [...new Set(rows.flatMap((row) => Object.keys(row)))]
  return { fields, rows: rows.map((row) => fields.map((field) => row[field])) }
}

export function evidenceCsv(
  kinds: readonly Kind[],
  entries: readonly BundleEntry[],
  separator: Separator = 'comma',
): string {
  const { fields, rows } = evidenceTable(kinds, entries)
  const data = rows.map((row) => row.map((cell) => textOf(cell, separator)))
  const table = Papa.unparse(
    { fields, data },
    { delimiter: separator === 'comma' ? ',' : ';', quotes: isRisky },
  )
  return `${BYTE_ORDER_MARK}${table}\r\n`
}

function rowOf(
  kind: Kind,
  { id, title, puzzle, recipe, evidence, fallback }: BundleEntry,
): Record<string, Cell> {
  const { oneSolution, noGuessing } = claimsOf(puzzle, evidence)
  const { size, theme, locale } = kind.quota.traitsOf(puzzle)
  return {
    id,
    title,
    kind: kind.id,
    size,
    theme,
    locale,
    grade: evidence.grade,
    score: evidence.score,
    // Neither question applies to a kind that is not solved by deduction.
    oneSolution: kind.logic && oneSolution,
    noGuessing: kind.logic && noGuessing,
    gates: evidence.gates.map(({ gate }) => gate).join(' '),
    seed: recipe?.seed,
    index: recipe?.index,
    generatorVersion: recipe?.generatorVersion,
    fallback: fallback?.source,
    puzzleHash: evidence.puzzleHash,
    ...Object.fromEntries(
      Object.entries(evidence.signals).map(([name, value]) => [`signals.${name}`, value]),
    ),
  }
}

function textOf(cell: Cell, separator: Separator): string {
  if (typeof cell === 'string') return FORMULA.test(cell) ? `'${cell}` : cell
  const text = String(cell ?? '')
  return separator === 'semicolon' ? text.replace('.', ',') : text
}

/** Opened with another separator than it was written for, a cell must not split and bare a formula. */
function isRisky(cell: unknown): boolean {
  return typeof cell === 'string' && /[,;\t]/.test(cell)
}
