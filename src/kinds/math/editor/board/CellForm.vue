<script setup lang="ts">
import { Lock, Shovel, Square } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { cellText, holdsNumber } from '../../rules/draft'
import { setValue } from '../../rules/edits'
import { cellName, symbolOf } from '../../rules/equations'
import { BLOCK, EQUALS, HOLE, MAX_VALUE } from '../../rules/model'
import { typed } from './keys'
import { useMathBench } from '../math-bench'
import { OPERATOR_NAMES } from '../fields/operator-names'
import WholeField from '../fields/WholeField.vue'

const KEYS = {
  [HOLE]: 'math-key-unknown',
  ...OPERATOR_NAMES,
  [EQUALS]: 'math-key-equals',
  [BLOCK]: 'math-key-block',
}

const bench = useMathBench()
const { draft, cursor } = bench
const content = computed(() => draft.value.cells.at(cursor.value[0])?.at(cursor.value[1]))
const number = computed(() => (content.value && holdsNumber(content.value) ? content.value : undefined))
const isHeld = (key: string): boolean =>
  content.value !== undefined && cellText(content.value) === key && number.value?.value === undefined

function put(key: string): void {
  const written = typed({ draft: draft.value, cursor: cursor.value }, key)
  if (written && !isHeld(key)) bench.edit(written.draft)
}
</script>

<template>
  <section v-if="content" class="stack" :aria-label="t('math-cell')">
    <div class="row">
      <h3 class="section-title">{{ t('math-cell-named', { cell: cellName(cursor) }) }}</h3>
      <WholeField
        :key="cursor.join()"
        :kept-as="`math-cell-${cursor.join()}`"
        :value="number?.value"
        :label="t('math-cell-value')"
        :placeholder="t('math-cell-value')"
        :limits="{ min: -MAX_VALUE, max: MAX_VALUE }"
        @commit="(value) => bench.edit(setValue(draft, cursor, value))"
      />
      <IconButton
        :icon="Shovel"
        :label="t('math-cell-hole')"
        :disabled="!number"
        :aria-pressed="number?.type === 'hole'"
        @click="bench.toggleHole(cursor)"
      />
      <IconButton
        :icon="Lock"
        :label="t('math-cell-lock')"
        :disabled="!number"
        :aria-pressed="number?.locked === true"
        @click="bench.toggleLock(cursor)"
      />
    </div>
    <div class="row keys">
      <button
        v-for="(name, key) in KEYS"
        :key="key"
        type="button"
        class="button grow"
        :aria-label="t(name)"
        :title="`${t(name)} (${key})`"
        :aria-pressed="isHeld(key)"
        @click="put(key)"
      >
        <Square v-if="key === BLOCK" :size="11" fill="currentColor" aria-hidden="true" />
        <template v-else>{{ symbolOf(key) }}</template>
      </button>
    </div>
  </section>
</template>

<style scoped>
.stack {
  gap: 6px;
}
h3 {
  min-width: 76px;
}
.row {
  gap: var(--space-1);
}
.keys .button {
  padding: 0;
  font-size: var(--text-large);
}
[aria-pressed='true'] {
  box-shadow: inset 0 0 0 1.5px var(--accent);
  color: var(--accent);
}
</style>
