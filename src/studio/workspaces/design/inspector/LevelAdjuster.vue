<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue'
import { ref, watch } from 'vue'
import type { Direction, Offer } from '@/core/kind/advisor'
import { DIFFICULTIES, type Difficulty } from '@/core/kind/difficulty'
import { message } from '@/core/messages'
import type { CommonTasks } from '@/jobs/tasks/common'
import { useAdvice } from '@/studio/workbench/advice'
import { t } from '@/studio/widgets/i18n'
import { useAnyWorkbench } from '../provide-workbench'
import OfferList from './OfferList.vue'

const DIRECTIONS = [
  { value: 'easier', icon: ArrowDown },
  { value: 'harder', icon: ArrowUp },
] as const

defineProps<{ grade: Difficulty }>()
const workbench = useAnyWorkbench()
const direction = ref<Direction>()
const target = ref<Difficulty>()
const unreached = ref<Difficulty>()

const offers = useAdvice<CommonTasks, Offer[]>(
  workbench,
  () => direction.value,
  (call, draft, signal) => call('adjustments', { draft, direction: direction.value ?? 'harder' }, signal),
)
const route = useAdvice<CommonTasks, Offer[]>(
  workbench,
  () => target.value,
  async (call, draft, signal): Promise<Offer[]> => {
    const offer = await call('reach', { draft, level: target.value ?? 'hard' }, signal)
    return offer ? [offer] : []
  },
)

function aimFor(level: Difficulty): void {
  direction.value = unreached.value = undefined
  target.value = level
}

// An edit of the user's own withdraws the wish.
watch(workbench.draft, () => (target.value = unreached.value = undefined), { flush: 'sync' })
watch([route.answer, route.pending], ([found, pending]) => {
  const level = target.value
  if (!level || !found || pending) return
  target.value = undefined
  const offer = found.at(0)
  if (!offer) {
    unreached.value = level
    return
  }
  workbench.edit(offer.draft)
  workbench.notify(
    message('reach-done', { level: message(`difficulty-${level}`), count: offer.changes.length }),
  )
})
</script>

<template>
  <div class="row">
    <button
      v-for="{ value, icon } in DIRECTIONS"
      :key="value"
      type="button"
      class="button grow"
      :aria-pressed="direction === value"
      @click="direction = direction === value ? undefined : value"
    >
      <component :is="icon" :size="14" aria-hidden="true" />{{ t(`adjust-${value}`) }}
    </button>
  </div>
  <div class="targets">
    <template v-for="level in DIFFICULTIES" :key="level">
      <button v-if="level !== grade" type="button" class="link" @click="aimFor(level)">
        {{ t(`reach-${level}`) }}
      </button>
    </template>
  </div>
  <p v-if="route.failure.value" class="callout tone-bad" role="alert">{{ t(route.failure.value) }}</p>
  <p v-else-if="target" class="muted">{{ t('offers-searching') }}</p>
  <p v-else-if="unreached" class="callout tone-warn" role="alert">
    {{ t('reach-none', { level: t(`difficulty-${unreached}`) }) }}
  </p>
  <OfferList
    v-if="direction"
    :label="t(`adjust-${direction}`)"
    :offers="offers"
    :empty="t(`adjust-${direction}-none`)"
  />
</template>

<style scoped>
.targets {
  display: flex;
  flex-wrap: wrap;
  gap: 2px;
  justify-content: space-between;
}
.targets .link {
  font-size: var(--text-tiny);
  letter-spacing: -0.02em;
}
</style>
