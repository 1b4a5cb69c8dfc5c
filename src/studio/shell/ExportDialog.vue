<script setup lang="ts">
import { computed, onUnmounted, ref, shallowRef } from 'vue'
import { message, reasonOf } from '@/core/message'
import { writeBundle } from '@/documents/bundle'
import type { ProjectPuzzle } from '@/documents/project'
import { kinds } from '@/kinds'
import { bridge } from '../bridge'
import { useExchange } from '../exchange/exchange-store'
import { t } from '../kit/i18n'
import ModalDialog from '../kit/ModalDialog.vue'
import ToneIcon from '../kit/ToneIcon.vue'
import { useFiles } from '../state/files'
import { useNotices } from '../state/notices'
import { useProject } from '../state/project'
import { fallbackTitleOf } from '../state/puzzles'
import { sift, type Sifted } from '../state/readiness'

/** Every withheld puzzle is listed. The ready ones need no more than a sample. */
const READY_LISTED = 50

const emit = defineEmits<{ close: [] }>()
const { puzzles, imprint } = useProject().project
const notices = useNotices()
const exchange = useExchange()
const examined = ref(0)
const outcome = shallowRef<Sifted>()
const readyCount = computed(() => outcome.value?.ready.length ?? 0)

async function write(): Promise<void> {
  const entries = outcome.value?.ready.map(({ entry }) => entry) ?? []
  try {
    const request = {
      type: 'bundle',
      text: writeBundle(kinds, entries, imprint),
      suggestedName: `${useFiles().name}.bundle`,
    } as const
    const saved = await bridge.saveFile(request)
    if (saved.type === 'cancelled') return
    const file = notices.settle(saved)
    if (file) notices.notify(message('export-done', { count: entries.length, file: file.name }))
  } catch (error) {
    notices.notify(reasonOf(error), 'bad')
  }
  emit('close')
}

const titleOf = (puzzle: ProjectPuzzle): string => puzzle.title || t(fallbackTitleOf(puzzle))
const work = new AbortController()
void sift(puzzles, work.signal, () => examined.value++).then((sifted) => (outcome.value = sifted))
onUnmounted(() => work.abort())

function exportOne(): void {
  emit('close')
  exchange.exporting = useProject().selected
}
</script>

<template>
  <ModalDialog :title="t('export-title')" @close="emit('close')">
    <template v-if="outcome">
      <p>{{ t('export-summary', { ready: readyCount, withheld: outcome.withheld.length }) }}</p>
      <ul tabindex="0" :aria-label="t('puzzles')">
        <li v-for="{ puzzle, reason } in outcome.withheld" :key="puzzle.id">
          <ToneIcon tone="bad" :size="16" />
          <span class="truncate">{{ titleOf(puzzle) }}</span>
          <span class="badge tone-bad">{{ t('export-withheld') }}</span>
          <span class="reason muted">{{ t(reason) }}</span>
        </li>
        <li v-for="{ puzzle, entry } in outcome.ready.slice(0, READY_LISTED)" :key="puzzle.id">
          <ToneIcon tone="good" :size="16" />
          <span class="truncate">{{ titleOf(puzzle) }}</span>
          <span class="badge tone-plain">{{ t(`difficulty-${entry.evidence.grade}`) }}</span>
        </li>
        <li v-if="readyCount > READY_LISTED">
          <span class="reason muted">{{ t('export-more', { count: readyCount - READY_LISTED }) }}</span>
        </li>
      </ul>
    </template>
    <label v-else class="field">
      <span>{{ t('export-checking') }}</span>
      <progress :value="examined" :max="puzzles.length" />
    </label>
    <template #actions>
      <button v-if="exchange.canExport" type="button" class="button other" @click="exportOne">
        {{ t('exchange-instead') }}
      </button>
      <button type="button" class="button" @click="emit('close')">{{ t('cancel') }}</button>
      <button type="button" class="button primary" :disabled="readyCount === 0" @click="write">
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
