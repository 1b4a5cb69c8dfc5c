import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { parseJson } from '@/documents/parsing/json'
import { locatedAt, parseShape } from '@/documents/parsing/shape'
import { decodeText } from '@/documents/parsing/text'
import { colorOf, nodesOfHtml, PLAIN_SHADE, plainOf, clueContentOf } from '../markup'
import type { Omissions } from '../omissions'
import { SIDES, squaresOf, type FileContents, type Square } from '../contents'
import { readLists } from './clues'
import { dimensionsSchema, headSchema, ipuzSchema, type AnswerCell, type Ipuz, type Style } from './schema'

const STYLE_KEYS = ['shapebg', 'highlight', 'color', 'barred', 'mark', 'named']
/** These describe the file and not the puzzle. */
const FILE_KEYS = ['version', 'kind', 'dimensions', 'origin', 'volatile', 'checksum', 'showenumerations']

export function readIpuz(bytes: Uint8Array, omissions: Omissions): FileContents {
  const value = parseJson(unwrapped(decodeText(bytes)))
  const { kind } = parseShape(headSchema, value)
  if (kind.length > 0 && !kind.some((name) => /crossword|acrostic/i.test(name))) {
    throw new InputError(message('crossword-file-other-kind', { kind: kind[0].slice(0, 80) }))
  }
  const { width, height } = parseShape(dimensionsSchema, value).dimensions
  if (!(width > 0 && height > 0)) throw new InputError(message('crossword-file-no-grid'))
  enforce('gridSide', Math.max(width, height))
  const file = parseShape(ipuzSchema, value)
  for (const field of ['puzzle', 'solution'] as const) {
    const rows = file[field] ?? []
    const fits = rows.length === height && rows.every(({ length }) => length === width)
    if (!fits && (field === 'puzzle' || rows.length > 0)) {
      throw new InputError(locatedAt([field], message('crossword-file-size', { width, height })))
    }
  }

  for (const [key, field] of Object.entries(file)) {
    if (!Object.hasOwn(ipuzSchema.shape, key) && !FILE_KEYS.includes(key) && field) omissions.field(key)
  }
  const isLetter = (cell: AnswerCell): boolean => answerOf(file, cell) !== undefined
  if (file.saved?.some((row) => row.some(isLetter))) omissions.count('progress')

  const squares = squaresOf(width, height, (row, column) => squareAt(file, row, column, omissions))
  restoreZeros(file, squares)
  const plain = (html: string | null | undefined): string =>
    plainOf(clueContentOf(nodesOfHtml(html ?? ''), omissions), omissions)
  return {
    title: plain(file.title),
    author: plain(file.author),
    copyright: plain(file.copyright),
    notes: [...new Set([file.intro, file.notes].map(plain))].join('\n\n'),
    diagramless: kind.some((name) => name.includes('diagramless')),
    squares,
    lists: readLists(file, squares, omissions),
  }
}

/** Without `ipuz(…)` around it. Blanks take its place, so that an error's column is still right. */
function unwrapped(text: string): string {
  const opening = /^\s*ipuz\s*\(/.exec(text)?.[0]
  if (opening === undefined) return text
  return opening.replace(/\S/g, ' ') + text.slice(opening.length).trimEnd().replace(/\);?$/, '')
}

function valuesOf(cell: AnswerCell | undefined): string[] {
  if (cell === undefined || cell === null) return []
  if (cell === 0) return ['0']
  if (typeof cell === 'string' || Array.isArray(cell)) return [cell].flat()
  return [...new Set([cell.value ?? [], cell.Across ?? [], cell.Down ?? []].flat())]
}

function answerOf({ block, empty }: Ipuz, cell: AnswerCell | undefined): string | undefined {
  return valuesOf(cell).find((value) => value.trim() !== '' && value !== block && value !== empty)
}

function squareAt(file: Ipuz, row: number, column: number, omissions: Omissions): Square {
  const written = file.puzzle[row][column]
  const {
    cell = file.empty,
    value,
    style,
  } = typeof written === 'object' && written ? written : { cell: written }
  const solution = file.solution?.at(row)?.[column]
  const values = valuesOf(solution)
  if (values.length > 1) omissions.count('answers')
  const look = (typeof style === 'string' ? file.styles?.[style] : style) ?? {}
  const square = styled(look, omissions)
  if (cell === null) return { ...square, type: 'omitted' }
  if (cell === file.block || values[0] === file.block) return { ...square, type: 'block' }
  const answer = answerOf(file, solution)
  const label = [file.empty, '0', ''].includes(cell) ? look.mark?.TL : cell
  return { ...square, answer, label, given: value ?? undefined }
}

/**
 * Few writers choose another marker for an empty cell when 0 is an answer. So it is a digit among other digits,
 * or where a few are written as text among letters.
 */
function restoreZeros(file: Ipuz, squares: readonly (readonly Square[])[]): void {
  if (file.empty !== '0') return
  const whites = squares.flat().filter(({ type }) => type === 'white')
  const holding = (zero: 0 | '0'): Square[] =>
    squares.flatMap((cells, row) =>
      cells.filter(({ type }, column) => type === 'white' && file.solution?.at(row)?.[column] === zero),
    )
  const [numeric, written] = [holding(0), holding('0')]
  const zeros = [...numeric, ...written]
  const digits = whites.filter(({ answer = '', label }) => /^\d+$/.test(answer) && answer !== label)
  const isCrossNumber = 2 * (digits.length + zeros.length) > whites.length && 2 * digits.length > zeros.length
  const areFew = 4 * zeros.length < whites.length && (numeric.length === 0 || digits.length > 0)
  if (isCrossNumber || areFew) for (const square of zeros) square.answer = '0'
}

function styled(style: Style, omissions: Omissions): Square {
  const { shapebg, highlight, color, barred, mark } = style
  if (shapebg && shapebg.trim().toLowerCase() !== 'circle') omissions.count('shapes')
  if (Object.keys(mark ?? {}).some((corner) => corner !== 'TL')) omissions.count('corner-marks')
  for (const [key, value] of Object.entries(style)) {
    if (!value || STYLE_KEYS.includes(key)) continue
    if (key.startsWith('image')) omissions.count('pictures')
    else omissions.field(`style.${key}`)
  }
  // A number stands for a colour of the program's own choice, and 0 for black.
  const shade = typeof color === 'number' ? (color === 0 ? '#000000' : PLAIN_SHADE) : color && colorOf(color)
  return {
    type: 'white',
    circled: Boolean(shapebg),
    color: shade || (highlight ? PLAIN_SHADE : undefined),
    bars: SIDES.filter((side) => barred?.toLowerCase().includes(side[0])),
  }
}
