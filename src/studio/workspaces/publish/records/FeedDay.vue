<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { computed } from 'vue'
import type { Day } from '@/documents/feed'
import type { FeedPreview } from '@/publish/feed/preview'
import { levelWanted, type Revision } from '@/publish/feed/schedule'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { dayName } from './dates'

const props = defineProps<{
  day: Day
  feed: FeedPreview
  revised: boolean
}>()
const emit = defineEmits<{ revise: [revision: Revision]; takeBack: [] }>()

const detail = computed(() => {
  const { day, feed } = props
  if ('withdrawn' in day) return t('data-feed-withdrawn')
  const wanted = levelWanted(feed.schedule, day.date)
  const level = t(`difficulty-${day.level}`)
  const title = feed.titles.get(day.id)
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
      :disabled="!feed.hasSpare"
      :title="feed.hasSpare ? undefined : t('feed-no-spare', { date: day.date })"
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
