import type { Cell } from '../rules/model'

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
}

/** A frame around the rectangle that holds some cells. */
export interface Frame {
  readonly type: 'region' | 'partner' | 'trouble' | 'crossing'
  readonly cells: readonly Cell[]
}

/** The most letters that still count as a tight cell, for each of the heat map's shades from the darkest. */
export const HEAT_STEPS = [1, 3, 6, 12, 18] as const

/** From 0 for a cell with room to 1 for one whose letter is forced. */
export function heatOf(choices: number): number {
  return HEAT_STEPS.filter((most) => choices <= most).length / HEAT_STEPS.length
}
