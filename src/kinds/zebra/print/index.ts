import { cellFigure, cellSizes, type CellSizes } from '@/print/cell-figure'
import type { Figure, KindPrint, Passage, Press } from '@/print/contract'
import { clamp, fits, group, stack, type Block, type Size } from '@/print/drawing'
import { Prose } from '@/print/prose'
import { entitiesOf, entityOf, type Riddle, type RiddleSolution } from '../rules/model'
import { THEME_IDS } from '../themes'
import { introOf, positionLabels, questionsOf, withSentences } from '../wording'
import { capitalised } from '../wording/grammar'
import { Phrasebook } from '../wording/phrasebook'
import { Staircase } from './staircase'
import { HEAD_HEIGHT, tableBands, type Table, type TableStyle } from './table'

const CELLS: CellSizes = { least: 8.5, snug: 10.5, ideal: 17, most: 24 }
/** The cells of a staircase in parts grow for as long as that takes no more parts. */
const GROWTH = [1, 1.06, 1.12, 1.2, 1.3, 1.45, 1.6]
const GAP = 12
/** In ems. A lower row is too small to write in. */
const LEAST_ROW = 1.7

function tableOf(riddle: Riddle, { setter }: Press): Table {
  return {
    positions: positionLabels(riddle).map((label) => setter.label(label, 'bold')),
    categories: riddle.categories.map(({ name }) => setter.label(capitalised(name), 'bold')),
  }
}

/** The staircase, with an empty table in its corner or under it. */
function workspaceOf(riddle: Riddle, press: Press): Figure {
  const { t, setter, scale } = press
  const named = (name: string): Prose => new Prose(setter, capitalised(name), 'bold')
  const axis = new Phrasebook(riddle).axisName || t('zebra-print-position')
  const staircase = new Staircase(
    { name: named(axis), items: positionLabels(riddle).map((label) => setter.label(label)) },
    riddle.categories.map(({ name, items }) => ({
      name: named(name),
      items: items.map((item) => setter.label(item)),
    })),
    scale,
  )
  const table = tableOf(riddle, press)
  const style: TableStyle = { size: scale.small, rowHeight: 2.1, leastColumn: 4.6, mostColumn: 9 }
  const drawn = new Map<number, ReturnType<Staircase['whole']>>()

  function both(cell: number, room: Size): Block | undefined {
    const stairs = drawn.get(cell) ?? staircase.whole(cell)
    drawn.set(cell, stairs)
    if (!fits(stairs, room)) return undefined
    const whole = { block: stairs, x: 0, y: 0 }
    for (const { x, y } of stairs.corners.toReversed()) {
      // Its rows give a little, to end level with the staircase.
      const level = ((stairs.height - y - GAP) / style.size - HEAD_HEIGHT) / staircase.steps
      const rowHeight = clamp(level, LEAST_ROW, style.rowHeight)
      const bands = tableBands(table, room.width - x - GAP, { ...style, rowHeight })
      if (bands?.length !== 1) continue
      const [block] = bands
      const place = {
        x: Math.max(x + GAP, stairs.width - block.width),
        y: Math.max(y + GAP, stairs.height - block.height),
      }
      if (place.y + block.height <= room.height) return group([whole, { block, ...place }])
    }
    const narrow = tableBands(table, stairs.width, style)
    const bands = narrow?.length === 1 ? narrow : tableBands(table, room.width, style)
    return bands && stack([stairs, ...bands], GAP)
  }

  const side = staircase.steps * riddle.positions
  const sizes = cellSizes(CELLS, scale.cells, scale.label * 1.2)
  const figure = cellFigure({ width: side, height: side }, sizes, both)
  return {
    fit: (room) => figure.fit(room),
    squeeze(page) {
      const together = figure.squeeze(page)
      if (together) return together
      const tried = GROWTH.map((factor) => staircase.parts(sizes.least * factor, page))
      const parts = tried.findLast((each) => each?.length === tried[0]?.length)
      const bands = tableBands(table, page.width, style)
      if (!parts || !bands?.every((band) => fits(band, page))) return undefined
      // The table follows the clues, and the small parts come last, where they can share a page.
      return [...bands, ...parts.sort((a, b) => b.height - a.height)]
    },
  }
}

function solvedTable(riddle: Riddle, solution: RiddleSolution, press: Press): Figure {
  const { setter, scale } = press
  const answers = riddle.categories.map(({ name }) => solution[name].map((item) => setter.label(item)))
  const table = { ...tableOf(riddle, press), answers }
  const styleOf = (size: number): TableStyle => ({ size, rowHeight: 1.65, leastColumn: 0, mostColumn: 12 })
  return {
    fit(room) {
      const bands = tableBands(table, room.width, styleOf(scale.small))
      return bands?.length === 1 && fits(bands[0], room) ? { ...bands[0], comfort: 1 } : undefined
    },
    squeeze: (page) =>
      [scale.small, scale.label]
        .map((size) => tableBands(table, page.width, styleOf(size)))
        .find((bands) => bands?.every((band) => fits(band, page))),
  }
}

/** A question about a person asks where, and any other asks who. */
function repliesOf(riddle: Riddle, solution: RiddleSolution): string[] {
  const people = entitiesOf(riddle.categories.slice(0, 1))
  const positions = new Map(
    riddle.categories.flatMap(({ name }) =>
      solution[name].map((item, at) => [entityOf(name, item), at] as const),
    ),
  )
  const questions = questionsOf(riddle)
  return (riddle.questions ?? []).map((entity, index) => {
    const replies = people.includes(entity) ? positionLabels(riddle) : solution[riddle.categories[0].name]
    return `${questions[index]} ${capitalised(replies[positions.get(entity) ?? 0])}.`
  })
}

export const print: KindPrint<Riddle, RiddleSolution> = {
  rules: (_riddles, t) => [`${t('zebra-summary')} ${t('zebra-print-rules')}`, t('zebra-print-rules-grid')],

  language: ({ locale }) => locale,

  content(riddle, press) {
    const theme = THEME_IDS.find((id) => id === riddle.theme)
    const clues = withSentences(riddle).clues.map(({ text = '' }, index): Passage => ({
      type: 'clue',
      label: String(index + 1),
      text,
    }))
    return {
      subject: theme && press.t(`zebra-theme-${theme}`),
      lead: [{ type: 'aside', text: introOf(riddle) }],
      body: [...clues, ...questionsOf(riddle).map((text): Passage => ({ type: 'question', text }))],
      measure: [16, 46],
      figure: workspaceOf(riddle, press),
      first: 'body',
    }
  },

  answer(riddle, solution, press) {
    const matches = riddle.categories.every(
      ({ name, items }) =>
        Object.hasOwn(solution, name) &&
        solution[name].length === items.length &&
        items.every((item) => solution[name].includes(item)),
    )
    return matches
      ? { figure: solvedTable(riddle, solution, press), notes: repliesOf(riddle, solution) }
      : undefined
  },
}
