import type { Cell } from '../grid/cells'
import type { Message } from './index'

export type JsonPath = readonly (string | number)[]

/** Lines and columns of text count from 1, as editors show them. Rows and columns of cells count from 0. */
export type Place =
  | { readonly type: 'json'; readonly path: JsonPath }
  | { readonly type: 'text'; readonly line: number; readonly column: number; readonly endColumn: number }
  | { readonly type: 'cells'; readonly cells: readonly Cell[] }

export interface Problem {
  readonly severity: 'error' | 'warning'
  readonly message: Message
  readonly place?: Place
  /** The message names the cells itself, so nothing is put in front of it. */
  readonly saysPlace?: boolean
}

export function isError(problem: Problem): boolean {
  return problem.severity === 'error'
}
