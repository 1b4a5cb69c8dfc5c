import { hashValue } from '../hash'
import type { Evidence } from './run'

/** What may be printed or shown of a puzzle. */
export interface Claims {
  readonly oneSolution: boolean
  readonly noGuessing: boolean
}

/** Only what the evidence says, and only if it is about this very puzzle. A word crossword can claim neither. */
export function claimsOf(puzzle: unknown, evidence: Evidence | undefined): Claims {
  const holds = evidence?.puzzleHash === hashValue(puzzle)
  const gates = holds && evidence.gates.every(({ verdict }) => verdict === 'pass') ? evidence.gates : []
  const passed = (name: string): boolean => gates.some(({ gate }) => gate === name)
  return {
    oneSolution: passed('count'),
    noGuessing: passed('count') && passed('deduce') && evidence?.guessing === false,
  }
}
