<script setup lang="ts">
import { Save } from '@lucide/vue'
import { ref } from 'vue'
import { differs, withTodaysAnswers, type GameAudit } from '@/core/play/audit'
import { message } from '@/core/messages'
import { REPORT_FORMAT, REPORT_VERSION, type Report } from '@/core/play/saved-game'
import { writePlayed, type Played } from '@/documents/played/save'
import { version } from '../../../../package.json'
import { bridge } from '../../bridge'
import { t } from '../../widgets/i18n'
import ModalDialog from '../../widgets/ModalDialog.vue'
import { useNotices } from '../../shell/notices'

const props = defineProps<{ played: Played; audit?: GameAudit }>()
const { notify, settle } = useNotices()
const asking = ref(false)

/** A save becomes a report, so that the case has an outcome to hold to. */
function asReport({ outcome, solution }: GameAudit): Report {
  const { stored, play } = props.played
  if ('outcome' in stored) return stored
  const header = { format: REPORT_FORMAT, formatVersion: REPORT_VERSION, appVersion: version } as const
  return { ...stored, ...header, comment: '', outcome, solution: play.solve ? undefined : solution }
}

async function save(expecting: 'recorded' | 'today'): Promise<void> {
  asking.value = false
  if (!props.audit) return
  const report = asReport(props.audit)
  const text = writePlayed(expecting === 'today' ? withTodaysAnswers(report, props.audit) : report)
  const file = settle(await bridge.saveFile({ type: 'report', text, suggestedName: t('qa-case-name') }))
  if (file) notify(message('qa-case-saved', { file: file.name }))
}
</script>

<template>
  <button
    type="button"
    class="button"
    :disabled="!audit"
    @click="audit && differs(audit) ? (asking = true) : save('recorded')"
  >
    <Save :size="15" aria-hidden="true" />{{ t('qa-save-case') }}
  </button>
  <ModalDialog v-if="asking" :title="t('qa-case-which')" @close="asking = false">
    <p>{{ t('qa-case-which-detail') }}</p>
    <template #actions>
      <button type="button" class="button" @click="asking = false">{{ t('cancel') }}</button>
      <button type="button" class="button" @click="save('recorded')">{{ t('qa-case-recorded') }}</button>
      <button type="button" class="button primary" @click="save('today')">{{ t('qa-case-today') }}</button>
    </template>
  </ModalDialog>
</template>
