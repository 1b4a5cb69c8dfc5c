<script setup lang="ts">
import { computed, shallowRef } from 'vue'
import { t } from '@/studio/widgets/i18n'
import type { MatrixLayout } from '../../board/matrix-layout'
import MatrixSpot from '../../board/MatrixSpot.vue'
import { ARROWS, isPlainKey } from '../../board/play-view'
import { cellToward } from '../../play/cursor'
import type { Cell, Marks } from '../../rules/marks'
import type { Riddle } from '../../rules/model'
import { entitiesIn } from '../../rules/relations'

// Walks the matrix of a trace by keyboard. Enter does what a click on the cell does.
const { riddle, marks, taken, names } = defineProps<{
  riddle: Riddle
  marks: Marks
  taken: number
  /** By heading. */
  names: readonly string[]
  layout: MatrixLayout
}>()
const emit = defineEmits<{ cell: [cell: Cell] }>()

const chosen = shallowRef<{ cell: Cell; shape: string }>()
const shape = computed(() => `${marks.size} ${marks.groups}`)
const cell = computed((): Cell =>
  chosen.value?.shape === shape.value ? chosen.value.cell : [marks.size * (marks.groups - 1), 0],
)

const label = computed(() => {
  const [row, column] = cell.value
  const other = column < marks.size ? `${t('zebra-list-position')} ${names[column]}` : names[column]
  const said = t('zebra-play-cell', {
    row: names[row],
    column: other,
    mark: marks.markAt(cell.value, taken),
    derived: 0,
  })
  const step = marks.stepOf(cell.value)
  return step === undefined ? said : `${said} ${t('zebra-cell-step', { step })}`
})
const clues = computed(() => {
  const subjects = cell.value.map((heading) => marks.subjectOf(heading))
  return riddle.clues
    .flatMap((clue, index) =>
      entitiesIn(clue).some((entity) => subjects.includes(entity))
        ? [t('zebra-play-clue', { number: index + 1, text: clue.text ?? '' })]
        : [],
    )
    .join(' ')
})

function onKey(event: KeyboardEvent): void {
  if (!isPlainKey(event)) return
  const arrow = ARROWS[event.key]
  if (arrow) chosen.value = { cell: cellToward(marks, cell.value, arrow), shape: shape.value }
  else if (event.key === 'Enter' || event.key === ' ') emit('cell', cell.value)
  else return
  event.preventDefault()
}
</script>

<template>
  <MatrixSpot
    class="cursor"
    :cell="cell"
    :layout="layout"
    :headings="marks"
    :name="t('zebra-term-matrix')"
    :label="label"
    :description="clues"
    @keydown="onKey"
  />
</template>

<style scoped>
.cursor {
  --resting-spot: none;
}
</style>
