import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { decodeText } from '@/documents/parsing/text'
import { colorOf, PLAIN_SHADE } from '../markup'
import type { Omissions } from '../omissions'
import { SIDES, squaresOf, type FileContents, type Square } from '../contents'
import { placeClues, readClues } from './clues'
import { sectionsOf } from './sections'

const SECTIONS = ['metadata', 'grid', 'clues', 'notes', 'help', 'design', 'start']
const FIELDS =
  'title author creator copyright description notes rebus special cluegroup block diagramless'.split(' ')

export function readXd(bytes: Uint8Array, omissions: Omissions): FileContents {
  const sections = sectionsOf(decodeText(bytes).normalize('NFC'))
  const linesOf = (name: string): string[] =>
    (sections.get(name) ?? []).map((line) => line.trim()).filter(Boolean)
  const fields = new Map<string, string>()
  for (const line of linesOf('metadata')) {
    const colon = line.indexOf(':')
    const [name, value] =
      colon < 0 ? [line, line] : [line.slice(0, colon).trim(), line.slice(colon + 1).trim()]
    if (FIELDS.includes(name.toLowerCase()) && colon > 0) fields.set(name.toLowerCase(), value)
    else if (value !== '') omissions.field(name)
  }
  for (const name of sections.keys()) if (!SECTIONS.includes(name)) omissions.field(name)

  const rows = gridRows(linesOf('grid'))
  const looks = readDesign(linesOf('design').join('\n'), omissions)
  const start = linesOf('start')
    .slice(0, rows.length)
    .map((line) => Array.from(line))
  const clues = readClues(linesOf('clues'), omissions)
  const rebuses = pairsOf(fields.get('rebus'), /\s+/)
  for (const [key, letters] of rebuses) {
    if (!/.\|./.test(letters)) continue
    omissions.count('answers')
    rebuses.set(key, letters.split('|')[0])
  }
  const special = fields.get('special')?.toLowerCase()
  const symbols = rows.flat()
  // Without a Special header, lower case still marks circles, unless the whole grid is typed so.
  const marksSpecial = special !== undefined || symbols.some((symbol) => symbol !== symbol.toLowerCase())

  function reading(dotsAreBlocks: boolean): ReturnType<typeof placeClues> {
    const squares = squaresOf(rows[0].length, rows.length, (row, column): Square => {
      const symbol = rows[row][column]
      const look = looks(row, column)
      const rebus = rebuses.get(symbol)
      if (rebus === undefined && symbol === '_') return { ...look, type: 'omitted' }
      if (rebus === undefined && ('#■█'.includes(symbol) || (symbol === '.' && dotsAreBlocks)))
        return { ...look, type: 'block' }
      const isSpecial =
        marksSpecial &&
        /\p{Ll}/u.test(symbol) &&
        symbol !== 'ß' &&
        (special !== undefined || rebus === undefined)
      const mark = special?.startsWith('shade') ? { color: PLAIN_SHADE } : { circled: true }
      const answer = rebus ?? (symbol === '.' ? undefined : symbol)
      const opening = start.at(row)?.at(column) ?? '.'
      const given = '.#_'.includes(opening) ? undefined : (rebuses.get(opening) ?? opening)
      return { ...(isSpecial && mark), ...look, type: 'white', answer, isRebus: rebus !== undefined, given }
    })
    return placeClues(squares, clues, pairsOf(fields.get('cluegroup'), /(?<!\s)\s+(?=[A-Z]=)/))
  }

  // A dot is an empty cell by the specification, and a block in many files. The clues' answers tell which.
  const likely = !symbols.includes('#') && !fields.has('block') && symbols.some((symbol) => symbol !== '.')
  const readings =
    symbols.includes('.') && !fields.has('block') ? [reading(likely), reading(!likely)] : [reading(false)]
  const { squares, lists, misfits } = readings.reduce((best, other) =>
    other.misfits < best.misfits ? other : best,
  )
  if (misfits > 0) omissions.note(message('crossword-unread-misfits', { count: misfits }))

  const notes = [
    fields.get('description'),
    fields.get('notes'),
    ...['notes', 'help'].map((name) => sections.get(name)?.join('\n').trim()),
  ]
  return {
    title: fields.get('title'),
    author: fields.get('author') ?? fields.get('creator'),
    copyright: fields.get('copyright'),
    notes: [...new Set(notes.filter((note) => note && note !== 'N/A'))].join('\n\n'),
    diagramless: fields.get('diagramless') === 'true',
    squares,
    lists,
  }
}

function gridRows(lines: readonly string[]): string[][] {
  if (lines.length === 0) throw new InputError(message('crossword-file-no-grid'))
  enforce('gridSide', lines.length)
  // A cell takes at most two code units.
  for (const { length } of lines) enforce('gridSide', length / 2)
  const rows = lines.map((line) => Array.from(line.replaceAll('…', '...')))
  const expected = rows[rows.length >> 1].length
  enforce('gridSide', expected)
  const row = rows.findIndex(({ length }) => length !== expected)
  if (row >= 0)
    throw new InputError(message('crossword-ragged', { row: row + 1, length: rows[row].length, expected }))
  return rows
}

/** Reads `1=ONE 2=TWO`. A key is one character, which may itself be `=`. */
function pairsOf(text: string | undefined, separator: RegExp): Map<string, string> {
  const pairs = (text ?? '').split(separator).flatMap((part) => part.split(/,(?=.=)/u))
  return new Map(
    pairs.flatMap((pair) => {
      const found = /^(.)=(.+)$/u.exec(pair)
      return found ? [[found[1], found[2]] as const] : []
    }),
  )
}

/** The Design section: rules such as `O { background: circle }`, then a grid of their keys. */
function readDesign(text: string, omissions: Omissions): (row: number, column: number) => Partial<Square> {
  const bare = text.replace(/<\/?style>/gi, '')
  const end = bare.lastIndexOf('}') + 1
  const [styles, map] = [bare.slice(0, end), bare.slice(end)]
  const looks = new Map<string, Partial<Square>>()
  for (const rule of styles.split('}')) {
    const [keys, body = ''] = rule.split('{')
    const look: Partial<Square> = {}
    for (const [name, value = ''] of body
      .split(/[;\n]/)
      .map((part) => part.split(':').map((word) => word.trim()))) {
      const side = SIDES.find((each) => name === `bar-${each}`)
      if (side) look.bars = value === 'true' ? [...new Set(look.bars).add(side)] : look.bars
      else if (name === 'background' && value === 'circle') look.circled = true
      else if (name === 'background' || name === 'background-light') look.color = colorOf(value)
      else if (name !== '') omissions.field(name)
    }
    for (const key of keys.split(',').map((each) => each.trim()))
      looks.set(key, { ...looks.get(key), ...look })
  }
  const rows = map
    .trim()
    .split('\n')
    .map((line) => Array.from(line))
  return (row, column) => looks.get(rows.at(row)?.at(column) ?? '.') ?? {}
}
