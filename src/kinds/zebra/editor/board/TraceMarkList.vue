<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import type { Marks } from '../../rules/marks'

// The matrix as a list: for each item, what it goes with or may still go with in every other group.
const { marks, taken, names, categories } = defineProps<{
  marks: Marks
  taken: number
  /** By heading. */
  names: readonly string[]
  categories: readonly string[]
  selected: readonly number[]
}>()
const emit = defineEmits<{ heading: [heading: number] }>()

function lineOf(item: number, group: number): { text: string; known: boolean; fresh: boolean } {
  const others = marks.headingsOf(group)
  const match = others.find((other) => marks.markAt([item, other], taken) === 'yes')
  const open = others.filter((other) => marks.markAt([item, other], taken) === 'unknown')
  const name = group === 0 ? t('zebra-list-position') : categories[group - 1]
  const text =
    match === undefined
      ? t('zebra-list-open', {
          group: name,
          count: open.length,
          items: open.map((other) => names[other]).join(', '),
        })
      : t('zebra-list-known', { group: name, item: names[match], step: marks.stepOf([item, match]) ?? 0 })
  return {
    text,
    known: match !== undefined,
    fresh: others.some((other) => marks.stepOf([item, other]) === taken),
  }
}

const sections = computed(() => {
  const groups = Array.from({ length: marks.groups }, (_, group) => group)
  return groups.slice(1).map((own) =>
    marks.headingsOf(own).map((item) => ({
      item,
      lines: groups.filter((group) => group !== own).map((group) => lineOf(item, group)),
    })),
  )
})
</script>

<template>
  <div class="marks" role="group" :aria-label="t('zebra-list')">
    <template v-for="(items, category) in sections" :key="category">
      <h3 class="section-title" :class="`hue-${category}`">{{ categories[category] }}</h3>
      <ul>
        <li v-for="{ item, lines } in items" :key="item">
          <button type="button" :aria-pressed="selected.includes(item)" @click="emit('heading', item)">
            <strong>{{ names[item] }}</strong>
            <span class="lines">
              <span v-for="({ text, known, fresh }, index) in lines" :key="index" :class="{ known, fresh }">{{
                text
              }}</span>
            </span>
          </button>
        </li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
h3 {
  padding: var(--space-2) 6px var(--space-1);
  color: var(--hue);
}
button {
  display: grid;
  grid-template-columns: 84px minmax(0, 1fr);
  gap: var(--space-2);
  width: 100%;
  padding: var(--space-1) 6px;
  border-top: 1px solid var(--line);
  font-size: var(--text-small);
  overflow-wrap: anywhere;
}
button:hover {
  background: var(--hover);
}
button[aria-pressed='true'] {
  background: var(--accent-soft);
  box-shadow: inset 3px 0 var(--accent);
}
strong,
.known {
  color: var(--text);
  font-weight: 600;
}
.lines {
  display: grid;
  color: var(--text-muted);
}
.fresh {
  text-decoration: underline var(--accent);
  text-underline-offset: 2px;
}
</style>
