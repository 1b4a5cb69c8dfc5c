<script setup lang="ts">
import { Table } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import { answerOf, type Entry } from '../../rules/entries/numbering'
import CountChart, { type Band } from './CountChart.vue'
import { useCrosswordBench } from '../crossword-bench'
import FillStatus from './FillStatus.vue'

interface Group {
  readonly label: string
  readonly members: readonly Entry[]
}

const USUAL_SHORTEST = 3
const SCORE_BANDS = 10

const { draft, entries, entry: selected, facts, selectEntry } = useCrosswordBench()
const asTable = ref(false)

function groups(
  first: number,
  last: number,
  bandOf: (entry: Entry) => number | undefined,
  step = 1,
): Group[] {
  const bands = entries.value.map(bandOf)
  return Array.from({ length: last - first + 1 }, (_, index) => ({
    label: String((first + index) * step),
    members: entries.value.filter((_entry, place) => bands[place] === first + index),
  }))
}

const byLength = computed(() => {
  const lengths = [USUAL_SHORTEST, ...entries.value.map(({ cells }) => cells.length)]
  return groups(Math.min(...lengths), Math.max(...lengths), ({ cells }) => cells.length)
})
const byScore = computed(() => {
  const known = new Map(
    entries.value.map((entry) => [entry, facts.answer.value?.get(answerOf(draft.value.grid, entry) ?? '')]),
  )
  const bandOf = (entry: Entry): number | undefined => {
    const score = known.get(entry)?.score
    return score === undefined ? undefined : Math.min(SCORE_BANDS - 1, Math.floor(score / 10))
  }
  const unlisted = entries.value.filter((entry) => known.get(entry) && bandOf(entry) === undefined)
  const scored = groups(0, SCORE_BANDS - 1, bandOf, 10)
  return unlisted.length > 0
    ? [{ label: t('crossword-chart-unlisted'), members: unlisted }, ...scored]
    : scored
})
const charts = computed(() => ({ lengths: byLength.value, scores: byScore.value }))

function bandsOf(all: readonly Group[]): Band[] {
  return all.map(({ label, members }) => ({
    label,
    count: members.length,
    current: members.some((member) => member === selected.value),
  }))
}

/** Each click on a bar goes to the next of its entries. */
function visit({ members }: Group): void {
  const next = members.findIndex((member) => member === selected.value) + 1
  if (members.length > 0) selectEntry(members[next % members.length])
}
</script>

<template>
  <div class="footer">
    <StudioPane :title="t('crossword-status-title')"><FillStatus /></StudioPane>
    <StudioPane v-for="(all, name) in charts" :key="name" :title="t(`crossword-chart-${name}`)">
      <template v-if="name === 'scores'" #actions>
        <IconButton
          :icon="Table"
          :label="t('chart-as-table')"
          :aria-pressed="asTable"
          @click="asTable = !asTable"
        />
      </template>
      <CountChart
        :label="t(`crossword-chart-${name}`)"
        :heading="t(`crossword-chart-${name}-heading`)"
        :bands="bandsOf(all)"
        :as-table="asTable"
        @pick="(band) => visit(all[band])"
      />
    </StudioPane>
  </div>
</template>

<style scoped>
.footer {
  display: grid;
  grid-template: 100% / minmax(0, 3fr) minmax(0, 2fr) minmax(0, 2fr);
  gap: 1px;
  height: 100%;
  background: var(--line);
}
@media (width < 700px) {
  .footer {
    grid-template: repeat(2, minmax(0, 1fr)) / repeat(2, minmax(0, 1fr));
  }
  .footer > :first-child {
    grid-column: 1 / -1;
  }
}
</style>
