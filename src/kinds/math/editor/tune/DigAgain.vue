<script setup lang="ts">
import { LockOpen, Shovel } from '@lucide/vue'
import { computed, onUnmounted, shallowRef, watch } from 'vue'
import { cellsOf } from '@/core/grid/cells'
import { message, reasonOf } from '@/core/messages'
import { callerFor } from '@/jobs/runner'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import type { Redug } from '../../engine/dig-again'
import type { MathTasks } from '../../engine/tasks'
import { holdsNumber, puzzleOf } from '../../rules/draft'
import { setLocked } from '../../rules/edits'
import { useMathBench } from '../math-bench'

const bench = useMathBench()
const { draft, params } = bench
const call = callerFor<MathTasks>(bench.backgroundRunner, bench.kind)
const job = shallowRef<AbortController>()
const locked = computed(() => cellsOf(draft.value.cells, (cell) => holdsNumber(cell) && cell.locked === true))
const level = computed(() => t(`difficulty-${params.value.difficulty}`))

function cancel(): void {
  job.value?.abort()
  job.value = undefined
}

async function digAgain(): Promise<void> {
  cancel()
  const { signal } = (job.value = new AbortController())
  const input = { draft: draft.value, params: params.value, seed: crypto.randomUUID() }
  const result = await call('digAgain', input, signal).catch((error: unknown): Redug => ({
    type: 'refused',
    reason: reasonOf(error),
  }))
  if (signal.aborted) return
  job.value = undefined
  if (result.type === 'refused') bench.notify(result.reason, 'bad')
  else if (puzzleOf(result.draft).grid.join() === bench.puzzle.value.grid.join()) {
    bench.notify(message('math-dig-again-same'))
  } else bench.edit(result.draft)
}

function unlockAll(): void {
  bench.edit(locked.value.reduce((edited, cell) => setLocked(edited, cell, false), draft.value))
}

// The holes that were being dug were for the board as it was.
watch([draft, params], cancel, { flush: 'sync' })
onUnmounted(cancel)
</script>

<template>
  <span class="locked muted grow truncate">
    {{ locked.length > 0 ? t('math-locked-count', { count: locked.length }) : '' }}
  </span>
  <IconButton v-if="locked.length > 0" :icon="LockOpen" :label="t('math-unlock-all')" @click="unlockAll" />
  <button type="button" class="button" :title="t('math-dig-again-help')" @click="job ? cancel() : digAgain()">
    <Shovel :size="14" aria-hidden="true" />{{
      job ? t('math-dig-again-stop') : t('math-dig-again', { level })
    }}
  </button>
</template>

<style scoped>
.locked {
  text-align: right;
}
.button {
  font-size: var(--text-small);
}
</style>
