import { outcomeOf, type Count, type Explanation } from '../kind/logic'
import { message, type Message } from '../messages'

/** One phrase of a verdict such as "Unique · no guessing · Hard". */
export interface VerdictPart {
  readonly about: 'problems' | 'count' | 'deduction' | 'grade' | 'gates'
  readonly tone: 'good' | 'warn' | 'bad' | 'plain'
  readonly text: Message
}

export function countVerdict(count: Count): VerdictPart {
  const outcome = outcomeOf(count)
  const tones = { none: 'bad', unique: 'good', several: 'warn', 'at-least': 'warn', unknown: 'warn' } as const
  return { about: 'count', tone: tones[outcome], text: message(`verdict-${outcome}`, { count: count.found }) }
}

export function deductionVerdict({ end, grade, guessing }: Explanation): VerdictPart[] {
  if (grade === null) {
    const text = message(end === 'contradiction' ? 'verdict-contradiction' : 'verdict-stalled')
    return [{ about: 'deduction', tone: end === 'contradiction' ? 'bad' : 'warn', text }]
  }
  return [
    {
      about: 'deduction',
      tone: guessing ? 'warn' : 'good',
      text: message(guessing ? 'verdict-guessing' : 'verdict-no-guessing'),
    },
    { about: 'grade', tone: 'plain', text: message(`difficulty-${grade}`) },
  ]
}
