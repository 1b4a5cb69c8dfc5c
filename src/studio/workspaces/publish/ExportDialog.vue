<script setup lang="ts">
import { computed } from 'vue'
import { useExchange } from '../../project/exchange/exchange-store'
import { t } from '../../widgets/i18n'
import ModalDialog from '../../widgets/ModalDialog.vue'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { useFiles } from '../../project/files'
import { useProject } from '../../project/store'
import { exportBundle, useExport } from './exporting'
import { nameInProject, sourceOf, useProof } from './proving'
import { requestFor } from './publishing'

// A short way to the Publish workspace's bundle.
const emit = defineEmits<{ close: [] }>()
const { puzzles, imprint } = useProject().project
const exchange = useExchange()
const source = sourceOf(puzzles)
const { answer, failure, progress } = useProof(() => source)
const tally = computed(() => answer.value?.records)
const readyCount = computed(() => tally.value?.count ?? 0)

const { isRunning, toggle } = useExport('dialog', async (job) => {
  const { name, bundlePath } = useFiles()
  const replaces = tally.value?.withheld.length === 0 ? bundlePath : undefined
  if (await exportBundle(requestFor(source, imprint), 'inside', { name, replaces }, job)) emit('close')
})

function exportOne(): void {
  emit('close')
  exchange.exporting = useProject().selected
}
</script>

<template>
  <ModalDialog :title="t('export-title')" @close="emit('close')">
    <template v-if="tally">
      <p>{{ t('export-summary', { ready: readyCount, withheld: tally.withheld.length }) }}</p>
      <ul tabindex="0" :aria-label="t('puzzles')">
        <li v-for="{ id, failures } in tally.withheld" :key="id">
          <ToneIcon tone="bad" :size="16" />
          <span class="truncate">{{ nameInProject(id) }}</span>
          <span class="badge tone-bad">{{ t('export-withheld') }}</span>
          <span class="reason muted">{{ failures.map(({ reason }) => t(reason)).join(' ') }}</span>
        </li>
        <li v-for="{ id, level } in tally.first" :key="id">
          <ToneIcon tone="good" :size="16" />
          <span class="truncate">{{ nameInProject(id) }}</span>
          <span class="badge tone-plain">{{ t(`difficulty-${level}`) }}</span>
        </li>
        <li v-if="readyCount > tally.first.length">
          <span class="reason muted">{{ t('export-more', { count: readyCount - tally.first.length }) }}</span>
        </li>
      </ul>
    </template>
    <p v-else-if="failure" class="callout tone-bad">{{ t(failure) }}</p>
    <label v-else class="field">
      <span>{{ t('export-checking') }}</span>
      <progress :value="progress?.done ?? 0" :max="puzzles.length" />
    </label>
    <template #actions>
      <button v-if="exchange.canExport" type="button" class="button other" @click="exportOne">
        {{ t('exchange-instead') }}
      </button>
      <button type="button" class="button" @click="emit('close')">{{ t('cancel') }}</button>
      <button type="button" class="button primary" :disabled="readyCount === 0 || isRunning" @click="toggle">
        {{ t('export-confirm', { count: readyCount }) }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
ul {
  overflow: auto;
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
li {
  display: grid;
  grid-template-columns: 16px 1fr auto;
  column-gap: var(--space-2);
  align-items: center;
  padding: var(--space-2) var(--space-3);
}
li + li {
  border-top: 1px solid var(--line);
}
.reason {
  grid-column: 2 / -1;
}
progress {
  width: 100%;
}
.other {
  margin-right: auto;
}
</style>
