<script setup lang="ts">
import { Square, SquareCheck, TriangleAlert } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, reactive, useTemplateRef, watch } from 'vue'
import type { RiddleMove } from '../play/state'
import type { PlayView } from './play-view'

const { view } = defineProps<{ view: PlayView }>()
const emit = defineEmits<{ move: [move: RiddleMove]; select: [clue: number | undefined] }>()

const list = useTemplateRef<HTMLElement>('list')
const room = reactive(useElementSize(useTemplateRef<HTMLElement>('reading')))
const clues = computed(() => {
  const { pointed, cursor, markGrid } = view
  return view.riddle.clues.map((_, index) => ({
    text: view.clueText(index),
    struck: view.props.state.struck.includes(index),
    selected: cursor.clue === index,
    pointed: pointed.clues.includes(index),
    broken: markGrid.brokenClues.includes(index),
  }))
})

// Each tier of a hint changes the room that the list has, so its clue is brought back into view.
watch(
  () =>
    [
      ...view.props.highlight,
      ...view.markGrid.brokenClues,
      view.pointed.clues.length > 0 && room.height,
    ].join(),
  () => {
    const clue = view.pointed.clues.at(0) ?? view.markGrid.brokenClues.at(0)
    if (clue !== undefined) list.value?.children.item(clue)?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <div class="clues">
    <div ref="reading" class="reading" :lang="view.riddle.locale">
      <p v-for="line in view.wording.intro" :key="line" class="intro">{{ line }}</p>
      <ol ref="list" :aria-label="view.props.t('zebra-play-clues')">
        <li v-for="({ text, ...flags }, clue) in clues" :key="clue" :class="flags">
          <button
            type="button"
            class="clue"
            :aria-pressed="flags.selected"
            @click="emit('select', flags.selected ? undefined : clue)"
          >
            <span class="number">{{ clue + 1 }}</span>
            <span class="text">{{ text }}</span>
            <span v-if="flags.broken" class="broken-mark">
              <TriangleAlert :size="14" />{{ view.props.t('zebra-play-broken') }}
            </span>
            <span v-if="flags.pointed" class="visually-hidden">{{ view.props.t('zebra-play-pointed') }}</span>
          </button>
          <button
            type="button"
            class="strike"
            :aria-pressed="flags.struck"
            :aria-label="view.props.t('zebra-play-strike', { number: clue + 1 })"
            :title="view.props.t('zebra-play-strike', { number: clue + 1 })"
            :disabled="view.props.readonly"
            @click="emit('move', { type: 'strike', clue, struck: !flags.struck })"
          >
            <component :is="flags.struck ? SquareCheck : Square" :size="18" />
          </button>
        </li>
      </ol>
    </div>
    <p v-if="view.questions.length > 0" class="questions">
      <span v-for="({ text, answer }, index) in view.questions" :key="index">
        {{ text }} <strong v-if="answer !== undefined">{{ answer }}</strong>
      </span>
    </p>
  </div>
</template>

<style scoped>
.clues {
  display: flex;
  flex-direction: column;
  min-height: 0;
  font-size: 14px;
  line-height: 1.35;
  overflow-wrap: anywhere;
}
.reading {
  flex: 1;
  padding: var(--space-1);
  overflow-y: auto;
}
.intro {
  padding: var(--space-1) var(--space-2);
  color: var(--text-muted);
  font-size: var(--text-normal);
}
li {
  position: relative;
  display: flex;
  border-radius: var(--radius);
}
li.selected {
  background: var(--accent-soft);
}
li.pointed {
  outline: 2px solid var(--warn);
  outline-offset: -2px;
  background: var(--warn-soft);
}
button {
  min-height: var(--clue-height, 44px);
  border-radius: var(--radius);
  touch-action: manipulation;
}
.clue {
  display: flex;
  flex: 1;
  gap: var(--space-2);
  align-items: center;
  padding: 5px 0 5px 6px;
}
.number {
  flex: none;
  min-width: 22px;
  border: 1px solid transparent;
  border-radius: 11px;
  color: var(--text-muted);
  font-size: var(--text-small);
  font-weight: 600;
  line-height: 20px;
  text-align: center;
}
.selected .number {
  background: var(--accent);
  color: var(--on-accent);
}
.text {
  flex: 1;
}
.struck .text {
  color: var(--text-muted);
  text-decoration: line-through;
}
.broken-mark {
  display: flex;
  flex: none;
  gap: 3px;
  align-items: center;
  color: var(--bad);
  font-size: var(--text-small);
  font-weight: 600;
}
.strike {
  display: grid;
  flex: none;
  place-items: center;
  width: 44px;
  color: var(--text-muted);
}
.questions {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 2px var(--space-4);
  padding: var(--space-2) var(--space-3);
  border-top: 1px solid var(--line);
  font-weight: 550;
}
strong {
  color: var(--accent);
}
@media (forced-colors: active) {
  .number {
    border-color: Canvas;
  }
  .selected .number {
    border: 2px solid Highlight;
  }
}
</style>
