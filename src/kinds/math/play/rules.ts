import { message, type Message, type MessageArgs } from '@/core/messages'
import { symbolOf } from '../rules/equations'
import type { MathPuzzle } from '../rules/model'

export function numberText(value: number): string {
  return symbolOf(String(value))
}

export function rangeArgs({ range }: MathPuzzle): MessageArgs {
  return { min: numberText(range.min), max: numberText(range.max) }
}

/** The rules that differ from one board to the next. */
export function houseRules(puzzle: MathPuzzle): Message[] {
  return [message('math-rule-range', rangeArgs(puzzle)), message(`math-rule-${puzzle.evaluation}`)]
}

export function rulesOf(puzzle: MathPuzzle): Message[] {
  const bank = puzzle.bank ? [message('math-play-rule-bank')] : []
  return [message('math-summary'), ...houseRules(puzzle), message('math-play-rule-division'), ...bank]
}
