<script setup lang="ts">
import { ClipboardPaste } from '@lucide/vue'
import { computed, watch } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { keptChoice, keptFlag, keptText } from '@/studio/widgets/kept'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import CastForm from '../forms/CastForm.vue'
import { useClueBadges } from './clue-worth'
import ClueForms from '../forms/ClueForms.vue'
import ClueStrip from '../board/ClueStrip.vue'
import ClueText from './ClueText.vue'
import PasteDialog from '../paste/PasteDialog.vue'
import { useRiddleBench } from '../riddle-bench'
import AmbiguityCheck from '../inspector/AmbiguityCheck.vue'

const VIEWS = ['text', 'clues', 'items'] as const

const bench = useRiddleBench()
const { source, revealed } = bench
const badges = useClueBadges(bench)
const clueCount = computed(() => source.value.clues.length)
const view = keptChoice('zebra-view', VIEWS)
const options = computed(() => VIEWS.map((value) => ({ value, label: t(`zebra-view-${value}`) })))
watch(revealed, () => (view.value = 'text'))

const pasting = keptFlag('zebra-pasting')
/** Closing the dialog keeps what was pasted. */
const pastedText = keptText('zebra-pasted')

function finishPasting(): void {
  pasting.value = false
  pastedText.value = ''
}
</script>

<template>
  <StudioPane :title="t('zebra-source', { count: clueCount })">
    <template #actions>
      <button type="button" class="button compactable" :title="t('zebra-paste')" @click="pasting = true">
        <ClipboardPaste :size="15" aria-hidden="true" />{{ t('zebra-paste') }}
      </button>
      <SegmentedControl v-model="view" :label="t('zebra-view')" :options="options" />
    </template>
    <div class="source">
      <div class="view">
        <ClueText v-show="view === 'text'" :badges="badges" />
        <ClueForms v-if="view === 'clues'" :badges="badges" />
        <CastForm v-else-if="view === 'items'" />
      </div>
      <AmbiguityCheck v-if="view !== 'items'" />
      <ClueStrip v-if="view !== 'items'" :badges="badges" />
    </div>
    <PasteDialog v-if="pasting" v-model="pastedText" @close="pasting = false" @pasted="finishPasting" />
  </StudioPane>
</template>

<style scoped>
.source {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.view {
  position: relative;
  flex: 1;
}
</style>
