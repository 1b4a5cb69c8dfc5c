<script setup lang="ts">
import { computed } from 'vue'
import type { Candidate } from '@/core/gates'
import type { Cell } from '@/core/grid/cells'
import CrosswordGrid from '../board/grid/CrosswordGrid.vue'
import { rulesOf } from '../rules/checks/styles'
import type { CellMarks } from '../board/grid/marks'
import { isLetter, type Crossword, type Solution } from '../rules/model'

const props = defineProps<{ candidate: Candidate<Crossword, Solution> }>()
const HEIGHT = 76
const SMALLEST_LEGIBLE = 10

const grid = computed(() => props.candidate.solution ?? props.candidate.puzzle.grid)
const size = computed(() => Math.floor(HEIGHT / grid.value.length) || 1)
const legible = computed(() => size.value >= SMALLEST_LEGIBLE)
/** Letters too small to read show as coloured cells. */
const marks = ([row, column]: Cell): CellMarks => ({
  lit: !legible.value && isLetter(grid.value[row][column]),
})
</script>

<template>
  <CrosswordGrid
    class="preview"
    :grid="legible ? grid : candidate.puzzle.grid"
    :size="size"
    :marks="marks"
    :loose="rulesOf(candidate.puzzle).loose"
  />
</template>

<style scoped>
.preview {
  --word-entry: var(--word-cursor);
  --word-rule: var(--line-strong);

  align-self: center;
}
</style>
