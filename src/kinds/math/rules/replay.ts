// Replays a trace, for overlays and scrubbers. `count` is how many steps have been taken, from 0.
import { sameCell, type Cell } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import { equationsOf } from './equations'
import { ascending, holesOf, inRange, withValues, type CellValue, type Grid, type MathPuzzle } from './model'
import { spansOf, subtractSpans, type Spans } from './spans'
import type { HoleCandidates, MathExplanation, MathStep } from './trace'

export interface SolvedHole extends CellValue {
  /** The index of the step that writes it. */
  readonly step: number
  /** Its place among the holes as they are solved, from 1. */
  readonly order: number
  readonly depth: number
  readonly tier: number
}

interface OpenHole extends HoleCandidates {
  /** An earlier step wrote pencil marks in it. */
  readonly marked: boolean
}

export interface Position {
  /** The grid with the values so far. */
  readonly grid: Grid
  readonly solved: readonly SolvedHole[]
  /** At a stall, their candidates are what their equations allow; elsewhere, the marks, range or tiles. */
  readonly open: readonly OpenHole[]
  /** The tiles that are left, if there is a bank. */
  readonly tiles?: readonly number[]
  readonly stalled: boolean
}

/** What is known of the hole `from` is carried along an equation to the hole `to`. */
export interface Flow {
  readonly from: Cell
  readonly to: Cell
  readonly equation: number
  /** The index of the step that uses it. */
  readonly step: number
}

export function solvedHoles(steps: readonly MathStep[]): SolvedHole[] {
  return steps
    .flatMap(({ placed, depth, tier }, step) => (placed ? [{ ...placed, step, depth, tier }] : []))
    .map((hole, index) => ({ ...hole, order: index + 1 }))
}

export function positionAt(puzzle: MathPuzzle, { steps, stalls }: MathExplanation, count: number): Position {
  const taken = steps.slice(0, count)
  const solved = solvedHoles(taken)
  const { grid, bank, range } = withValues(puzzle, solved)
  const stall = stalls.find(({ step }) => step === taken.length)
  const start: Spans = bank
    ? spansOf(ascending([...new Set(bank)]).filter((tile) => inRange(tile, range)))
    : [[range.min, range.max]]
  const open = holesOf(grid).map((cell) => {
    const isHere = (hole?: HoleCandidates): boolean => hole !== undefined && sameCell(hole.cell, cell)
    const marks = taken.map(({ narrowed }) => narrowed).findLast(isHere)?.candidates
    const known = marks ? subtractSpans(marks, subtractSpans(marks, start)) : start
    return { cell, candidates: stall?.holes.find(isHere)?.candidates ?? known, marked: marks !== undefined }
  })
  return { grid, solved, open, ...(bank && { tiles: bank }), stalled: stall !== undefined }
}

export function flowsOf(puzzle: MathPuzzle, steps: readonly MathStep[]): Flow[] {
  const equations = equationsOf(puzzle.grid)
  return steps.flatMap(({ narrowed, premises, equations: used }, step) =>
    premises.flatMap((premise): Flow[] => {
      const from = steps[premise].narrowed?.cell
      if (!from || !narrowed || sameCell(from, narrowed.cell)) return []
      const equation = used.find((index) => crosses(equations[index], from))
      return equation === undefined ? [] : [{ from, to: narrowed.cell, equation, step }]
    }),
  )
}

/** The holes in which two solutions of a puzzle differ. */
export function differingCells(puzzle: MathPuzzle, a: Grid, b: Grid): Cell[] {
  return holesOf(puzzle.grid).filter(([row, column]) => a[row][column] !== b[row][column])
}
