import { defineStore } from 'pinia'
import { computed, watch } from 'vue'
import { z } from 'zod'
import { message } from '@/core/messages'
import { writeProject, type Attachment } from '@/documents/project'
import type { Backup, Recovered } from '@/bridge/requests'
import { kinds } from '@/kinds'
import { bridge } from '../bridge'
import { useHalfTyping } from '../widgets/half-typed'
import { hasUnfinishedWork, kept, keptJson } from '../widgets/kept'
import { useFiles } from './files'
import { useNotices } from '../shell/notices'
import { useProject } from './store'

/** From the first change to its backup. Further changes do not put that off, so steady typing is kept too. */
const DELAY_MS = 400

/** Keeps the main process's copy of the work less than a second old, and puts a recovered copy back. */
export const useBackup = defineStore('backup', () => {
  const store = useProject()
  const files = useFiles()
  const { notify } = useNotices()
  const halfTyping = useHalfTyping()
  const selectedId = kept('selected-puzzle', z.string().optional(), undefined)
  let sent: readonly Attachment[] = []
  let changes = 0
  let running = false
  let failing = false

  function backup(): Backup {
    const { attachments } = store.project
    return {
      project: writeProject(kinds, {
        ...store.project,
        attachments: attachments.map((each) => ({ ...each, text: '' })),
      }),
      attachments: attachments.map((attachment) =>
        sent.includes(attachment) ? { ...attachment, text: undefined } : attachment,
      ),
      source: files.source,
      unsaved: files.unsaved,
      kept: keptJson(),
    }
  }

  async function keepUp(): Promise<void> {
    changes++
    if (running) return
    running = true
    try {
      while (changes > 0) {
        await new Promise((resolve) => setTimeout(resolve, DELAY_MS))
        changes = 0
        const { attachments } = store.project
        const outcome = await bridge.keepBackup(backup())
        sent = attachments
        if (outcome.type === 'failed' && !failing)
          notify(message('backup-failed', { detail: outcome.reason }), 'bad')
        failing = outcome.type === 'failed'
      }
    } finally {
      running = false
    }
  }

  /** Before the window is drawn. */
  function restore(recovered: Recovered): void {
    files.resume(recovered)
    sent = recovered.project.attachments
    if (selectedId.value !== undefined) store.select(selectedId.value)
  }

  /** After it is drawn, since half-typed text needs its field. */
  async function start(): Promise<void> {
    watch(
      () => store.selected?.id,
      (id) => (selectedId.value = id),
      { immediate: true },
    )
    watch([() => store.project, () => files.source, () => files.unsaved, keptJson], keepUp)
    if (store.selected) void keepUp()
    if (atStake.value) notify(message('work-recovered'))
    const stranded = await halfTyping.stranded()
    if (stranded) notify(message('typing-recovered', { label: stranded.label, text: stranded.text }), 'bad')
  }

  /** Closing now would lose something. */
  const atStake = computed(() => files.unsaved || halfTyping.isUnderWay.value || hasUnfinishedWork())

  return { atStake, restore, start }
})
