import { windows1252toString } from '@exodus/bytes/single-byte.js'
import { entriesOf } from '../../../rules/entries/numbering'
import { concatenate, utf8 } from '../bytes'
import { UNKNOWN_MARK } from '../placeholders'
import { gridOf, hasAnswers, type FileContents, type Square } from '../contents'
import { CLUE_JOINER, standardise, withEnumeration } from '../standardise'
import { AT, checksum, HEADER_LENGTH, inClueOrder, MAGIC, MARK, STATE, TYPE, withChecksums } from './layout'

/** A cell names its rebus by one byte, in which 0 means none. */
const MOST_REBUSES = 255
const NUL = Uint8Array.of(0)

const WINDOWS_1252 = new Map(
  Array.from(windows1252toString(Uint8Array.from({ length: 256 }, (_, byte) => byte)), (char, byte) => [
    char,
    byte,
  ]),
)

function windows1252(text: string): Uint8Array {
  return Uint8Array.from(text, (char) => WINDOWS_1252.get(char) ?? 0x3f)
}

/** Version 1.3 opens everywhere, so 2.0, which is UTF-8, is written only for text that needs it. */
export function writePuz(contents: FileContents): Uint8Array {
  const squares = contents.squares.flat()
  const runs = inClueOrder(entriesOf(gridOf(contents.squares)))
  const standard = standardise(contents, runs)
  const storable = (text = ''): string => text.normalize('NFC').replaceAll('\0', ' ')
  const credits = [contents.title, contents.author, contents.copyright].map(storable)
  const clues = runs.map((run) => storable(standard.clues.get(run)?.map(withEnumeration).join(CLUE_JOINER)))
  const notes = storable(standard.notes).replace(/\r?\n/g, '\r\n')
  const texts = [...credits, ...clues, notes, ...squares.map(({ answer }) => storable(answer))]
  const unicode = texts.some((text) => Array.from(text).some((char) => !WINDOWS_1252.has(char)))
  const encode = unicode ? utf8 : windows1252

  // What does not fit a cell's one byte goes in the table of rebuses.
  const fits = (text: string): boolean =>
    (unicode ? /^[!-~]$/ : /^\S$/).test(text) && text !== ':' && !UNKNOWN_MARK.test(text)
  const initial = (text: string): string => [text[0], text.normalize('NFD')[0]].find(fits) ?? 'X'
  const longer = new Set(
    squares.flatMap(({ answer }) => (answer === undefined || fits(answer) ? [] : [answer])),
  )
  const rebuses = new Map([...longer].slice(0, MOST_REBUSES).map((answer, key) => [answer, key]))
  const solved = hasAnswers(contents)
  const board = (letterOf: (square: Square) => string): Uint8Array =>
    windows1252(
      squares
        .map((square) => (square.type === 'white' ? letterOf(square) : contents.diagramless ? ':' : '.'))
        .join(''),
    )
  const body = {
    answers: board(({ answer }) => (answer === undefined ? (solved ? ' ' : 'X') : initial(answer))),
    letters: board(({ given }) => (given === undefined ? '-' : initial(given))),
    credits: credits.map(encode),
    clues: clues.map(encode),
    notes: encode(notes),
  }

  const header = new Uint8Array(HEADER_LENGTH)
  const view = new DataView(header.buffer)
  header.set(utf8(MAGIC), AT.magic)
  header.set(utf8(unicode ? '2.0' : '1.3'), AT.version)
  header.set([contents.squares[0].length, contents.squares.length], AT.width)
  view.setUint16(AT.clues, clues.length, true)
  view.setUint16(AT.type, contents.diagramless ? TYPE.diagramless : TYPE.normal, true)
  view.setUint16(AT.state, solved ? 0 : STATE.noSolution, true)

  const table = [...rebuses].map(
    ([answer, key]) => `${String(key).padStart(2)}:${storable(answer).replaceAll(';', ',')};`,
  )
  const marksOf = ({ circled, given }: Square): number =>
    (circled ? MARK.circled : 0) | (given ? MARK.given : 0)
  return concatenate([
    withChecksums(header, body),
    body.answers,
    body.letters,
    ...[...body.credits, ...body.clues, body.notes].flatMap((text) => [text, NUL]),
    ...section(
      'GRBS',
      Uint8Array.from(squares, ({ answer = '' }) => (rebuses.get(answer) ?? -1) + 1),
    ),
    ...section('RTBL', encode(table.join(''))),
    ...section('GEXT', Uint8Array.from(squares, marksOf)),
  ])
}

/** Nothing, if it has nothing to say. */
function section(name: string, data: Uint8Array): Uint8Array[] {
  if (data.every((byte) => byte === 0)) return []
  const short = (value: number): Uint8Array => Uint8Array.of(value & 0xff, value >> 8)
  return [utf8(name), short(data.length), short(checksum(data)), data, NUL]
}
