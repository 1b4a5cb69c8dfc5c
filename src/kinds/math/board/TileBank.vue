<script setup lang="ts">
import { computed } from 'vue'
import { symbolOf } from '../rules/equations'
import { ascending } from '../rules/model'

// `left` is the tiles that are not yet used.
const props = defineProps<{
  tiles: readonly number[]
  left?: readonly number[]
  label: string
  pickable?: boolean
}>()
const emit = defineEmits<{ pick: [value: number] }>()

const shown = computed(() => {
  const left = [...(props.left ?? props.tiles)]
  return ascending(props.tiles).map((value) => {
    const index = left.indexOf(value)
    if (index >= 0) left.splice(index, 1)
    return { value, text: symbolOf(String(value)), used: index < 0 }
  })
})
</script>

<template>
  <ul :aria-label="label" :class="{ pickable }">
    <li v-for="({ value, text, used }, index) in shown" :key="index" :class="{ used }">
      <button v-if="pickable" type="button" tabindex="-1" :aria-disabled="used" @click="emit('pick', value)">
        {{ text }}
      </button>
      <component :is="used ? 's' : 'span'" v-else>{{ text }}</component>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: flex;
  flex-wrap: wrap;
  gap: 3px;
  justify-content: center;
}
li {
  min-width: 22px;
  padding: 1px 3px;
  border: 1px solid var(--accent);
  border-radius: 5px;
  background: var(--accent-soft);
  color: var(--accent);
  font-size: var(--text-small);
  font-weight: 600;
  text-align: center;
}
.used {
  border-color: var(--line);
  background: none;
  color: var(--text-muted);
  font-weight: 400;
}
.pickable {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(42px, 1fr));
  gap: 5px;
}
.pickable li {
  padding: 0;
  border-radius: 10px;
  font-size: 17px;
}
button {
  width: 100%;
  height: 42px;
  text-align: center;
}
.used button {
  text-decoration: line-through;
  cursor: default;
}
</style>
