<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import { renumber, resize } from '../../rules/edits'
import { STYLES } from '../../rules/model'
import { useCrosswordBench } from '../crossword-bench'
import { numberOptions, textOf } from '../options'

const CREDITS = ['title', 'author', 'copyright', 'notes'] as const
const [SHORTEST_SIDE, LONGEST_SIDE] = [3, 25]

const bench = useCrosswordBench()
const { draft } = bench
const rows = computed(() => draft.value.grid.length)
const columns = computed(() => draft.value.grid[0].length)
const styles = computed(() => STYLES.map((value) => ({ value, label: t(`crossword-style-${value}`) })))

function credit(field: (typeof CREDITS)[number], text: string): void {
  const { [field]: _old, ...rest } = draft.value
  bench.edit(text === '' ? rest : { ...rest, [field]: text }, field)
}
</script>

<template>
  <div class="scroll stack">
    <label v-for="field in CREDITS" :key="field" class="field">
      <span>{{ t(`crossword-credit-${field}`) }}</span>
      <textarea
        v-if="field === 'notes'"
        data-in-history
        rows="3"
        :value="draft[field]"
        @input="credit(field, textOf($event))"
      />
      <input
        v-else
        data-in-history
        type="text"
        :value="draft[field]"
        @input="credit(field, textOf($event))"
      />
    </label>
    <div class="row">
      <SelectField
        :label="t('crossword-columns')"
        :options="numberOptions(SHORTEST_SIDE, LONGEST_SIDE, columns)"
        :model-value="columns"
        @update:model-value="(count) => bench.edit(resize(draft, rows, count))"
      />
      <SelectField
        :label="t('crossword-rows')"
        :options="numberOptions(SHORTEST_SIDE, LONGEST_SIDE, rows)"
        :model-value="rows"
        @update:model-value="(count) => bench.edit(resize(draft, count, columns))"
      />
    </div>
    <SelectField
      :label="t('crossword-style')"
      :options="styles"
      :model-value="draft.style"
      @update:model-value="(style) => bench.edit({ ...draft, style })"
    />
    <p class="muted">{{ t(`crossword-style-${draft.style}-help`) }}</p>
    <template v-if="draft.labels">
      <p class="muted">{{ t('crossword-own-numbers') }}</p>
      <button type="button" class="button" @click="bench.edit(renumber(draft))">
        {{ t('crossword-renumber') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
textarea {
  padding-block: var(--space-1);
  resize: vertical;
}
</style>
