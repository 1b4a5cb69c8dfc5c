<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import { intendedGrid } from '../../rules/draft'
import { adoptSolution } from '../../rules/edits'
import BoardText from './BoardText.vue'
import CellForm from '../board/CellForm.vue'
import { useMathBench } from '../math-bench'
import RulesForm from './RulesForm.vue'

const bench = useMathBench()
const { draft, onlySolution } = bench

/** The one solution, when it is not what lies under the holes. */
const unadopted = computed(() =>
  onlySolution.value?.join() === intendedGrid(draft.value).join() ? undefined : onlySolution.value,
)
</script>

<template>
  <StudioPane :title="t('math-source')">
    <div class="source pane-column">
      <RulesForm class="part" />
      <CellForm class="part" />
      <BoardText class="text" />
      <div v-if="unadopted" class="adopt callout tone-plain">
        {{ t('math-adopt-why') }}
        <button type="button" class="link" @click="bench.edit(adoptSolution(draft, unadopted))">
          {{ t('math-adopt') }}
        </button>
      </div>
    </div>
  </StudioPane>
</template>

<style scoped>
.source {
  overflow: hidden auto;
}
.part {
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
}
.text {
  flex: 1;
  min-height: 120px;
}
.adopt {
  margin: var(--space-2);
}
</style>
