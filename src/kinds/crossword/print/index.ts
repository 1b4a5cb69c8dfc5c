import { cellKey, cellsOf, isInside, type Cell } from '@/core/grid/cells'
import { cellFigure, cellSizes, type CellSizes } from '@/print/cell-figure'
import type { Figure, KindPrint, Passage, Press } from '@/print/contract'
import { INK } from '@/print/drawing'
import type { Run } from '@/print/prose'
import type { Label } from '@/print/text'
import {
  BLOCK,
  isLetter,
  isWhite,
  titleOf,
  type Bar,
  type Clue,
  type Crossword,
  type Grid,
  type Solution,
} from '../rules/model'
import { numberingOf } from '../rules/entries/puzzle-numbering'
import { rulesOf } from '../rules/checks/styles'
import { gridBlock, neededCell, type CellFace, type Faces } from './grid'

const PUZZLE_CELLS: CellSizes = { least: 10.5, snug: 15, ideal: 23, most: 54 }
const ANSWER_CELLS: CellSizes = { least: 7.5, snug: 9.5, ideal: 12, most: 20 }
/** In ems. A wider rebus is given under the grid. */
const WIDEST_REBUS = 1.3

/** Letters for cells, with a small letter standing for each rebus that is too long. */
class Lettering {
  private readonly keys = new Map<string, string>()

  constructor(private readonly press: Press) {}

  of(letters: string): Label {
    const label = this.press.setter.label(letters)
    if (label.ems <= WIDEST_REBUS) return label
    const { size } = this.keys
    const key =
      this.keys.get(letters) ??
      String.fromCharCode(97 + (size % 26)) + (Math.floor(size / 26) || '').toString()
    this.keys.set(letters, key)
    return this.press.setter.label(key, 'italic')
  }

  legend(): string[] {
    const pairs = Array.from(this.keys, ([letters, key]) => `${key}\u00a0=\u00a0${letters}`)
    return pairs.length > 0 ? [pairs.join(', ')] : []
  }
}

/** A criss-cross leaves these blank. The blocks that words enclose are filled, or they would look like cells. */
function blocksOutside(grid: Grid): Set<number> {
  const outside = new Set<number>()
  const around = ([row, column]: Cell): Cell[] => [
    [row - 1, column],
    [row + 1, column],
    [row, column - 1],
    [row, column + 1],
  ]
  const waiting = cellsOf(grid).filter((cell) => around(cell).some((next) => !isInside(grid, next)))
  for (const cell of waiting) {
    if (!isInside(grid, cell) || isWhite(grid, cell) || outside.has(cellKey(cell))) continue
    outside.add(cellKey(cell))
    waiting.push(...around(cell))
  }
  return outside
}

/** The blocks, shades and circles, and whatever `write` adds to each white cell. */
function facesOf(puzzle: Crossword, block: string, write: (cell: Cell) => CellFace): Faces {
  const omitted = new Set(puzzle.omitted?.map(cellKey))
  const outside = rulesOf(puzzle).loose ? blocksOutside(puzzle.grid) : undefined
  const circles = new Set(puzzle.circles?.map(cellKey))
  const shades = new Map(puzzle.shades?.map(({ row, column, color }) => [cellKey([row, column]), color]))
  return puzzle.grid.map((line, row) =>
    line.map((content, column) => {
      const key = cellKey([row, column])
      if (content !== BLOCK)
        return { fill: shades.get(key), circled: circles.has(key), ...write([row, column]) }
      if (omitted.has(key) || outside?.has(key)) return undefined
      return { fill: shades.get(key) ?? (outside ? INK.light : block) }
    }),
  )
}

function figureOf(faces: Faces, bars: readonly Bar[], sizes: CellSizes, { scale }: Press): Figure {
  return cellFigure(
    { width: faces[0].length, height: faces.length },
    cellSizes(sizes, scale.cells, neededCell(faces, scale)),
    (cell, room) => {
      const frame = gridBlock(faces, bars, 0, scale)
      const snug = Math.min(
        cell,
        (room.width - frame.width) / faces[0].length,
        (room.height - frame.height) / faces.length,
      )
      return gridBlock(faces, bars, snug, scale)
    },
  )
}

function wordsOf({ text, spans, enumeration }: Clue): Run[] {
  const runs = spans?.map(({ text, styles = [] }): Run => {
    const among = <T extends (typeof styles)[number]>(...some: T[]): T | undefined =>
      some.find((style) => styles.includes(style))
    return {
      text,
      face: among('italic', 'bold'),
      script: among('subscript', 'superscript'),
      line: among('underline', 'strike'),
    }
  })
  const length = enumeration ? `\u00a0(${enumeration})` : ''
  return runs ? [...runs, { text: length }] : [{ text: text.trim() + length }]
}

export const print: KindPrint<Crossword, Solution> = {
  rules(puzzles, t) {
    const lengths = puzzles.some(({ clues }) =>
      [...clues.across, ...clues.down].some(({ enumeration }) => enumeration),
    )
    return [
      `${t('crossword-summary')} ${t('crossword-print-rules')}`,
      ...(lengths ? [t('crossword-print-rules-lengths')] : []),
      ...(puzzles.some(({ bars }) => bars?.length) ? [t('crossword-print-rules-bars')] : []),
    ]
  },

  content(puzzle, press) {
    const { t, setter } = press
    const { labels, lists } = numberingOf(puzzle)
    const lettering = new Lettering(press)
    const givens = new Map(puzzle.givens?.map(({ row, column, text }) => [cellKey([row, column]), text]))
    const faces = puzzle.diagramless
      ? puzzle.grid.map((line) => line.map(() => ({})))
      : facesOf(puzzle, INK.black, (cell) => {
          const [label, given] = [labels.get(cellKey(cell)), givens.get(cellKey(cell))]
          return {
            corner: label ? setter.label(label) : undefined,
            letters: given ? lettering.of(given) : undefined,
          }
        })
    const asides = [
      puzzle.notes,
      puzzle.diagramless && t('crossword-print-diagramless'),
      ...lettering.legend(),
    ]
    return {
      title: titleOf(puzzle),
      credits: [puzzle.author, puzzle.copyright].flatMap((credit) => credit?.trim() || []),
      lead: asides.flatMap((text): Passage[] => (text ? [{ type: 'aside', text }] : [])),
      body: lists.flatMap(({ direction, heading, entries }): Passage[] => [
        { type: 'heading', text: heading ?? t(`crossword-${direction}`) },
        ...entries.map(({ label, clue }): Passage => ({ type: 'clue', label, text: wordsOf(clue) })),
      ]),
      measure: [10.5, 24],
      figure: figureOf(faces, puzzle.diagramless ? [] : (puzzle.bars ?? []), PUZZLE_CELLS, press),
      first: 'figure',
    }
  },

  answer(puzzle, solution, press) {
    const matches = puzzle.grid.every((line, row) =>
      line.every(
        (content, column) => (content !== BLOCK) === isLetter(solution.at(row)?.at(column) ?? BLOCK),
      ),
    )
    if (!matches) return undefined
    const lettering = new Lettering(press)
    const faces = facesOf(puzzle, INK.middle, ([row, column]) => ({
      letters: lettering.of(solution[row][column]),
    }))
    return { figure: figureOf(faces, puzzle.bars ?? [], ANSWER_CELLS, press), notes: lettering.legend() }
  },
}
