import { defineStore } from 'pinia'
import { message } from '@/core/message'
import { writeEngineReport, type EngineReport } from '@/host/engine-report'
import type { TaskRequest } from '@/host/protocol'
import type { EngineFault } from '@/host/watched-engine'
import { version } from '../../../package.json'
import { bridge } from '../bridge'
import { t } from '../kit/i18n'
import { useNotices } from './notices'

/** Tells the user of requests that no engine survived, and offers to save them as a bug report. */
export const useEngineFaults = defineStore('engine-faults', () => {
  const { notify, settle } = useNotices()
  /** The requests that fell with one engine arrive one by one, and share a report. */
  let gathering: TaskRequest[] | undefined

  async function save(report: EngineReport): Promise<boolean> {
    const text = writeEngineReport(report)
    const file = settle(await bridge.saveFile({ type: 'json', text, suggestedName: t('engine-report-name') }))
    if (file) notify(message('engine-report-saved', { name: file.name }))
    return file !== undefined
  }

  function tell(
    request: TaskRequest,
    fault: EngineFault,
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
