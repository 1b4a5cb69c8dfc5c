<script setup lang="ts">
import { computed } from 'vue'
import { kinds } from '@/kinds'
import { t } from '@/studio/widgets/i18n'
import KindCharts from './KindCharts.vue'
import { useReview } from '../table/review'

// Each kind has a scale of its own, so each has its own charts.
const review = useReview()
const groups = computed(() =>
  kinds
    .map(({ id }) => ({ kind: id, rows: review.matching.filter(({ kind }) => kind === id) }))
    .filter(({ rows }) => rows.length > 0),
)
</script>

<template>
  <div class="scroll stack">
    <KindCharts v-for="{ kind, rows } in groups" :key="kind" :kind="kind" :rows="rows" />
    <p v-if="groups.length === 0" class="muted">{{ t('batch-nothing-shown') }}</p>
  </div>
</template>
