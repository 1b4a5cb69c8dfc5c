// Each piece of evidence is a layer: some marks on cells, with a sentence for each, and lines between them.
import { ArrowDown, ArrowUp, Check, CircleQuestionMark, Split, Star, X } from '@lucide/vue'
import type { Component } from 'vue'
import { cellAt, sameCell, type Cell } from '@/core/grid/cells'
import { message, type Message, type MessageArgs } from '@/core/messages'
import { isError, type Problem } from '@/core/messages/problem'
import type { Arrow, Face, Ribbon, Tone } from '../../board/face'
import { ribbonOf } from '../../board/ribbons'
import type { DigEffect, DigForecast, Outlook } from '../../engine/dig-map'
import { equationsOf, flawOf, runsOf, symbolOf } from '../../rules/equations'
import { EQUALS, HOLE, type CellValue, type Grid, type MathPuzzle } from '../../rules/model'
import { differingCells, flowsOf, positionAt, solvedHoles } from '../../rules/replay'
import { spanCount, spanTexts } from '../../rules/spans'
import type { MathExplanation } from '../../rules/trace'

const MOST_CANDIDATES_TOLD = 24

interface Mark {
  readonly cell: Cell
  readonly face: Partial<Face>
  readonly note?: Message
  /** It is dropped if the cell has since become something else. */
  readonly on?: Face['type']
}

export interface Layer {
  readonly marks: readonly Mark[]
  readonly ribbons?: readonly Ribbon[]
  readonly arrows?: readonly Arrow[]
}

export const EFFECT_LOOKS: Readonly<Record<DigEffect, { tone: Tone; icon: Component }>> = {
  safe: { tone: 'good', icon: Check },
  harder: { tone: 'warn', icon: ArrowUp },
  easier: { tone: 'plain', icon: ArrowDown },
  ambiguous: { tone: 'bad', icon: Split },
  unique: { tone: 'good', icon: Star },
  impossible: { tone: 'bad', icon: X },
  unknown: { tone: 'plain', icon: CircleQuestionMark },
}

/** The holes after `count` steps: those solved, with their order and depth, and those left. */
export function positionLayer(puzzle: MathPuzzle, explanation: MathExplanation, count: number): Layer {
  const { steps, stalls } = explanation
  const { solved, open, stalled } = positionAt(puzzle, explanation, count)
  const deepest = Math.max(2, ...solvedHoles(steps).map(({ depth }) => depth))
  const breakers = stalls
    .filter(({ step }) => step <= count)
    .flatMap(({ step }) => steps.at(step)?.narrowed ?? [])
  const marks: Mark[] = [
    ...solved.map(({ cell, value, order, depth, step }) => ({
      cell,
      face: { text: symbolOf(String(value)), solved: { order, depth, shade: (depth - 1) / (deepest - 1) } },
      note: message('math-note-solved', {
        order,
        depth,
        technique: message(`math-technique-${steps[step].technique}`),
      }),
    })),
    ...open.map(({ cell, candidates, marked }): Mark => {
      if (!stalled && !marked) return { cell, face: { text: HOLE } }
      const texts = spanTexts(candidates)
      const told = texts.slice(0, MOST_CANDIDATES_TOLD).join(', ')
      return {
        cell,
        face: { text: '∅', candidates: texts, tone: stalled ? 'warn' : undefined },
        note: message('math-note-candidates', {
          count: spanCount(candidates),
          values: texts.length > MOST_CANDIDATES_TOLD ? `${told}…` : `${told}.`,
        }),
      }
    }),
    ...breakers
      .filter(({ cell }, index) => breakers.findIndex((other) => sameCell(other.cell, cell)) === index)
      .map(({ cell }) => ({ cell, face: { breaksStall: true }, note: message('math-note-breaks-stall') })),
  ]
  return { marks: marks.map((mark) => ({ ...mark, on: 'hole' })) }
}

/** The flow into each value so far. With `lit`, the last step stands out, with its equations. */
export function flowLayer(
  puzzle: MathPuzzle,
  { steps }: MathExplanation,
  count: number,
  lit: boolean,
): Layer {
  const current = lit && count > 0 ? steps[count - 1] : undefined
  const arrows = flowsOf(puzzle, steps.slice(0, count))
    .filter(({ step }) => steps[step].placed || steps[step] === current)
    .map(({ from, to, step }) => ({ from, to, strong: steps[step] === current }))
  const equations = equationsOf(puzzle.grid)
  return {
    marks: current?.narrowed ? [{ cell: current.narrowed.cell, face: { ringed: true } }] : [],
    ribbons: current?.equations.map((index) =>
      ribbonOf(equations[index], current.contradiction ? 'bad' : 'plain'),
    ),
    arrows,
  }
}

/** Rings the holes that differ. Given the word `or`, each shows both of its values. */
export function differenceLayer(puzzle: MathPuzzle, a: Grid, b: Grid, or?: string): Layer {
  const marks = differingCells(puzzle, a, b).map((cell): Mark => {
    const [first, second] = [symbolOf(cellAt(a, cell)), symbolOf(cellAt(b, cell))]
    return {
      cell,
      on: 'hole',
      face: { pair: or === undefined ? undefined : [first, or, second], tone: 'warn', ringed: true },
      note: message('math-note-differs', { first, second }),
    }
  })
  return { marks }
}

export function forecastLayer(forecasts: readonly DigForecast[]): Layer {
  const marks = forecasts.map(({ cell, action, effect, grade }): Mark => {
    const outcome = message(`math-outcome-${effect}`)
    return {
      cell,
      on: action === 'dig' ? 'given' : 'hole',
      face: EFFECT_LOOKS[effect],
      note: grade
        ? message('math-note-forecast-graded', { action, outcome, level: message(`difficulty-${grade}`) })
        : message('math-note-forecast', { action, outcome }),
    }
  })
  const counts = forecasts
    .filter(({ action, effect }) => action === 'dig' && effect === 'ambiguous')
    .map((forecast): Mark => ({
      cell: forecast.cell,
      on: 'given',
      face: {},
      note: message('math-worth-without', countArgs(forecast)),
    }))
  return { marks: [...marks, ...counts] }
}

export function countArgs({ found, exhausted }: Pick<Outlook, 'found' | 'exhausted'>): MessageArgs {
  return { count: found, exact: exhausted ? 'yes' : 'no' }
}

export function certainLayer(certain: readonly CellValue[]): Layer {
  const note = message('math-note-certain')
  return { marks: certain.map(({ cell }) => ({ cell, face: { tone: 'good', icon: Check }, note })) }
}

/** A ribbon for each equation of a conflict, with a cross at its result. */
export function conflictLayer(parts: readonly Problem[]): Layer {
  const equations = parts.flatMap(({ place, message: equation }) =>
    place?.type === 'cells'
      ? [{ cells: place.cells, note: message('math-note-conflict', { equation }) }]
      : [],
  )
  return {
    marks: equations.flatMap(({ cells, note }) =>
      cells.map((cell): Mark => ({
        cell,
        face: cell === cells.at(-1) ? { tone: 'bad', icon: X } : {},
        note,
      })),
    ),
    ribbons: equations.map(({ cells }) => ({ from: cells[0], to: cells[cells.length - 1], tone: 'bad' })),
  }
}

/** A malformed run is marked at its first wrong cell, and a false equation at its equals sign. */
export function problemLayer(grid: Grid, problems: readonly Problem[]): Layer {
  const runs = runsOf(grid)
  const marks: Mark[] = []
  const ribbons: Ribbon[] = []
  for (const problem of problems) {
    if (problem.place?.type !== 'cells') continue
    const { cells } = problem.place
    const tone = isError(problem) ? 'bad' : 'warn'
    const mark = (cell: Cell, face: Partial<Face>): Mark => ({ cell, face, note: problem.message })
    const run = isError(problem) && runs.find((other) => other.cells.join() === cells.join())
    if (!run) {
      marks.push(
        ...cells.map((cell) => mark(cell, { tone, icon: isError(problem) ? X : CircleQuestionMark })),
      )
      continue
    }
    const flaw = flawOf(grid, run)
    const faceAt = (cell: Cell): Partial<Face> => {
      if (flaw) return sameCell(flaw.cell, cell) ? { tone, icon: X } : {}
      return cellAt(grid, cell) === EQUALS ? { tone, text: '≠' } : {}
    }
    ribbons.push(ribbonOf(run, tone))
    marks.push(...cells.map((cell) => mark(cell, faceAt(cell))))
  }
  return { marks, ribbons }
}
