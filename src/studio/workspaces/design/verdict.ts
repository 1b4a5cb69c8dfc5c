import { outcomeOf, type Count } from '@/core/kind/logic'
import { message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import type { GateRun } from '@/core/gates/run'
import { countVerdict, deductionVerdict, type VerdictPart } from '@/core/gates/verdict'
import type { Workbench } from '../../workbench'

export interface ShownPart extends VerdictPart {
  readonly stale: boolean
  /** It is true, and a more exact one is on its way. */
  readonly interim?: boolean
}

/** Counting many solutions can take long, while a second one is found at once. */
export function lowerBoundOf({ count, glance }: Workbench['early']): Count | undefined {
  const glanced = count.pending.value && !glance.pending.value ? glance.answer.value?.result : undefined
  return glanced && glanced.found > 1 ? glanced : undefined
}

/** The verdict so far. A part stays, marked stale, until its own answer arrives. */
export function verdictOf({ compiled, early, gateRun }: Workbench): ShownPart[] {
  const { count, trace } = early
  const lowerBound = lowerBoundOf(early)
  const errors = compiled.value.problems.filter(isError).length
  const failure = count.failure.value ?? trace.failure.value ?? gateRun.failure.value
  const counted = lowerBound ?? count.answer.value?.result
  const traced = trace.answer.value?.result
  const parts: ShownPart[] = []
  const add = (more: VerdictPart[], stale: boolean): void =>
    void parts.push(...more.map((part) => ({ ...part, stale })))

  if (errors > 0)
    add([{ about: 'problems', tone: 'bad', text: message('verdict-problems', { count: errors }) }], false)
  else if (!compiled.value.candidate)
    add([{ about: 'problems', tone: 'warn', text: message('verdict-unfinished') }], false)
  if (failure) add([{ about: 'problems', tone: 'bad', text: message('verdict-failed') }], false)
  if (lowerBound) parts.push({ ...countVerdict(lowerBound), stale: false, interim: true })
  else if (counted) add([countVerdict(counted)], count.pending.value)
  // That deduction cannot finish goes without saying when there is no one solution to reach.
  if (traced && counted && ['unique', 'unknown'].includes(outcomeOf(counted))) {
    add(deductionVerdict(traced), trace.pending.value || count.pending.value)
  }
  if (gateRun.answer.value && errors === 0) add(gateVerdict(gateRun.answer.value), gateRun.pending.value)
  return parts
}

function gateVerdict(gateRun: GateRun): VerdictPart[] {
  if (gateRun.type === 'withheld')
    return [{ about: 'gates', tone: 'warn', text: message('verdict-unfinished') }]
  return [
    { about: 'gates', tone: 'good', text: message('verdict-ready') },
    { about: 'grade', tone: 'plain', text: message(`difficulty-${gateRun.proven.evidence.grade}`) },
  ]
}
