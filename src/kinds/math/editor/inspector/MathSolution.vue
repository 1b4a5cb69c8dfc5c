<script setup lang="ts">
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import MathGrid from '../../board/MathGrid.vue'
import { plainRibbons } from '../../board/ribbons'
import { toDraft } from '../../rules/draft'
import type { Grid, MathPuzzle } from '../../rules/model'
import { facesOf } from '../board/faces'
import { differenceLayer } from '../board/layers'

const props = defineProps<{ puzzle: MathPuzzle; solution: Grid; other?: Grid }>()

const faces = computed(() => {
  const { puzzle, solution, other = solution } = props
  return facesOf(toDraft({ puzzle, solution }), [differenceLayer(puzzle, solution, other)], t)
})
</script>

<template>
  <MathGrid
    class="solution"
    :faces="faces"
    :ribbons="plainRibbons(puzzle.grid)"
    :label="t('math-solution')"
  />
</template>

<style scoped>
.solution {
  --largest-tile: 48px;
  width: 100%;
  max-height: 270px;
  margin-top: var(--space-1);
}
</style>
