<script setup lang="ts">
import { Table2 } from '@lucide/vue'
import { useElementSize } from '@vueuse/core'
import { computed, reactive, ref, useTemplateRef } from 'vue'
import { steady } from '@/player/kit/steady'
import { useTimedFading } from '@/studio/widgets/fading'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { linearBoard } from '@/studio/workbench/linear-board'
import LinearToggle from '@/studio/widgets/LinearToggle.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import HouseTable from '../../board/HouseTable.vue'
import MarkMatrix from '../../board/MarkMatrix.vue'
import { MatrixLayout } from '../../board/matrix-layout'
import { Marks, type Cell } from '../../rules/marks'
import { entitiesOf } from '../../rules/model'
import type { Fact } from '../../rules/trace'
import { positionLabels, questionsOf } from '../../wording'
import MatrixCursor from './MatrixCursor.vue'
import { useRiddleBench } from '../riddle-bench'
import TraceMarkList from './TraceMarkList.vue'

const { trace, step, selection, litStep, litEntities } = useRiddleBench()
const room = reactive(useElementSize(useTemplateRef<HTMLElement>('matrix')))
const fading = useTimedFading(() => trace.pending.value)
const showsTable = ref(true)

const board = computed(() => {
  if (!trace.answer.value) return undefined
  const { puzzle, result } = trace.answer.value
  const marks = new Marks(puzzle, result.steps)
  const positions = positionLabels(puzzle)
  const names = [
    ...positions.map((_, index) => puzzle.axis?.labels[index] ?? String(index + 1)),
    ...puzzle.categories.flatMap(({ items }) => items),
  ]
  const questions = questionsOf(puzzle).map((text, index) => {
    const found = result.answers.find(({ question }) => question === puzzle.questions?.[index])
    const answer =
      found &&
      (typeof found.answer === 'number' ? positions[found.answer - 1] : names[marks.headingOf(found.answer)])
    return { text, answer, step: found && found.step + 1 }
  })
  return {
    puzzle,
    marks,
    positions,
    names,
    questions,
    categories: puzzle.categories.map(({ name }) => name),
    entities: entitiesOf(puzzle.categories),
  }
})

const layout = computed(
  () => board.value && new MatrixLayout(board.value.marks.size, board.value.marks.groups, room),
)
/** The board is of the riddle that was traced, so what is lit on it changes with the trace and not with each key. */
const selected = computed((before: number[] = []) => {
  const shown = board.value
  if (!shown || trace.pending.value) return before
  return litEntities.value
    .filter((entity) => shown.entities.includes(entity))
    .map((entity) => shown.marks.headingOf(entity))
})
const cellsOf = (facts: readonly Fact[] = []): Cell[] =>
  facts.flatMap((fact) => (board.value ? [board.value.marks.cellOf(fact)] : []))
const effects = steady(() => cellsOf(litStep.value?.effects))
const premises = steady(() => cellsOf(litStep.value?.because))

function showStep(number: number | undefined): void {
  selection.value = undefined
  if (number !== undefined) step.value = number
}

function selectHeading(heading: number): void {
  const entity = board.value?.marks.subjectOf(heading)
  selection.value =
    typeof entity === 'string' && !selected.value.includes(heading) ? { type: 'entity', entity } : undefined
}
</script>

<template>
  <StudioPane :title="t('zebra-board', { step })">
    <template #actions>
      <IconButton
        :icon="Table2"
        :label="t('zebra-board-show-table')"
        :aria-pressed="showsTable"
        @click="showsTable = !showsTable"
      />
      <LinearToggle />
    </template>
    <div v-if="board" class="pane-column" :class="{ stale: trace.pending.value }" :style="fading">
      <div v-if="showsTable" class="houses" tabindex="0">
        <HouseTable
          :marks="board.marks"
          :taken="step"
          :categories="board.categories"
          :positions="board.positions"
          :names="board.names"
          :selected="selected"
          :lit-step="litStep && step"
          :t="t"
          @cell="(cell) => showStep(board?.marks.stepOf(cell))"
        />
      </div>
      <ul v-if="board.questions.length > 0" class="questions" :aria-label="t('zebra-form-questions')">
        <li v-for="(question, index) in board.questions" :key="index">
          {{ question.text }}
          <strong v-if="question.step !== undefined && question.step <= step">{{ question.answer }}</strong>
          <button
            v-if="question.step !== undefined"
            type="button"
            class="link"
            @click="showStep(question.step)"
          >
            {{ t('zebra-board-answered', { step: question.step }) }}
          </button>
          <span v-else class="muted">{{ t('zebra-board-unanswered') }}</span>
        </li>
      </ul>
      <TraceMarkList
        v-if="linearBoard"
        class="matrix"
        :marks="board.marks"
        :taken="step"
        :names="board.names"
        :categories="board.categories"
        :selected="selected"
        @heading="selectHeading"
      />
      <div v-else ref="matrix" class="matrix">
        <div class="sheet" :style="{ width: `${layout?.width}px` }">
          <MarkMatrix
            :marks="board.marks"
            :taken="step"
            :label="t('zebra-board-matrix', { step })"
            :names="board.names"
            :room="room"
            :selected="selected"
            :effects="effects"
            :premises="premises"
            @cell="(cell) => showStep(board?.marks.stepOf(cell))"
            @heading="selectHeading"
          />
          <MatrixCursor
            v-if="layout && board.marks.groups > 1"
            :riddle="board.puzzle"
            :marks="board.marks"
            :taken="step"
            :names="board.names"
            :layout="layout"
            @cell="(cell) => showStep(board?.marks.stepOf(cell))"
          />
        </div>
      </div>
    </div>
    <p v-else class="scroll muted">{{ t(trace.pending.value ? 'checking' : 'nothing-to-analyse') }}</p>
  </StudioPane>
</template>

<style scoped>
.houses {
  flex: none;
  max-height: 50%;
  padding: var(--space-1) 6px 0;
  overflow: auto;
}
.questions {
  flex: none;
  max-height: 20%;
  padding: var(--space-1) var(--space-3) 0;
  overflow: auto;
  font-size: var(--text-small);
}
.questions li {
  display: flex;
  gap: 6px;
  align-items: baseline;
}
.questions li > :last-child {
  margin-left: auto;
  white-space: nowrap;
}
.matrix {
  flex: 1;
  padding: var(--space-1) 6px;
  overflow: auto;
}
.sheet {
  position: relative;
  margin-inline: auto;
}
</style>
