import { DIRECTIONS } from '@/core/grid/cells'
import type { Entry } from '../../../rules/entries/numbering'
import { utf8 } from '../bytes'
import { Locator } from '../locator'
import type { FileContents, FileClue, Square } from '../contents'
import { CLUE_JOINER, standardise } from '../standardise'
import { writeMarkup } from './markup'

/** Ideographs have no case, and there are enough of them for every cell. */
const FIRST_SPARE_KEY = 0x20000

/** Gives each value one character: the first of `wanted` that is free, or else a spare. */
class Keys {
  readonly given = new Map<string, string>()
  private readonly free: string[]
  private spare = FIRST_SPARE_KEY

  constructor(
    wanted: string,
    private readonly taken: ReadonlySet<string | undefined> = new Set(),
  ) {
    this.free = Array.from(wanted).filter((key) => !taken.has(key))
  }

  of(value: string): string {
    let key = this.given.get(value) ?? this.free.shift()
    while (key === undefined || this.taken.has(key)) key = String.fromCodePoint(this.spare++)
    this.given.set(value, key)
    return key
  }
}

/** The classic layout, which every reader takes, unless the puzzle needs the sections that only headings can name. */
export function writeXd(contents: FileContents): Uint8Array {
  const squares = contents.squares.flat()
  const rebuses = new Keys(
    '1234567890@$%&*+?!',
    new Set(squares.flatMap(({ answer, given }) => [answer, given])),
  )
  const symbolOf = (letters: string | undefined): string => {
    if (letters === undefined) return '.'
    const upper = letters.toUpperCase()
    return /^[\p{Lu}\p{Lo}\d@$%&*+!]$/u.test(upper) ? upper : rebuses.of(upper.replace(/\s/g, '_'))
  }
  const draw = (symbol: (square: Square) => string): string =>
    contents.squares
      .map((row) =>
        row
          .map((square) => (square.type === 'white' ? symbol(square) : square.type === 'block' ? '#' : '_'))
          .join(''),
      )
      .join('\n')

  const circled = squares.filter((square) => square.circled)
  const lowerCase = circled.length > 0 && circled.every(({ answer }) => /^[A-Z]$/.test(answer ?? ''))
  const grid = draw(({ answer, circled }) =>
    lowerCase && circled ? symbolOf(answer).toLowerCase() : symbolOf(answer),
  )
  const start = squares.some(({ given }) => given) ? draw(({ given }) => symbolOf(given)) : ''
  const design = designOf(contents, !lowerCase)
  const { runs } = new Locator(contents.squares)
  const { clues, notes } = standardise(contents, runs)
  const clueLines = DIRECTIONS.map((direction) =>
    runs
      .flatMap((run) => (run.direction === direction ? clueLine(contents, run, clues.get(run) ?? []) : []))
      .join('\n'),
  )

  const fields = {
    Title: contents.title ?? '',
    Author: contents.author,
    Copyright: contents.copyright,
    Rebus: [...rebuses.given].map(([letters, key]) => `${key}=${letters}`).join(' ') || undefined,
    Special: lowerCase ? 'circle' : undefined,
    Diagramless: contents.diagramless ? 'true' : undefined,
    // Many files use a dot for a block.
    Block: grid.includes('.') ? '#' : undefined,
  }
  const metadata = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : [`${name}: ${value.replace(/\r\n?|\n/g, ' ')}`.trimEnd()],
  )
  const sections = Object.entries({
    Metadata: metadata.join('\n'),
    Grid: grid,
    Clues: clueLines.filter(Boolean).join('\n\n'),
    Design: design,
    Start: start,
    Notes: notes,
  }).filter(([, body]) => body !== '')
  // Notes that look like clues or a grid would be read as such without a heading.
  const headed =
    design !== '' ||
    start !== '' ||
    clueLines.join('') === '' ||
    /^\s*[A-Za-z]?\d*\S*(?:\.| \^)/.test(notes.slice(0, 40))
  const text = headed
    ? sections
        .map(
          ([name, body]) =>
            `## ${name}\n\n${name === 'Notes' ? body.replace(/^([ \t]*)(## |<!--)/gm, '$1\u200b$2') : body}`,
        )
        .join('\n\n')
    : sections.map(([, body]) => body).join('\n\n\n')
  return utf8(`${text.replaceAll('\0', '\ufffd')}\n`)
}

function clueLine(
  { squares }: FileContents,
  { direction, number, cells }: Entry,
  clues: readonly FileClue[],
): string[] {
  if (clues.length === 0) return []
  const name = `${direction[0].toUpperCase()}${number}`
  const answer = cells
    .map(([row, column]) => squares[row][column].answer?.replace(/\s/g, '_') ?? '.')
    .join('')
  const enumeration = clues
    .flatMap((clue) => clue.enumeration ?? [])
    .join()
    .replace(/[\r\n]/g, ' ')
  return [
    `${name}. ${clues.map(writeMarkup).join(CLUE_JOINER)} ~ ${answer}`,
    ...(enumeration ? [`${name} ^Enumeration: ${enumeration}`] : []),
  ]
}

function designOf({ squares }: FileContents, withCircles: boolean): string {
  const keys = new Keys('ABCDEFGHIJKLMNOPQRSTUVWXYZ')
  const rows = squares.map((row) =>
    row.map(({ type, circled, color, bars = [] }) => {
      const rules = [
        ...(circled && withCircles ? ['background: circle'] : []),
        ...(color ? [`background-light: ${color}`] : []),
        ...bars.map((side) => `bar-${side}: true`),
      ]
      return rules.length > 0 ? keys.of(rules.join('; ')) : type === 'white' ? '.' : '#'
    }),
  )
  if (keys.given.size === 0) return ''
  const styles = [...keys.given].map(([rules, key]) => `${key} { ${rules} }`)
  return ['<style>', ...styles, '</style>', '', ...rows.map((row) => row.join(''))].join('\n')
}
