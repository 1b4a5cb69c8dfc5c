<script setup lang="ts">
import { computed } from 'vue'
import type { Candidate } from '@/core/gates'
import { plainFace } from '../board/plain-face'
import MathGrid from '../board/MathGrid.vue'
import { plainRibbons } from '../board/ribbons'
import { toDraft } from '../rules/draft'
import type { MathPuzzle } from '../rules/model'

const props = defineProps<{ candidate: Candidate<MathPuzzle> }>()
const faces = computed(() =>
  toDraft({ puzzle: props.candidate.puzzle }).cells.map((line) => line.map(plainFace)),
)
</script>

<template>
  <div class="preview">
    <MathGrid class="grid" :faces="faces" :ribbons="plainRibbons(candidate.puzzle.grid)" />
  </div>
</template>

<style scoped>
/* The top of the board, large enough to read, fading out. */
.preview {
  --smallest-tile: 29px;
  --ribbon: var(--selection);
  flex: 1;
  margin-bottom: -10px;
  overflow: hidden;
  mask: linear-gradient(black 80%, transparent);
}
.grid {
  width: 100%;
  height: 100%;
}
</style>
