import type { Translate } from '@/core/messages/translator'
import { cellFigure, cellSizes, type CellSizes } from '@/print/cell-figure'
import type { Figure, KindPrint, Press } from '@/print/contract'
import {
  box,
  centred,
  group,
  INK,
  largest,
  space,
  stack,
  WEIGHT,
  type Block,
  type Mark,
  type Paint,
} from '@/print/drawing'
import type { Label } from '@/print/text'
import type { Face } from '../board/face'
import { geometryOf, ribbonBox } from '../board/geometry'
import { plainRibbons } from '../board/ribbons'
import { symbolOf } from '../rules/equations'
import { ascending, BLOCK, HOLE, isInteger, type Grid, type MathPuzzle } from '../rules/model'

const PUZZLE_CELLS: CellSizes = { least: 12, snug: 19, ideal: 30, most: 62 }
const ANSWER_CELLS: CellSizes = { least: 10, snug: 14, ideal: 18, most: 26 }
/** Shares of a cell: the type of a number, and the width that it may take. */
const NUMBER_SIZE = 0.5
const NUMBER_ROOM = 0.8
const BANK_TILE = 0.7

function typeOf(text: string): Face['type'] {
  if (text === BLOCK) return 'block'
  return text === HOLE ? 'hole' : isInteger(text) ? 'given' : text === '=' ? 'equals' : 'operator'
}

/** The board, with its holes empty or as `shown` fills them, over the bank's tiles. */
function figureOf(grid: Grid, shown: Grid, bank: readonly number[], sizes: CellSizes, press: Press): Figure {
  const { setter, scale } = press
  const isSolved = shown !== grid
  const faces = grid.map((line, row) =>
    line.map((text, column) => ({ type: typeOf(text), text: symbolOf(shown[row][column]) })),
  )
  const labels = faces.map((line) =>
    line.map(({ type, text }) => {
      if (type === 'block' || text === HOLE) return undefined
      return setter.label(text, type === (isSolved ? 'hole' : 'given') ? 'bold' : 'regular')
    }),
  )
  const tiles = ascending(bank).map((value) => setter.label(symbolOf(String(value))))
  const widest = largest([...labels.flat(), ...tiles], (label) => label?.ems ?? 0, 1)
  const geometry = geometryOf(faces)
  const { rows, columns } = geometry
  const sizeIn = (cell: number): number =>
    Math.max(scale.label, Math.min(cell * NUMBER_SIZE, (cell * NUMBER_ROOM) / widest))

  function board(cell: number): Block {
    const size = sizeIn(cell)
    const paints: Partial<Record<Face['type'], Paint>> = {
      given: { fill: INK.tint, outline: { color: INK.middle, weight: WEIGHT.hair } },
      hole: {
        fill: INK.paper,
        outline: { color: INK.black, weight: cell < 26 ? WEIGHT.thin : WEIGHT.thick },
      },
    }
    return {
      width: columns.length * cell,
      height: rows.length * cell,
      draw: (left, top) => [
        ...plainRibbons(grid).map(({ from, to }) => {
          const { x, y, width, height } = ribbonBox(geometry, from, to)
          const area = { x: left + x * cell, y: top + y * cell, width: width * cell, height: height * cell }
          return box(area, { fill: INK.tint })
        }),
        ...faces.flatMap((line, row) =>
          line.flatMap(({ type }, column) => {
            const [x, y] = [left + columns.centres[column] * cell, top + rows.centres[row] * cell]
            return tile(x, y, cell, paints[type], labels[row][column], size)
          }),
        ),
      ],
    }
  }

  function tray(cell: number, width: number): Block {
    const side = Math.max(cell * BANK_TILE, (scale.label * widest) / NUMBER_ROOM)
    const pitch = side * 1.18
    const lines = Math.ceil(tiles.length / Math.max(1, Math.floor((width + pitch - side) / pitch)))
    const across = Math.ceil(tiles.length / lines)
    const paint = { outline: { color: INK.dark, weight: WEIGHT.hair } }
    return group(
      tiles.map((label, index) => {
        const line = Math.floor(index / across)
        const lacking = Math.max(0, (line + 1) * across - tiles.length)
        const draw: Block['draw'] = (x, y) =>
          tile(x + side / 2, y + side / 2, side, paint, label, sizeIn(side))
        return {
          block: { width: side, height: side, draw },
          x: ((index % across) + lacking / 2) * pitch,
          y: line * pitch,
        }
      }),
    )
  }

  return cellFigure(
    { width: columns.length, height: rows.length },
    cellSizes(sizes, scale.cells, (scale.label * widest) / NUMBER_ROOM),
    (cell, room) => {
      if (tiles.length === 0) return board(cell)
      const parts = [board(cell), space(cell * 0.6), tray(cell, room.width)]
      const width = largest(parts, (part) => part.width)
      return stack(parts.map((part) => centred(part, width)))
    },
  )
}

/** Centred on (x, y). */
function tile(
  x: number,
  y: number,
  side: number,
  paint: Paint | undefined,
  label: Label | undefined,
  size: number,
): Mark[] {
  const area = { x: x - side / 2, y: y - side / 2, width: side, height: side }
  return [
    ...(paint ? [box(area, { ...paint, radius: side * 0.13 })] : []),
    ...(label ? [label.beside(x, y, size, 0.5)] : []),
  ]
}

function ruleOf({ range, evaluation, bank }: MathPuzzle, t: Translate): string {
  const [min, max] = [range.min, range.max].map((value) => symbolOf(String(value)))
  const sentences = [t('math-rule-range', { min, max }), t(`math-rule-${evaluation}`)]
  return [...sentences, ...(bank ? [t('math-print-bank')] : [])].join(' ')
}

export const print: KindPrint<MathPuzzle, Grid> = {
  rules: (puzzles, t) => [
    `${t('math-summary')} ${t('math-print-rules')}`,
    ...(puzzles.some(({ bank }) => bank) ? [t('math-print-rules-bank')] : []),
  ],

  content: (puzzle, press) => ({
    lead: [{ type: 'text', text: ruleOf(puzzle, press.t) }],
    body: [],
    measure: [0, Infinity],
    figure: figureOf(puzzle.grid, puzzle.grid, puzzle.bank ?? [], PUZZLE_CELLS, press),
    first: 'figure',
  }),

  answer({ grid }, solution, press) {
    const matches = grid.every((line, row) =>
      line.every((text, column) => {
        const solved = solution.at(row)?.at(column) ?? ''
        return text === HOLE ? isInteger(solved) : solved === text
      }),
    )
    return matches ? { figure: figureOf(grid, solution, [], ANSWER_CELLS, press), notes: [] } : undefined
  },
}
