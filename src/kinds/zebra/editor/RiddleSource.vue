<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { t } from '@/studio/kit/i18n'
import SegmentedControl from '@/studio/kit/SegmentedControl.vue'
import StudioPane from '@/studio/kit/StudioPane.vue'
import CastForm from './CastForm.vue'
import ClueForms from './ClueForms.vue'
import ClueText from './ClueText.vue'
import { useRiddleBench } from './riddle-bench'

const VIEWS = ['text', 'clues', 'items'] as const

const { source, revealed } = useRiddleBench()
const view = ref<(typeof VIEWS)[number]>('text')
const options = computed(() => VIEWS.map((value) => ({ value, label: t(`zebra-view-${value}`) })))
watch(revealed, () => (view.value = 'text'))
</script>

<template>
  <StudioPane :title="t('zebra-source', { count: source.clues.length })">
    <template #actions
      ><SegmentedControl v-model="view" :label="t('zebra-view')" :options="options"
    /></template>
    <ClueText v-show="view === 'text'" />
    <ClueForms v-if="view === 'clues'" />
    <CastForm v-else-if="view === 'items'" />
  </StudioPane>
</template>
