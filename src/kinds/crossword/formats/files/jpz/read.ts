import { isomorphicDecode, legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import type { Element, ParentNode } from 'domhandler'
import { getElementsByTagName } from 'domutils'
import { decodeHTML } from 'entities/decode'
import { DIRECTIONS, type Cell } from '@/core/grid/cells'
import { enforce } from '@/core/limits'
import { InputError, message } from '@/core/messages'
import { decodeText, textIn } from '@/documents/parsing/text'
import type { ClueContent } from '../../../rules/model'
import { directionOf, listNamed, Locator } from '../locator'
import { colorOf, plainOf, clueContentOf } from '../markup'
import type { Omissions } from '../omissions'
import {
  SIDES,
  squaresOf,
  type FileContents,
  type FileClue,
  type FileClueList,
  type Square,
} from '../contents'
import { attributesOf, childrenOf, parseXml } from '../xml'
import { isZip, unzip } from '../zip'

const BODIES = ['crossword', 'acrostic', 'coded']
/** What authoring programs put there by themselves says nothing of the puzzle. */
const STOCK_COMPLETION = /^(?:Congratulations!(?: The puzzle is solved correctly\.?)?)?$/
const OTHER_ALPHABET =
  /^<\?xml[^>]*encoding=["'](windows-125[013-8]|iso-8859-(?:[2-9]|1[3-6])|koi8-[ru])["']/i
const METADATA = ['title', 'creator', 'copyright', 'description', 'instructions']

export function readJpz(bytes: Uint8Array, omissions: Omissions): FileContents {
  const root = parseXml(
    decodeXml(isZip(bytes) ? puzzleIn(unzip(bytes), omissions) : bytes).replace(/\r\n?/g, '\n'),
  )
  const puzzle = findElement(root, 'rectangular-puzzle')
  if (!puzzle) throw new InputError(message('crossword-file-not-jpz'))
  const body = childrenOf(puzzle).find((child) => childrenOf(child, 'grid').length > 0)
  if (!body) throw new InputError(message('crossword-file-no-grid'))
  if (!BODIES.includes(body.name))
    throw new InputError(message('crossword-file-other-kind', { kind: body.name }))
  if (body.name !== 'crossword') omissions.note(message('crossword-unread-kind', { kind: body.name }))

  const metadata = childrenOf(puzzle, 'metadata').at(0)
  const applet = findElement(root, 'applet-settings')
  const plainIn = (parent: Element | undefined, name: string): string =>
    plainOf(wordingIn(childrenOf(parent, name).at(0), omissions, true), omissions)
  for (const { name, children } of childrenOf(metadata)) {
    if (!METADATA.includes(name) && children.length > 0) omissions.field(name)
  }
  if (!STOCK_COMPLETION.test(plainIn(applet, 'completion'))) omissions.count('completion')

  const [grid] = childrenOf(body, 'grid')
  const squares = squaresOf(Number(grid.attribs.width), Number(grid.attribs.height), () => ({
    type: 'omitted',
  }))
  const ranges = new Ranges(squares[0].length, squares.length)
  for (const cell of childrenOf(grid, 'cell')) {
    const square = squareOf(cell, omissions)
    for (const [row, column] of ranges.cellsOf(cell)) squares[row][column] = square
  }
  const notes = [
    plainIn(metadata, 'instructions'),
    plainIn(puzzle, 'instructions'),
    plainIn(metadata, 'description'),
  ]
  return {
    title: plainIn(metadata, 'title') || plainIn(applet, 'title'),
    author: plainIn(metadata, 'creator'),
    copyright: plainIn(metadata, 'copyright') || plainIn(applet, 'copyright'),
    notes: [...new Set(notes.filter(Boolean))].join('\n\n'),
    squares,
    lists: listsOf(body, new Locator(squares), ranges, omissions),
  }
}

function puzzleIn(files: readonly Uint8Array[], omissions: Omissions): Uint8Array {
  if (files.length > 1) omissions.note(message('crossword-unread-files', { count: files.length - 1 }))
  return files.find((file) => textIn(file)?.includes('rectangular-puzzle')) ?? files[0]
}

/** A declaration of UTF-8 or Latin-1 says little, since editors leave it alone when they save in the other. */
function decodeXml(bytes: Uint8Array): string {
  const declared = OTHER_ALPHABET.exec(isomorphicDecode(bytes.subarray(0, 200)))
  return declared ? legacyHookDecode(bytes, declared[1]) : decodeText(bytes)
}

function findElement(parent: ParentNode, name: string): Element | undefined {
  return getElementsByTagName(name, parent.children, true, 1).at(0)
}

/** A line break in the file, with the indentation around it, is one space, unless `lines` are kept. */
function wordingIn(parent: Element | undefined, omissions: Omissions, lines = false): ClueContent {
  const unfolded = (gap: string): string =>
    gap.includes('\n') ? (lines ? gap.replace(/[ \t]/g, '') : ' ') : gap
  return clueContentOf(parent?.children ?? [], omissions, (raw) =>
    decodeHTML(raw.replace(/[ \t\n]+/g, unfolded)),
  )
}

/** Reads coordinates, which count from 1 and may be ranges such as `2-5` or `5-2`. */
class Ranges {
  private covered = 0

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {}

  cellsOf(element: Element): Cell[] {
    const { name } = element
    const { x = '', y = '' } = attributesOf(element)
    const [columns, rows] = [indexesOf(x, this.width), indexesOf(y, this.height)]
    if (!columns || !rows) {
      const { width, height } = this
      throw new InputError(
        message('crossword-file-place', { name, x: x.slice(0, 20), y: y.slice(0, 20), width, height }),
      )
    }
    enforce('answerCells', (this.covered += rows.length * columns.length))
    return rows.flatMap((row) => columns.map((column): Cell => [row, column]))
  }
}

function indexesOf(range: string, size: number): number[] | undefined {
  if (!/^\d+(?:-\d+)?$/.test(range.trim())) return undefined
  const [from, to = from] = range.split('-').map(Number)
  if (Math.min(from, to) < 1 || Math.max(from, to) > size) return undefined
  return Array.from({ length: Math.abs(to - from) + 1 }, (_, step) => from - 1 + step * Math.sign(to - from))
}

function isSet(value: string | undefined): boolean {
  return value === 'true' || value === '1'
}

function squareOf(cell: Element, omissions: Omissions): Square {
  const attributes = attributesOf(cell)
  const { type, solution, number, 'solve-state': typed, 'background-shape': shape } = attributes
  if (findElement(cell, 'background-picture')) omissions.count('pictures')
  if (attributes['top-right-number']) omissions.count('corner-marks')
  if (attributes['foreground-color']) omissions.count('text-colors')
  if (shape && shape !== 'circle') omissions.count('shapes')
  const background = attributes['background-color']
  const color = background ? colorOf(background) : undefined
  const bars = SIDES.filter((side) => isSet(attributes[`${side}-bar`]))
  if (type === 'void') return { type: 'omitted', bars }
  // A clue cell holds a given letter, or else the text of clues, as in an arrow word.
  if (type === 'block' || (type === 'clue' && !solution && !typed)) {
    return { type: 'block', bars, color: color === '#000000' ? undefined : color }
  }
  const isGiven = type === 'clue' || isSet(attributes.hint)
  if (typed && !isGiven) omissions.count('progress')
  return {
    ...{ type: 'white', answer: solution?.trim() ? solution : undefined, label: number?.trim(), bars },
    given: isGiven ? typed || solution : undefined,
    circled: Boolean(shape),
    color: color === '#ffffff' ? undefined : color,
  }
}

function listsOf(body: Element, locator: Locator, ranges: Ranges, omissions: Omissions): FileClueList[] {
  const words = new Map(
    childrenOf(body, 'word').map((word) => {
      const parts = [...(word.attribs.x && word.attribs.y ? [word] : []), ...childrenOf(word, 'cells')]
      return [word.attribs.id, parts.flatMap((part) => ranges.cellsOf(part))]
    }),
  )
  function clueOf(clue: Element): FileClue {
    const attributes = attributesOf(clue)
    const { word, number = '', format, citation } = attributes
    if (citation || attributes['hint-url'] || attributes.tags) omissions.count('clue-extras')
    // A link, such as "See 5", names the whole word of the clue that it points to.
    const cells = word === undefined || attributes['is-link'] ? undefined : words.get(word)
    return {
      ...wordingIn(clue, omissions),
      label: number.trim(),
      enumeration: format?.trim(),
      cells: cells ?? [],
    }
  }

  const lists = childrenOf(body, 'clues').map((list, index): FileClueList => {
    const title = wordingIn(childrenOf(list, 'title').at(0), omissions).text
    const clues = childrenOf(list, 'clue').map(clueOf)
    const named = listNamed(title, clues, index === 1 ? 'down' : 'across')
    if (isSet(list.attribs.fake)) return { ...named, clues: clues.map((clue) => ({ ...clue, cells: [] })) }
    if (words.size > 0 || named.heading) return { ...named, clues }
    return {
      ...named,
      clues: clues.map((clue) => ({ ...clue, cells: locator.cellsAt(clue.label, named.direction) })),
    }
  })
  const inCells = childrenOf(childrenOf(body, 'grid')[0], 'cell').flatMap((cell) =>
    childrenOf(cell, 'clue').map(clueOf),
  )
  if (inCells.length === 0 || lists.some(({ clues }) => clues.length > 0)) return lists

  omissions.note(message('crossword-unread-arrows'))
  return DIRECTIONS.map((direction) => ({
    direction,
    clues: inCells
      .filter(({ cells }) => (directionOf(cells) ?? 'across') === direction)
      .map((clue) => ({ ...clue, label: clue.label || locator.labelAt(clue.cells.at(0)) })),
  }))
}
