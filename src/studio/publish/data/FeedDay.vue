<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { BundleEntry } from '@/documents/bundle'
import { levelWanted, sparesOf, type Day, type Revision, type Schedule } from '@/documents/feed/schedule'
import { t } from '../../kit/i18n'
import IconButton from '../../kit/IconButton.vue'
import { dayName } from './dates'

const props = defineProps<{
  day: Day
  schedule: Schedule
  entries: readonly BundleEntry[]
  revised: boolean
}>()
const emit = defineEmits<{ revise: [revision: Revision]; takeBack: [] }>()
const hasSpare = computed(() => sparesOf(props.schedule, props.entries).length > 0)

const detail = computed(() => {
  const { day, schedule, entries } = props
  if ('withdrawn' in day) return t('data-feed-withdrawn')
  const wanted = levelWanted(schedule, day.date)
  const level = t(`difficulty-${day.level}`)
  const title = entries.find(({ id }) => id === day.id)?.title
  const standing =
    wanted === day.level ? level : t('data-feed-instead', { level, wanted: t(`difficulty-${wanted}`) })
  return [standing, title ?? day.id].join(' · ')
})
</script>

<template>
  <section class="row" :aria-label="t('data-feed-day')">
    <div class="grow">
      <h3 class="section-title">{{ dayName(day.date) }}</h3>
      <p class="muted truncate">{{ detail }}</p>
    </div>
    <IconButton v-if="revised" :icon="Undo2" :label="t('data-feed-take-back')" @click="emit('takeBack')" />
    <button
      type="button"
      class="button"
      :disabled="'withdrawn' in day"
      @click="emit('revise', { type: 'withdraw', date: day.date })"
    >
      {{ t('data-feed-withdraw') }}
    </button>
    <button
      type="button"
      class="button"
      :disabled="!hasSpare"
      :title="hasSpare ? undefined : t('feed-no-spare', { date: day.date })"
      @click="emit('revise', { type: 'replace', date: day.date })"
    >
      {{ t('data-feed-replace') }}
    </button>
  </section>
</template>

<style scoped>
section {
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
  background: var(--surface);
}
</style>
