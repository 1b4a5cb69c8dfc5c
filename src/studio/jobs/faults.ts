import { defineStore } from 'pinia'
import { message } from '@/core/messages'
import { writeEngineReport, type EngineReport } from '@/jobs/engine-report'
import type { TaskRequest } from '@/jobs/protocol'
import type { RunnerFault } from '@/jobs/watched-runner'
import { version } from '../../../package.json'
import { bridge } from '../bridge'
import { t } from '../widgets/i18n'
import { useNotices } from '../shell/notices'

/** Tells the user of requests that no runner survived, and offers to save them as a bug report. */
export const useRunnerFaults = defineStore('engine-faults', () => {
  const { notify, settle } = useNotices()
  /** The requests that fell with one runner arrive one by one, and share a report. */
  let gathering: TaskRequest[] | undefined

  async function save(report: EngineReport): Promise<boolean> {
    const text = writeEngineReport(report)
    const file = settle(await bridge.saveFile({ type: 'json', text, suggestedName: t('engine-report-name') }))
    if (file) notify(message('engine-report-saved', { name: file.name }))
    return file !== undefined
  }

  function tell(
    request: TaskRequest,
    fault: RunnerFault,
    attachments: readonly EngineReport['attachments'][number][],
  ): void {
    if (gathering) return void gathering.push(request)
    const report = {
      appVersion: version,
      fault,
      requests: (gathering = [request]),
      attachments: [...attachments],
    }
    setTimeout(() => (gathering = undefined))
    notify(message('engine-gave-up', { fault }), 'bad', {
      label: 'engine-report-save',
      run: () => save(report),
    })
  }

  return { tell }
})
