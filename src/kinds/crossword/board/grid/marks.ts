import type { Cell } from '@/core/grid/cells'
import type { Standing } from '../../play/state'

/** Room around a grid for its outer lines, in pixels. */
export const GRID_MARGIN = 2

/** What a cell shows beside its content. */
export interface CellMarks {
  /** In the selected entry. */
  readonly lit?: boolean
  readonly locked?: boolean
  readonly fault?: 'error' | 'warning'
  /** In a slot that no word fits. */
  readonly dead?: boolean
  /** How many letters it can still take. */
  readonly choices?: number
  /** A letter that is only being tried. */
  readonly ghost?: string
  /** In a game, how its letter came there or what a check found. */
  readonly standing?: Standing
}

/** All that is drawn in a cell. */
export interface CellLook extends CellMarks {
  readonly value: string
  readonly label?: string
  readonly shade?: string
  readonly circled?: boolean
  readonly omitted?: boolean
  readonly current?: boolean
}

export interface CellFace extends CellLook {
  /** For a screen reader. */
  readonly description?: string
}

export function sameFace(a: CellFace, b: CellFace): boolean {
  const keys = Object.keys(a)
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Reflect.get(a, key) === Reflect.get(b, key))
  )
}

/** A frame around some cells. `pointed` is what a hint or a lesson points at. */
export interface Frame {
  readonly type: 'region' | 'partner' | 'trouble' | 'crossing' | 'active' | 'pointed'
  readonly cells: readonly Cell[]
}

/** The most letters that still count as a tight cell, for each of the heat map's shades from the darkest. */
export const HEAT_STEPS = [1, 3, 6, 12, 18] as const

/** From 0 for a cell with room to 1 for one whose letter is forced. */
export function heatOf(choices: number): number {
  return HEAT_STEPS.filter((most) => choices <= most).length / HEAT_STEPS.length
}
