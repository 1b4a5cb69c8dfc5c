<script setup lang="ts">
import { BookOpen, Pause, Play, Square, StepForward } from '@lucide/vue'
import { computed, type Component } from 'vue'
import { t } from '../../widgets/i18n'
import { useBatch } from './batch-store'
import { usePlanning } from './plan/planning'

interface Action {
  readonly label: string
  readonly icon: Component
  readonly act: () => unknown
  readonly disabled?: boolean
}

const batch = useBatch()
const planning = usePlanning()

// There are always two buttons, so that the focus stays put as the run moves on.
const actions = computed((): [Action, Action] => {
  const { state, subject, rows } = batch
  if (state.type === 'running') {
    const [label, icon] = state.isPaused ? ['batch-resume', StepForward] : ['batch-pause', Pause]
    return [
      { label, icon, act: () => batch.pause(!state.isPaused) },
      { label: 'batch-cancel', icon: Square, act: batch.cancel },
    ]
  }
  const cannotRun = batch.isBusy || planning.fault !== undefined || planning.plan.lines.length === 0
  const run = { label: 'batch-run', icon: Play, act: batch.run, disabled: cannotRun }
  const hasStopped = state.type === 'cancelled' || (state.type === 'failed' && !state.mayRestart)
  if (hasStopped && subject?.order.type === 'run') {
    return [run, { label: 'batch-resume', icon: StepForward, act: batch.resume }]
  }
  const disabled = state.type !== 'finished' || rows.length === 0
  return [run, { label: 'batch-publish', icon: BookOpen, act: batch.publish, disabled }]
})
const primary = computed(() => (batch.isBusy ? -1 : actions.value.findLastIndex(({ disabled }) => !disabled)))
</script>

<template>
  <button
    v-for="({ label, icon, act, disabled }, index) in actions"
    :key="index"
    type="button"
    class="button compactable"
    :class="{ primary: index === primary }"
    :title="t(label)"
    :disabled="disabled"
    @click="act()"
  >
    <component :is="icon" :size="15" aria-hidden="true" />{{ t(label) }}
  </button>
</template>
