<script setup lang="ts">
import { computed } from 'vue'
import type { Cell } from '@/core/grid/cells'
import { t } from '@/studio/widgets/i18n'
import type { Tone } from '../../board/face'
import { ROLES, type Role, type Worth } from '../../engine/review/worth'
import { countArgs } from '../board/layers'

const TONES: Readonly<Record<Role, Tone>> = {
  required: 'good',
  foothold: 'plain',
  noise: 'warn',
  fixed: 'plain',
  unknown: 'plain',
}

const props = defineProps<{ parts: readonly Worth[]; label: string }>()
const emit = defineEmits<{ choose: [cells: readonly Cell[]] }>()

const groups = computed(() =>
  ROLES.map((role) => ({ role, members: props.parts.filter((part) => part.role === role) })).filter(
    ({ members }) => members.length > 0,
  ),
)
</script>

<template>
  <div role="group" :aria-label="label">
    <template v-for="{ role, members } in groups" :key="role">
      <p class="heading">
        <span class="badge" :class="`tone-${TONES[role]}`">{{ t(`math-role-${role}`) }}</span>
        <span class="muted">{{ t(`math-role-${role}-help`) }}</span>
      </p>
      <ul :aria-label="t(`math-role-${role}`)">
        <li v-for="(part, index) in members" :key="index" :class="{ whole: part.cells.length > 1 }">
          <button
            type="button"
            :title="role === 'required' ? t('math-worth-without', countArgs(part)) : undefined"
            @click="emit('choose', part.cells)"
          >
            {{ t(part.name) }}
            <b v-if="role === 'required'">{{ t('math-worth-figure', countArgs(part)) }}</b>
          </button>
        </li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.heading {
  display: flex;
  gap: 6px;
  align-items: baseline;
  margin: var(--space-2) 0 var(--space-1);
}
.heading .muted,
ul {
  font-size: var(--text-tiny);
}
ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(76px, 1fr));
  gap: 3px;
}
.whole {
  grid-column: 1 / -1;
}
button {
  display: flex;
  gap: var(--space-1);
  justify-content: space-between;
  width: 100%;
  padding: 2px 5px;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  font-variant-numeric: tabular-nums;
}
button:hover {
  border-color: var(--accent);
  background: var(--hover);
}
b {
  padding-left: var(--space-1);
  border-left: 1px solid var(--line);
  font-weight: 600;
}
</style>
