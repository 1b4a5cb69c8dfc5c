<script setup lang="ts">
import { computed } from 'vue'
import type { Place } from '@/core/play'
import type { Move } from '../play/moves'
import { spotAt } from './navigation'
import type { WordBoardProps } from './solver'
import SolvingArea from './SolvingArea.vue'

const props = defineProps<WordBoardProps>()
const emit = defineEmits<{ move: [move: Move]; 'update:cursor': [place: Place] }>()
const spot = computed(() => spotAt(props.candidate.puzzle, props.cursor))
</script>

<template>
  <SolvingArea
    v-if="spot"
    :board="props"
    :spot="spot"
    @move="emit('move', $event)"
    @cursor="emit('update:cursor', $event)"
  />
  <p v-else>{{ t('crossword-rule-no-entries') }}</p>
</template>

<style scoped>
p {
  padding: var(--space-5);
  text-align: center;
}
</style>
