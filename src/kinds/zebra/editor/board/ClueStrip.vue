<script setup lang="ts">
import { Lock, LockOpen } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { setClueLock, setClueNote } from '../../notation/edits'
import type { ClueBadge } from '../source/clue-worth'
import { useRiddleBench } from '../riddle-bench'

const props = defineProps<{ badges: readonly (ClueBadge | undefined)[] }>()
const { source, selection, rewrite } = useRiddleBench()

const selected = computed(() => {
  if (selection.value?.type !== 'clue') return undefined
  const { index } = selection.value
  const written = source.value.clues.at(index)
  return written && { ...written, index, badge: props.badges[index] }
})

function edit(change: (text: string, index: number) => string): void {
  const index = selected.value?.index
  if (index !== undefined) rewrite((text) => change(text, index))
}
</script>

<template>
  <section class="strip row" :aria-label="t('zebra-strip')">
    <template v-if="selected">
      <p class="meaning grow">
        <strong>{{ t('zebra-strip-clue', { number: selected.index + 1 }) }}</strong>
        {{ selected.badge?.meaning }}
      </p>
      <TextField
        :key="selected.index"
        class="note"
        :kept-as="`zebra-note-${selected.index}`"
        :value="selected.note ?? ''"
        :placeholder="t('zebra-strip-note')"
        :aria-label="t('zebra-strip-note')"
        @commit="(note) => edit((text, index) => setClueNote(text, index, note))"
      />
      <IconButton
        :icon="selected.locked ? Lock : LockOpen"
        :label="t('zebra-strip-lock')"
        :aria-pressed="selected.locked"
        @click="edit((text, index) => setClueLock(text, index, !selected?.locked))"
      />
    </template>
    <p v-else class="meaning muted">{{ t('zebra-strip-legend') }}</p>
  </section>
</template>

<style scoped>
.strip {
  flex: none;
  min-height: var(--bar-height);
  padding: 0 var(--space-1) 0 var(--space-3);
  overflow: hidden;
  border-top: 1px solid var(--line);
}
.meaning {
  font-size: var(--text-tiny);
  line-height: 1.3;
}
.note {
  width: 26%;
  font-size: var(--text-small);
}
</style>
