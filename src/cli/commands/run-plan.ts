import { availableParallelism, constants } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { hashText } from '@/core/hash'
import { InputError, message, reasonOf } from '@/core/messages'
import { isShort, madeFor, rejectionsByStage } from '@/documents/batch-report'
import { readPlan } from '@/documents/plan'
import type { Attachment } from '@/documents/project'
import { describeQuota, quotasOf, type Quota } from '@/batch/quotas'
import { progressText } from '@/batch/protocol'
import { kinds } from '@/kinds'
import { Controls } from '@/batch/controls'
import { isOtherRun } from '@/batch/node/journal'
import { runBatch, type BatchEnd, type BatchJob } from '@/batch/node/run'
import { naming } from '@/node/files'
import { environmentLocale } from '@/node/locale'
import type { Shell } from '../kit/contract'
import { startWorker } from '../pool'
import { Progress } from '../progress'

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const

export interface BatchFlags {
  readonly output?: string
  readonly jobs?: number
  readonly against?: string[]
  readonly fallback?: string
  readonly attach?: string[]
  readonly restart?: boolean
}

export async function runPlan(shell: Shell, file: string, flags: BatchFlags): Promise<void> {
  const {
    output,
    against = [],
    fallback,
    attach = [],
    restart = false,
    jobs = availableParallelism(),
  } = flags
  if (!output || output === '-') throw new InputError(message('cli-batch-needs-output'))
  const attachments: Attachment[] = []
  for (const path of attach) {
    const text = await shell.readTable(path)
    attachments.push({ name: basename(path), text, hash: hashText(text) })
  }
  const text = await shell.readText(file)
  const { plan, quotas } = await naming(file, () => {
    const read = readPlan(kinds, text)
    return Promise.resolve({ plan: read, quotas: quotasOf(kinds, read, attachments) })
  })
  const sources = [file, ...attach]
  const job = { plan, quotas, attachments, output, against, fallback, sources, restart, jobs }
  const end = await watch(shell, { ...job, startRunner: startWorker })
  if (plan.seed === undefined) shell.note(shell.t('cli-batch-seed', { seed: end.report.seed ?? '' }))
  if (end.finished) summarise(shell, quotas, end)
  else shell.note(shell.t('cli-batch-stopped', { count: totalMade(end) }))
}

/** Runs with a progress bar. The first Ctrl+C stops in good order, and a second one at once. */
async function watch(shell: Shell, job: BatchJob): Promise<BatchEnd> {
  const { t } = shell
  const bar = new Progress(0, t)
  const controls = new Controls()
  let stoppedBy: NodeJS.Signals | undefined
  const stop = (signal: NodeJS.Signals): void => {
    controls.set('cancelled')
    stoppedBy = signal
  }
  for (const signal of STOP_SIGNALS) process.once(signal, stop)
  try {
    const end = await runBatch(
      job,
      {
        progress: (progress) => bar.show(progress.done, progress.total, t(progressText(progress))),
        resumed: (count) => shell.note(t('cli-batch-resumed', { count })),
        warn: (warning) => shell.note(t(warning)),
      },
      controls,
    )
    if (stoppedBy && !end.finished) process.exitCode = 128 + constants.signals[stoppedBy]
    return end
  } catch (error) {
    const detail = reasonOf(error)
    throw isOtherRun(detail) ? new InputError(message('cli-batch-use-restart', { detail })) : error
  } finally {
    bar.hide()
    for (const signal of STOP_SIGNALS) process.off(signal, stop)
  }
}

function totalMade({ report }: BatchEnd): number {
  return report.quotas.reduce((sum, quota) => sum + madeFor(quota), 0)
}

function summarise(shell: Shell, quotas: readonly Quota[], end: BatchEnd): void {
  const { t } = shell
  const { report, output } = end
  report.quotas.forEach((quota, index) => {
    const { line, wanted, fromFallback, unverified, reason } = quota
    if (!reason) return
    const setting = describeQuota(quotas[index].kind, quotas[index].params)
    const lines = [
      t('cli-batch-short', { line: String(line), setting, made: madeFor(quota), wanted }),
      reason[environmentLocale()],
      ...(fromFallback > 0 ? [t('batch-from-fallback', { count: fromFallback })] : []),
      ...(unverified.length > 0
        ? [t('batch-unverified', { count: unverified.length, id: unverified[0] })]
        : []),
    ]
    shell.note(lines.join('\n  '))
  })
  if (report.quotas.some(isShort)) shell.setStatus(1)

  for (const { file, puzzles } of report.volumes) {
    shell.note(t('cli-batch-wrote', { file: join(dirname(output.path), file), count: puzzles }))
  }
  if (totalMade(end) === 0) shell.note(t('batch-made-nothing'))
  const stages = rejectionsByStage(report.quotas).map(([stage, count]) => `${t(`stage-${stage}`)} ${count}`)
  if (stages.length > 0) shell.note(t('cli-rejections', { stages: stages.join(', ') }))
  shell.note(t('cli-batch-report', { file: output.report }))
}
