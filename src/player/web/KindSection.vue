<script setup lang="ts">
import { BadgeCheck, Play } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Translate } from '@/core/messages/translator'
import type { Listed } from './collection'
import type { Section } from './contents'
import type { ProgressStore } from './progress-store'
import PuzzleGroup from './PuzzleGroup.vue'

/** With more groups than this, one size shows at a time. */
const MOST_GROUPS = 5

const { section, store, latest } = defineProps<{
  section: Section
  store?: ProgressStore
  latest?: Listed
  t: Translate
}>()
const emit = defineEmits<{ open: [puzzle: Listed] }>()

const { groups, playable } = section
const { kind } = playable.play
const all = groups.flatMap(({ puzzles }) => puzzles)
const sizes = groups.length > MOST_GROUPS ? [...new Set(groups.map(({ size }) => size))] : []
const size = ref((groups.find(({ puzzles }) => latest && puzzles.includes(latest)) ?? groups[0]).size)
const shown = computed(() => groups.filter((group) => sizes.length === 0 || group.size === size.value))

const begun = computed(() =>
  [...all.filter((puzzle) => puzzle === latest), ...all].find(
    (puzzle) => store?.summaryOf(puzzle)?.status === 'started',
  ),
)
const next = computed(
  () =>
    begun.value ??
    [...shown.value.flatMap(({ puzzles }) => puzzles), ...all].find((one) => !store?.summaryOf(one)),
)
const claim =
  all.every(({ claims, draft }) => claims.oneSolution && !draft) &&
  (all.every(({ claims }) => claims.noGuessing) ? 'web-claim-no-guessing' : 'web-claim-one-solution')
</script>

<template>
  <section :aria-labelledby="`about-${kind}`">
    <div class="about stack">
      <div class="name row">
        <span class="emblem"><component :is="playable.icon" :size="24" aria-hidden="true" /></span>
        <h2 :id="`about-${kind}`" class="grow">{{ t(`${kind}-name`) }}</h2>
      </div>
      <p>
        {{ t(`${kind}-summary`) }} <span class="relation">{{ t(`${kind}-among-kinds`) }}</span>
      </p>
      <p v-if="claim" class="claim row"><BadgeCheck :size="16" aria-hidden="true" />{{ t(claim) }}</p>
      <button v-if="next" type="button" class="play-button primary" @click="emit('open', next)">
        <Play :size="16" aria-hidden="true" />{{ begun ? t('web-continue') : t('web-play') }}
      </button>
    </div>
    <div class="groups stack">
      <div v-if="sizes.length > 1" class="sizes" role="group" :aria-label="t('play-result-size')">
        <button
          v-for="name in sizes"
          :key="name"
          type="button"
          class="play-button"
          :aria-pressed="name === size"
          @click="size = name"
        >
          {{ name }}
        </button>
      </div>
      <PuzzleGroup
        v-for="group in shown"
        :key="`${group.size} ${group.level}`"
        :group="group"
        :store="store"
        :latest="latest"
        :t="t"
        @open="emit('open', $event)"
      />
    </div>
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px 40px;
  padding: clamp(16px, 3cqw, 28px);
  border: 1px solid var(--line);
  border-radius: 18px;
  background: var(--surface);
  box-shadow: var(--shadow-small);
}
@container index (width >= 760px) {
  section {
    grid-template-columns: 290px minmax(0, 1fr);
  }
  .about > button {
    align-self: flex-start;
    padding: 0 var(--space-5);
  }
}
.name {
  gap: var(--space-3);
}
.emblem {
  display: grid;
  place-content: center;
  width: 44px;
  height: 44px;
  border-radius: var(--radius-large);
  background: var(--hue);
  color: var(--surface);
}
h2 {
  font-size: 21px;
  font-weight: 700;
  line-height: 1.2;
}
.relation {
  color: var(--text-muted);
}
.claim {
  gap: 6px;
  color: var(--good);
  font-size: 13px;
  font-weight: 550;
}
.groups {
  gap: var(--space-4);
}
.sizes {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.sizes button {
  border-radius: 22px;
}
.sizes [aria-pressed='true'] {
  box-shadow: inset 0 0 0 1px;
  font-weight: 700;
}
</style>
