import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { windows1252toString } from '@exodus/bytes/single-byte.js'
import { DIRECTIONS } from '@/core/grid/cells'
import { InputError, message } from '@/core/messages'
import { entriesOf } from '../../../rules/entries/numbering'
import type { Omissions } from '../omissions'
import { gridOf, squaresOf, type FileContents, type FileClueList, type Square } from '../contents'
import { splitEnumeration } from '../standardise'
import { AT, checksum, HEADER_LENGTH, inClueOrder, MAGIC, MARK, STATE, TYPE, withChecksums } from './layout'

const SECTIONS = ['GRBS', 'RTBL', 'GEXT', 'LTIM', 'RUSR']

class Cursor {
  constructor(private rest: Uint8Array) {}

  /** `part` says what the file was cut short in. */
  take(length: number, part: string): Uint8Array {
    if (length < 0 || length > this.rest.length) throw new InputError(message('crossword-file-cut', { part }))
    const taken = this.rest.subarray(0, length)
    this.rest = this.rest.subarray(length)
    return taken
  }

  string(part: string): Uint8Array {
    const text = this.take(this.rest.indexOf(0), part)
    this.take(1, part)
    return text
  }

  /** Old files end without the notes' NUL. */
  lastString(): Uint8Array {
    return this.rest.includes(0) ? this.string('text') : this.take(this.rest.length, 'text')
  }

  /** Whatever follows the last section, such as a line break from a web server, is no part of the puzzle. */
  sections(): Map<string, { data: Uint8Array; intact: boolean }> {
    const found = new Map<string, { data: Uint8Array; intact: boolean }>()
    for (;;) {
      const name = String.fromCharCode(...this.rest.subarray(0, 4))
      const length = shortAt(this.rest, 4)
      const known = name !== '' && SECTIONS.some((each) => each.startsWith(name))
      if (!known && !(/^[A-Z]{4}$/.test(name) && this.rest[8 + length] === 0)) return found
      const sum = shortAt(this.take(8, 'section'), 6)
      const data = this.take(length, 'section')
      this.rest = this.rest.subarray(1)
      found.set(name, { data, intact: checksum(data) === sum })
    }
  }
}

function shortAt(bytes: Uint8Array, at: number): number {
  return bytes[at] | (bytes[at + 1] << 8)
}

export function readPuz(bytes: Uint8Array, omissions: Omissions): FileContents {
  const start = windows1252toString(bytes).indexOf(MAGIC) - AT.magic
  if (start < 0) throw new InputError(message('crossword-file-not-puz'))
  const cursor = new Cursor(bytes.subarray(start))
  const header = cursor.take(HEADER_LENGTH, 'header')
  const [width, height] = [header[AT.width], header[AT.height]]
  const version = Number.parseFloat(String.fromCharCode(...header.subarray(AT.version, AT.version + 3)))
  const decode = (text: Uint8Array): string => legacyHookDecode(text, version >= 2 ? 'utf-8' : 'windows-1252')

  const answers = cursor.take(width * height, 'grid')
  const letters = cursor.take(width * height, 'grid')
  const credits = Array.from({ length: 3 }, () => cursor.string('text'))
  const clues = Array.from({ length: shortAt(header, AT.clues) }, () => cursor.string('text'))
  const notes = cursor.lastString()
  const sections = cursor.sections()

  const body = { answers, letters, credits, clues, notes: version >= 1.3 ? notes : new Uint8Array() }
  const sealed = withChecksums(header, body).every((byte, at) => byte === header[at])
  if (!sealed || [...sections.values()].some(({ intact }) => !intact)) {
    omissions.note(message('crossword-unread-checksum'))
  }
  for (const name of sections.keys()) if (!SECTIONS.includes(name)) omissions.field(name)

  const state = shortAt(header, AT.state)
  if (state & STATE.scrambled) omissions.note(message('crossword-unread-scrambled'))
  const diagramless = shortAt(header, AT.type) === TYPE.diagramless
  const [key, typed] = [answers, letters].map((board) => windows1252toString(board))
  const solved = (state & (STATE.scrambled | STATE.noSolution)) === 0 && /[^-.: ]/.test(key)
  const rebuses = rebusTable(decode(sections.get('RTBL')?.data ?? new Uint8Array()))
  const [rebusKeys, marks] = ['GRBS', 'GEXT'].map((name) => sections.get(name)?.data)
  const markAt = (at: number, mark: number): boolean => ((marks?.[at] ?? 0) & mark) !== 0
  // A solver's revealed letters are marked as given too, but come with a clock or with other letters.
  const begun =
    /^[1-9]/.test(decode(sections.get('LTIM')?.data ?? new Uint8Array())) ||
    Array.from(typed).some((letter, at) => /[^-.: \0]/.test(letter) && !markAt(at, MARK.given))
  if (begun) omissions.count('progress')

  const squares = squaresOf(width, height, (row, column): Square => {
    const at = row * width + column
    if (key[at] === '.' || (key[at] === ':' && (diagramless || typed[at] !== '-'))) return { type: 'block' }
    const rebus = rebuses.get((rebusKeys?.[at] ?? 0) - 1)
    if (rebusKeys?.[at] && rebus === undefined && solved) omissions.count('rebuses')
    const known = solved || (rebus !== undefined && state === 0)
    const answer = known ? (rebus ?? key[at].replace(/[\0 ]/, '')) || undefined : undefined
    const isGiven = !begun && markAt(at, MARK.given) && typed[at] !== '-'
    const given = isGiven ? (typed[at] === key[at] ? (answer ?? typed[at]) : typed[at]) : undefined
    return { type: 'white', answer, isRebus: rebus !== undefined, given, circled: markAt(at, MARK.circled) }
  })
  const [title, author, copyright] = credits.map(decode)
  const lists = listsOf(squares, clues.map(decode), omissions)
  return { title, author, copyright, notes: decode(notes), diagramless, squares, lists }
}

function rebusTable(text: string): Map<number, string> {
  return new Map(
    text.split(';').flatMap((pair) => {
      const found = /^ ?(\d{1,3}):(.+)$/s.exec(pair.trimStart())
      return found ? [[Number(found[1]), found[2]] as const] : []
    }),
  )
}

function listsOf(
  squares: FileContents['squares'],
  texts: readonly string[],
  omissions: Omissions,
): FileClueList[] {
  const runs = inClueOrder(entriesOf(gridOf(squares)))
  if (texts.length !== runs.length) {
    omissions.note(message('crossword-unread-clue-count', { clues: texts.length, entries: runs.length }))
  }
  const clues = texts.map((text, index) => {
    const { direction = 'down', number = '', cells = [] } = runs.at(index) ?? {}
    return { direction, label: String(number), cells, ...splitEnumeration(text) }
  })
  return DIRECTIONS.map((direction) => ({
    direction,
    clues: clues.filter((clue) => clue.direction === direction),
  }))
}
