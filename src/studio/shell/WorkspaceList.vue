<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../widgets/i18n'
import { useView } from './view'
import { WORKSPACES } from '../workspaces'

const props = defineProps<{ withoutPuzzle?: boolean }>()
const view = useView()
const offered = computed(() => WORKSPACES.filter(({ needsPuzzle }) => !(props.withoutPuzzle && needsPuzzle)))
</script>

<template>
  <div class="list" role="group" :aria-label="t('workspaces')">
    <button
      v-for="{ id, icon } in offered"
      :key="id"
      type="button"
      class="row"
      :title="t(`workspace-${id}`)"
      :aria-current="id === view.workspace ? 'page' : undefined"
      @click="view.workspace = id"
    >
      <component :is="icon" :size="15" aria-hidden="true" />{{ t(`workspace-${id}`) }}
    </button>
  </div>
</template>

<style scoped>
.list {
  display: grid;
  flex: none;
  gap: 1px;
}
button {
  height: var(--control-height);
  padding: 0 var(--space-2);
  border-radius: var(--radius);
  color: var(--text-muted);
  font-weight: 500;
}
button:hover {
  background: var(--sunken);
  color: var(--text);
}
button[aria-current] {
  background: var(--accent-soft);
  box-shadow: inset 2px 0 var(--accent);
  color: var(--accent);
  font-weight: 650;
}
</style>
