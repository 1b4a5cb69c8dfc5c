import { reasonOf, type Message } from '@/core/messages'
import type { EngineReport } from '@/jobs/engine-report'
import type { TaskRequest } from '@/jobs/protocol'
import { PATIENCE } from '@/jobs/supervisor'
import { RunnerLost, WatchedRunner, type RunnerFault } from '@/jobs/watched-runner'
import { dialThread } from '@/node/workers'
import type { Shell } from '../kit/contract'
import { workerScript } from '../pool'

type Result =
  | { readonly outcome: 'answered'; readonly output: unknown }
  | { readonly outcome: 'refused'; readonly reason: Message }
  | { readonly outcome: RunnerFault }

/** Puts each request to a runner of its own, in a thread that can be ended if it hangs again. */
export async function replayEngineReport(
  shell: Shell,
  file: string,
  report: EngineReport,
  json: boolean,
): Promise<void> {
  const { t } = shell
  const { fault, appVersion } = report
  const results = []
  for (const request of report.requests) {
    const result = await run(request, report)
    if (result.outcome !== 'answered') shell.setStatus(1)
    const reason = result.outcome === 'refused' ? t(result.reason) : undefined
    results.push({ kind: request.kind, task: request.task, ...result, reason })
  }
  if (json) {
    shell.print(JSON.stringify({ file, appVersion, fault, results }))
    return
  }
  shell.print(`${file}: ${t('replay-engine-recorded', { fault, appVersion })}`)
  for (const { kind, task, outcome, reason = '' } of results) {
    shell.print(`  ${kind}/${task}: ${t('replay-engine-today', { outcome, reason })}`)
  }
}

async function run(request: TaskRequest, { attachments }: EngineReport): Promise<Result> {
  const runner = new WatchedRunner((receive, died) => dialThread(workerScript(), receive, died, request.kind))
  try {
    const output = await runner.request(request, { attachments, patience: PATIENCE.second })
    // A PDF's bytes would swamp the result.
    return { outcome: 'answered', output: output instanceof Uint8Array ? { bytes: output.length } : output }
  } catch (error) {
    return error instanceof RunnerLost
      ? { outcome: error.fault }
      : { outcome: 'refused', reason: reasonOf(error) }
  } finally {
    runner.end('stopped')
  }
}
