import { fitsCell } from '../play/moves'
import { entryIndexOf } from '../play/entry-index'
import { answerAt, answersKnown, type Played } from '../play/state'
import { lettersOf, spell, wordsOf } from '../rules/letters'

const LONGEST_ROW = 11

/** One key of these stands for the whole set, so that the keyboard gives away as little as it can. */
const SETS = ['1234567890', 'ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ', 'ЙЦУКЕНГШЩЗХ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЪЁ']

/** Every character of the answers, or for a puzzle without them every letter of the clues. */
export function alphabetOf(played: Played): Set<string> {
  const { cells, entries } = entryIndexOf(played.puzzle)
  const texts =
    answersKnown(played) === 'none'
      ? entries.flatMap(({ clue }) => wordsOf(clue.replace(/\d/g, '')))
      : cells.map((cell) => answerAt(played, cell) ?? '')
  return new Set(texts.flatMap((text) => lettersOf(text).flatMap(folded)))
}

function folded(character: string): string[] {
  const reading = spell(character)
  return reading.type === 'answer' ? lettersOf(reading.answer) : [character]
}

/** Rows of keys that can write the alphabet. `layout` is the language's own, with a space between rows. */
export function keyRows(alphabet: ReadonlySet<string>, layout: string): string[][] {
  const used = (set: string): boolean => lettersOf(set).some((key) => key !== ' ' && alphabet.has(key))
  const sets = [...SETS, layout].filter(used)
  if (!sets.some((set) => set.includes(' '))) sets.push(layout)
  const rows = sets.flatMap((set) => set.split(' ').map(lettersOf))
  const others = [...alphabet].filter((key) => !rows.some((row) => row.includes(key))).sort()
  // A single extra letter ends the home row, where a Spanish keyboard has its Ñ.
  const home = rows[rows.length - 2]
  if (others.length === 1 && home.length < LONGEST_ROW) home.push(...others.splice(0))
  while (others.length > 0) rows.unshift(others.splice(-LONGEST_ROW))
  return rows
}

/** What typed text puts in cells. A symbol counts only in a puzzle whose answers have it. */
export function lettersIn(text: string, alphabet: ReadonlySet<string>): string[] {
  return lettersOf(text.normalize('NFC'))
    .flatMap(folded)
    .map((letter) => (letter === 'Ü' && !alphabet.has(letter) ? 'U' : letter))
    .filter((letter) => fitsCell(letter) && (alphabet.has(letter) || /[\p{L}\p{Nd}]/u.test(letter)))
}

/** The cells of a typed answer: `_`, `.` or `?` is an empty one, and a rebus stands in brackets. */
export function cellsIn(text: string, alphabet: ReadonlySet<string>): string[] {
  return (text.normalize('NFC').match(/\[[^\]]*\]|./gu) ?? []).flatMap((piece) => {
    if (/^[_.?]$/.test(piece)) return ['']
    const letters = lettersIn(piece, alphabet)
    return piece.startsWith('[') ? [letters.join('')].filter((rebus) => rebus && fitsCell(rebus)) : letters
  })
}

/** The inverse of `cellsIn`. */
export function textOfCells(cells: readonly string[]): string {
  return cells.map((text) => (lettersOf(text).length > 1 ? `[${text}]` : text || '_')).join('')
}
