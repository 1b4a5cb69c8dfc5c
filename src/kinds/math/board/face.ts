import type { Component } from 'vue'
import type { Cell } from '@/core/grid/cells'
import type { DraftCell } from '../rules/draft'

export type Tone = 'good' | 'warn' | 'bad' | 'plain'

/** How one cell is drawn. */
export interface Face {
  readonly type: DraftCell['type']
  readonly text: string
  /** For a screen reader, with `note` as its description. */
  readonly label?: string
  readonly note?: string
  readonly locked?: boolean
  /** Its place among the holes as they are solved. `shade` is its share of the greatest depth. */
  readonly solved?: { readonly order: number; readonly depth: number; readonly shade: number }
  /** A solver gets past a stall here. */
  readonly breaksStall?: boolean
  /** Shown in place of the text. */
  readonly candidates?: readonly string[]
  /** Its values in two solutions, shown in place of the text. A stroke between them would read as a fraction. */
  readonly pair?: readonly [first: string, or: string, second: string]
  readonly tone?: Tone
  /** In the corner, so that the tone is never told by colour alone. */
  readonly icon?: Component
  readonly ringed?: boolean
  /** More digits may follow. */
  readonly typing?: boolean
}

/** The strip behind a line of cells. */
export interface Ribbon {
  readonly from: Cell
  readonly to: Cell
  readonly tone?: Tone
}

export interface Arrow {
  readonly from: Cell
  readonly to: Cell
  readonly strong: boolean
}

export function depthText(depth: number): string {
  return `↓${depth}`
}
