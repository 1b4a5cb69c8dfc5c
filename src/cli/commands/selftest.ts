import { availableParallelism } from 'node:os'
import type { Command } from 'commander'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import type { Kind } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import { callerFor } from '@/jobs/runner'
import { combineTrials, configurationsOf, type Configuration, type Trial } from '@/jobs/tasks/selftest'
import type { CommonTasks } from '@/jobs/tasks/common'
import { kinds } from '@/kinds'
import type { Shell } from '../kit/contract'
import { jobsFlag, oneOf, wholeNumber } from '../kit/flags'
import { drawTable } from '../kit/table'

interface SelftestFlags {
  readonly kind?: string
  readonly size?: string
  readonly difficulty?: Difficulty
  readonly samples?: number
  readonly seed?: string
  readonly jobs?: number
  readonly json?: boolean
}

interface Subject extends Configuration {
  readonly kind: Kind
}

interface Finding extends Subject {
  readonly trial: Trial
}

const MAX_SAMPLES = 1000

export function addSelftest(program: Command, shell: Shell): void {
  const { t } = shell
  const ids = kinds.map(({ id }) => id)
  program
    .command('selftest')
    .description(t('selftest-about'))
    .option('--kind <KIND>', t('selftest-kind', { kinds: ids.join(', ') }), oneOf('--kind', ids))
    .option('--size <S>', t('selftest-size'))
    .option('--difficulty <LEVEL>', t('cli-generate-difficulty'), oneOf('--difficulty', DIFFICULTIES))
    .option('--samples <N>', t('selftest-samples'), wholeNumber('--samples', 1, MAX_SAMPLES))
    .option('--seed <TEXT>', t('selftest-seed'))
    .option('--jobs <N>', t('cli-generate-jobs'), jobsFlag)
    .option('--json', t('selftest-json'))
    .action((flags: SelftestFlags) => selftest(shell, flags))
}

function subjectsOf({ kind: only, size, difficulty }: SelftestFlags): Subject[] {
  const sides = size?.trim().split(/\s*[x×]\s*/i) ?? []
  const wanted = (sides.length === 1 ? [...sides, ...sides] : sides).join('×')
  const subjects = kinds
    .filter(({ id }) => id === (only ?? id))
    .flatMap((kind) => configurationsOf(kind).map((configuration) => ({ kind, ...configuration })))
    .filter(
      (each) => each.level === (difficulty ?? each.level) && (size === undefined || each.size === wanted),
    )
  if (subjects.length === 0) throw new InputError(message('selftest-no-such-size', { size: size ?? '' }))
  return subjects
}

async function selftest(shell: Shell, flags: SelftestFlags): Promise<void> {
  const { samples = 1, seed = 'selftest', jobs = availableParallelism(), json = false } = flags
  const results = shell.inParallel(subjectsOf(flags), jobs, async (subject, runner): Promise<Finding> => {
    const call = callerFor<CommonTasks>(runner, subject.kind.id)
    const trials: Trial[] = []
    for (let index = 0; index < samples; index++) {
      trials.push(await call('selftest', { params: subject.params, seed, index }))
    }
    return { ...subject, trial: combineTrials(trials) }
  })
  const findings: Finding[] = []
  for await (const finding of results) {
    findings.push(finding)
    if (finding.trial.status === 'coming-soon') shell.setStatus(1)
    if (json) shell.print(JSON.stringify({ ...lineOf(finding, shell.t), samples, seed }))
  }
  if (!json) for (const kind of kinds) printKind(shell, kind, findings)
  const count = (status: Trial['status']): number =>
    findings.filter(({ trial }) => trial.status === status).length
  const tally = { available: count('available'), soon: count('coming-soon'), refused: count('refused') }
  if (json) shell.note(shell.t('selftest-summary', tally))
  else shell.print(shell.t('selftest-summary', tally))
}

function lineOf({ kind, size, level, trial }: Finding, t: Translate): object {
  const about = { kind: kind.id, size: size.replace('×', 'x'), level }
  if (trial.status !== 'available') return { ...about, ...trial, reason: t(trial.reason) }
  const { claims, ...rest } = trial
  return { ...about, ...rest, ...claims }
}

function printKind(shell: Shell, kind: Kind, all: readonly Finding[]): void {
  const { t } = shell
  const findings = all.filter((finding) => finding.kind === kind)
  if (findings.length === 0) return
  const levels = DIFFICULTIES.filter((level) => findings.some((finding) => finding.level === level))
  const notes: string[] = []
  const cell = ({ trial }: Finding): string => {
    const note = noteOn(trial, t)
    const status = t(`selftest-${trial.status}`)
    if (note === undefined) return status
    if (!notes.includes(note)) notes.push(note)
    return `${status} [${notes.indexOf(note) + 1}]`
  }
  const rows = [...new Set(findings.map(({ size }) => size))].map((size) => [
    size,
    ...findings.filter((finding) => finding.size === size).map(cell),
  ])
  shell.print(t(`${kind.id}-name`))
  shell.print(
    drawTable([[t('selftest-size-column'), ...levels.map((level) => t(`difficulty-${level}`))], ...rows]),
  )
  for (const [index, note] of notes.entries()) shell.print(`[${index + 1}] ${note}`)

  const claims = findings.flatMap(({ trial }) => (trial.status === 'available' ? [trial.claims] : []))
  const proved = {
    unique: claims.filter(({ oneSolution }) => oneSolution).length,
    deduced: claims.filter(({ noGuessing }) => noGuessing).length,
  }
  if (proved.unique > 0) shell.print(t('selftest-claims', { ...proved, available: claims.length }))
  shell.print('')
}

function noteOn(trial: Trial, t: Translate): string | undefined {
  switch (trial.status) {
    case 'available':
      return undefined
    case 'refused':
      return t(trial.reason)
    case 'coming-soon':
      return t('place', { place: message(`selftest-stage-${trial.failed}`), detail: trial.reason })
  }
}
