<script setup lang="ts">
import type { Riddle, RiddleSolution } from '../../rules/model'

const props = defineProps<{ puzzle: Riddle; solution: RiddleSolution; other?: RiddleSolution }>()

function differs(category: string, position: number): boolean {
  return props.other !== undefined && props.other[category][position] !== props.solution[category][position]
}
</script>

<template>
  <ol>
    <li v-for="position in puzzle.positions" :key="position">
      <span class="position">{{ puzzle.axis?.labels[position - 1] ?? position }}</span>
      <span class="items">
        <component
          :is="differs(name, position - 1) ? 'mark' : 'span'"
          v-for="({ name }, category) in puzzle.categories"
          :key="name"
          :class="`hue-${category}`"
        >
          {{ solution[name][position - 1] }}
        </component>
      </span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: auto 1fr;
  column-gap: var(--space-2);
  font-size: var(--text-small);
}
li {
  display: grid;
  grid-template-columns: subgrid;
  grid-column: 1 / -1;
  padding: 3px 0;
  border-top: 1px solid var(--line);
}
.position {
  color: var(--text-muted);
  font-weight: 600;
}
.items {
  display: flex;
  flex-wrap: wrap;
  gap: 0 7px;
}
.items > * {
  color: var(--hue);
}
mark {
  border-radius: 3px;
  background: var(--warn-soft);
  font-weight: 700;
  text-decoration: underline;
}
</style>
