<script setup lang="ts">
import { Lock } from '@lucide/vue'
import { computed } from 'vue'
import { sameCell, type Cell } from '@/core/grid/cells'
import { t } from '@/studio/widgets/i18n'
import type { Face } from '../../board/face'
import { cellName } from '../../rules/equations'
import type { EquationLine } from './equation-lines'

// The board as a list. A number is a button that does what a click on its cell does.
const { lines, faces } = defineProps<{
  lines: readonly EquationLine[]
  faces: readonly (readonly Face[])[]
  cursor: Cell
}>()
const emit = defineEmits<{ press: [cell: Cell, event: MouseEvent]; select: [cell: Cell] }>()

const rows = computed(() =>
  lines.map(({ name, cells }) => {
    const parts = cells.map((cell) => ({ cell, face: faces[cell[0]][cell[1]] }))
    const noted = parts.filter(({ face }) => face.note && isNumber(face))
    return { name, parts, notes: noted.map(({ cell, face }) => `${cellName(cell)}: ${face.note ?? ''}`) }
  }),
)

function isNumber({ type }: Face): boolean {
  return type === 'given' || type === 'hole'
}
</script>

<template>
  <ul class="equations" :aria-label="t('math-list')">
    <li v-for="{ name, parts, notes } in rows" :key="name">
      <div class="row" role="group" :aria-label="name">
        <strong>{{ name }}</strong>
        <template v-for="({ cell, face }, index) in parts" :key="index">
          <button
            v-if="isNumber(face)"
            type="button"
            class="button"
            :class="face.type"
            :aria-label="face.label"
            :aria-description="face.note"
            :aria-current="sameCell(cell, cursor) || undefined"
            @focus="emit('select', cell)"
            @click="emit('press', cell, $event)"
          >
            {{ face.text || '?' }}<Lock v-if="face.locked" :size="11" aria-hidden="true" />
          </button>
          <span v-else>{{ face.text }}</span>
        </template>
      </div>
      <p v-for="note in notes" :key="note" class="muted">{{ note }}</p>
    </li>
  </ul>
</template>

<style scoped>
.equations {
  margin-block: 6px;
  overflow: auto;
}
li {
  padding: 6px var(--space-3);
  border-top: 1px solid var(--line);
}
.row {
  flex-wrap: wrap;
  gap: var(--space-1) 6px;
}
strong {
  min-width: 84px;
  font-size: var(--text-small);
  font-weight: 600;
}
.button {
  gap: 2px;
  min-width: 32px;
  padding: 0 6px;
  outline-offset: 1px;
}
.hole {
  border: 1px dashed var(--accent);
  background: var(--accent-soft);
  color: var(--accent);
}
[aria-current] {
  box-shadow: 0 2px var(--text);
}
p {
  margin-top: 2px;
}
</style>
