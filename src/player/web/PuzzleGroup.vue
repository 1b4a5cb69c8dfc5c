<script setup lang="ts">
import { Check, Eye, Pencil } from '@lucide/vue'
import { computed, ref } from 'vue'
import { clockText } from '@/core/play/clock-text'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { Translate } from '@/core/messages/translator'
import DraftMark from '../game/DraftMark.vue'
import type { Listed } from './collection'
import type { Group } from './contents'
import type { ProgressStore } from './progress-store'

const PAGE = 30
const ICONS = { started: Pencil, solved: Check, revealed: Eye }

const { group, store, latest, t } = defineProps<{
  group: Group
  store?: ProgressStore
  latest?: Listed
  t: Translate
}>()
const emit = defineEmits<{ open: [puzzle: Listed] }>()

const { puzzles, level } = group
const total = puzzles.length
const solved = computed(() => puzzles.filter((puzzle) => store?.isSolved(puzzle)).length)
const pages = Array.from({ length: Math.ceil(total / PAGE) }, (_, page) => page * PAGE)
const startAt =
  latest && puzzles.includes(latest) ? latest : (puzzles.find((one) => !store?.isFinished(one)) ?? puzzles[0])
const first = ref(pages[Math.floor(puzzles.indexOf(startAt) / PAGE)])
const name = computed(() => (level ? `${group.size} · ${t(`difficulty-${level}`)}` : group.size))

const tiles = computed(() =>
  puzzles.slice(first.value, first.value + PAGE).map((puzzle, index) => {
    const number = first.value + index + 1
    const summary = store?.summaryOf(puzzle)
    const state = summary?.status ?? 'fresh'
    const words = {
      name: puzzle.title ?? t('web-puzzle', { number }),
      time: clockText(summary?.elapsed ?? 0),
    }
    const label = t('web-tile', { ...words, state })
    return {
      puzzle,
      number,
      state,
      icon: summary && ICONS[summary.status],
      label: puzzle.draft ? `${label} · ${t('play-draft')}` : label,
    }
  }),
)
</script>

<template>
  <div role="group" :aria-label="name">
    <div class="head row">
      <h3>{{ name }}</h3>
      <span v-if="level" class="pips" aria-hidden="true">
        <i
          v-for="(step, index) in DIFFICULTIES"
          :key="step"
          :class="{ on: index <= DIFFICULTIES.indexOf(level) }"
        />
      </span>
      <span class="count grow">{{ t('web-count', { solved, total }) }}</span>
      <select v-if="pages.length > 1" v-model="first" :aria-label="t('web-page', { name })">
        <option v-for="from in pages" :key="from" :value="from">
          {{ t('web-range', { from: from + 1, to: Math.min(total, from + PAGE) }) }}
        </option>
      </select>
    </div>
    <div class="tiles">
      <button
        v-for="{ puzzle, number, state, icon, label } in tiles"
        :key="number"
        type="button"
        class="tile"
        :class="[state, { draft: puzzle.draft, titled: puzzle.title }]"
        :aria-label="label"
        :title="label"
        :data-latest="puzzle === latest || undefined"
        @click="emit('open', puzzle)"
      >
        <span class="truncate">{{ puzzle.title ?? number }}</span>
        <DraftMark v-if="puzzle.draft" :t="t" />
        <component :is="icon" v-if="icon" :size="18" :stroke-width="3" aria-hidden="true" />
      </button>
    </div>
  </div>
</template>

<style scoped>
.head {
  margin-bottom: var(--space-2);
}
h3 {
  font-size: 15px;
  font-weight: 650;
}
.pips {
  display: flex;
  gap: 2px;
  align-items: flex-end;
}
.pips i {
  width: 7px;
  height: 7px;
  border: 1px solid var(--hue);
  border-radius: 50%;
}
.pips .on {
  background: var(--hue);
}
@media (forced-colors: active) {
  .pips .on {
    background: CanvasText;
  }
}
.count {
  color: var(--text-muted);
  font-size: 13px;
  font-variant-numeric: tabular-nums;
  text-align: right;
}
select {
  height: 44px;
  padding: 0 var(--space-1);
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--surface);
  font-size: 16px;
}
.tiles {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(48px, 1fr));
  gap: 7px;
}
.tile {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: center;
  height: 50px;
  border: 1px solid color-mix(in srgb, var(--hue) 30%, transparent);
  border-radius: var(--radius-large);
  outline-offset: 2px;
  background: color-mix(in srgb, var(--hue) 9%, var(--surface));
  font-size: 16px;
  font-variant-numeric: tabular-nums;
  font-weight: 650;
  transition: translate 0.1s;
}
.tile:hover {
  border-color: var(--hue);
  translate: 0 -2px;
}
.draft {
  flex-direction: column;
  grid-column: span 2;
  line-height: 1.25;
}
.draft .truncate {
  max-width: 100%;
}
.titled {
  grid-column: span 3;
  padding: 0 var(--space-3);
  font-size: 14px;
}
.started {
  border: 2px dashed var(--hue);
}
.revealed {
  border: 2px solid var(--hue);
}
.solved {
  background: var(--hue);
  color: var(--surface);
}
.tile svg {
  position: absolute;
  top: -5px;
  right: -5px;
  padding: 3px;
  border-radius: 50%;
  background: var(--surface);
  box-shadow: 0 0 0 1px var(--hue);
  color: var(--hue);
}
</style>
