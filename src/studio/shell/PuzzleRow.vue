<script setup lang="ts">
import { Copy } from '@lucide/vue'
import { computed } from 'vue'
import type { ProjectPuzzle } from '@/documents/project'
import { editorOf } from '../kind-editors'
import { useTimedFading } from '../widgets/fading'
import { t } from '../widgets/i18n'
import ToneIcon from '../widgets/ToneIcon.vue'
import { originalOf } from '../project/duplicates'
import { useProject } from '../project/store'
import { fallbackTitleOf, kindOf, statusOf } from '../project/puzzles'
import { useReadiness } from '../project/readiness'
import { STATUS_ICONS } from '../workspaces/design/versions/status-icons'

const props = defineProps<{ puzzle: ProjectPuzzle }>()
const { answer: gateRun, pending } = useReadiness(() => props.puzzle)
const fading = useTimedFading(() => pending.value)
const status = computed(() => statusOf(props.puzzle))
const title = computed(() => props.puzzle.title || t(fallbackTitleOf(props.puzzle)))
const repeats = computed(() => {
  const isReady = gateRun.value?.type === 'published' && !pending.value
  const original = isReady && originalOf(useProject().project, props.puzzle)
  return original ? t('batch-duplicate-of', { name: original.title || fallbackTitleOf(original) }) : undefined
})
</script>

<template>
  <button type="button" class="puzzle" :title="title">
    <span class="name truncate">{{ title }}</span>
    <span class="state muted" :class="{ stale: pending }" :style="fading">
      <template v-if="gateRun?.type === 'published'">
        <ToneIcon tone="good" :size="12" />{{ t(`difficulty-${gateRun.proven.evidence.grade}`) }}
      </template>
      <template v-else-if="gateRun"
        ><ToneIcon tone="warn" :size="12" />{{ t('verdict-unfinished') }}</template
      >
      <span v-if="status !== 'draft'" class="status" :title="t(`status-${status}`)"
        ><component :is="STATUS_ICONS[status]" :size="13" role="img" :aria-label="t(`status-${status}`)"
      /></span>
      <span v-if="repeats" class="status tone-warn" :title="repeats"
        ><Copy :size="13" role="img" :aria-label="repeats"
      /></span>
      <component :is="editorOf(kindOf(puzzle)).icon" class="kind" :size="12" aria-hidden="true" />
    </span>
  </button>
</template>

<style scoped>
.puzzle {
  display: grid;
  align-content: center;
  width: 100%;
  height: 100%;
  padding: 0 var(--space-2);
  border-radius: var(--radius);
}
.puzzle:hover {
  background: var(--hover);
}
.puzzle[aria-current='true'] {
  background: var(--raised);
  box-shadow:
    var(--shadow-small),
    inset 2px 0 var(--accent);
}
.name {
  font-weight: 500;
}
.state {
  display: flex;
  gap: var(--space-1);
  align-items: center;
  height: 17px;
}
.status {
  display: flex;
  color: var(--tone, var(--accent));
}
.kind {
  margin-left: auto;
}
</style>
