<script setup lang="ts">
import {
  Circle,
  Eraser,
  Flame,
  Keyboard,
  Lock,
  RefreshCw,
  Square,
  TextCursorInput,
  WandSparkles,
} from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@/studio/widgets/i18n'
import { keptFlag } from '@/studio/widgets/kept'
import IconButton from '@/studio/widgets/IconButton.vue'
import { linearBoard } from '@/studio/workbench/linear-board'
import LinearToggle from '@/studio/widgets/LinearToggle.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import { clearCells } from '../../rules/edits'
import { BLOCK } from '../../rules/model'
import { rulesOf } from '../../rules/checks/styles'
import AnswerList from './AnswerList.vue'
import { useCrosswordBench, WORDS_TAB } from '../crossword-bench'
import EditableGrid from './EditableGrid.vue'
import { gridActions } from './grid-actions'
import KeysDialog from './KeysDialog.vue'
import { symmetryOptions } from '../options'
import { emptyCells } from '../fill/refill'

const bench = useCrosswordBench()
const { draft, entries, region, filling } = bench
const { running } = filling
const { locked, lock, circle } = gridActions(bench)
const placingBlocks = ref(false)
const heat = ref(true)
const rebus = keptFlag('crossword-rebus')
const showsKeys = ref(false)

const title = computed(() => {
  const { grid } = draft.value
  const blocks = grid.flat().filter((cell) => cell === BLOCK).length
  return t(rulesOf(draft.value).loose ? 'crossword-board-loose' : 'crossword-board-blocked', {
    columns: grid[0].length,
    rows: grid.length,
    words: entries.value.length,
    blocks,
  })
})
const hasEmpty = computed(() => emptyCells(draft.value.grid, region.value).length > 0)
/** A full criss-cross holds its author's own words, which no fill should replace. */
const fillable = computed(() => !rulesOf(draft.value).loose || hasEmpty.value)
const cleared = computed(() => clearCells(draft.value, region.value))

/** A tool acts, and typing goes on where it was. */
function use(tool: () => unknown): void {
  tool()
  bench.focus.value = { on: 'grid' }
}

if (hasEmpty.value && !bench.untouched.value) bench.showTab(WORDS_TAB)
</script>

<template>
  <StudioPane :title="title">
    <template #actions>
      <button
        v-if="!rulesOf(draft).loose"
        type="button"
        class="button"
        :title="t('crossword-fill-another-help')"
        :disabled="filling.replaceable(region).length === 0"
        @click="use(() => filling.another(region))"
      >
        <RefreshCw :size="14" aria-hidden="true" />{{ t('crossword-fill-another') }}
      </button>
      <button v-if="running" type="button" class="button main" @click="use(filling.cancel)">
        {{ t('cancel') }}
      </button>
      <button
        v-else-if="fillable"
        type="button"
        class="button main primary"
        :disabled="!hasEmpty"
        @click="use(() => filling.fill(region))"
      >
        <WandSparkles :size="14" aria-hidden="true" />{{
          t(region ? 'crossword-fill-region' : 'crossword-fill-all')
        }}
      </button>
    </template>
    <div class="pane-column">
      <div class="tools row" role="group" :aria-label="t('crossword-tools')">
        <IconButton
          class="block-tool"
          :icon="Square"
          :label="t('crossword-tool-blocks')"
          :aria-pressed="placingBlocks"
          @click="use(() => (placingBlocks = !placingBlocks))"
        />
        <SelectField
          bare
          class="symmetry"
          :label="t('crossword-symmetry')"
          :title="t('crossword-symmetry')"
          :options="symmetryOptions()"
          :model-value="draft.symmetry"
          @update:model-value="(symmetry) => bench.edit({ ...draft, symmetry })"
        />
        <IconButton
          :icon="Lock"
          :label="t('crossword-tool-lock')"
          :aria-pressed="locked"
          @click="use(lock)"
        />
        <IconButton :icon="Circle" :label="t('crossword-tool-circle')" @click="use(circle)" />
        <IconButton
          :icon="TextCursorInput"
          :label="t('crossword-tool-rebus')"
          :disabled="linearBoard"
          @click="use(() => (rebus = true))"
        />
        <IconButton
          :icon="Eraser"
          :label="t(region ? 'crossword-tool-clear-region' : 'crossword-tool-clear')"
          :disabled="cleared === draft"
          @click="use(() => bench.edit(cleared))"
        />
        <span class="grow" />
        <IconButton
          :icon="Flame"
          :label="t('crossword-tool-heat')"
          :aria-pressed="heat"
          @click="heat = !heat"
        />
        <LinearToggle />
        <IconButton :icon="Keyboard" :label="t('crossword-keys')" @click="showsKeys = true" />
      </div>
      <AnswerList v-if="linearBoard" />
      <EditableGrid v-else v-model:rebus="rebus" :heat="heat" :placing-blocks="placingBlocks" />
    </div>
    <KeysDialog v-if="showsKeys" @close="showsKeys = false" />
  </StudioPane>
</template>

<style scoped>
.main {
  min-width: 76px;
}
.tools {
  flex-wrap: wrap;
  gap: 2px;
  padding: var(--space-1) var(--space-2) 0;
}
.block-tool :deep(svg) {
  fill: currentcolor;
}
.symmetry {
  flex: 0 1 auto;
  margin-right: var(--space-2);
  color: var(--text-muted);
  font-size: var(--text-small);
}
.symmetry :deep(select) {
  border-color: transparent;
  field-sizing: content;
}
</style>
