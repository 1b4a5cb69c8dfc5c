<script setup lang="ts">
import { computed, ref } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import type { ProjectPuzzle } from '@/documents/project'
import { editorOf } from '@/studio/kind-editors'
import { t } from '@/studio/widgets/i18n'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import { useProject } from '@/studio/project/store'
import { generatedFields, kindOf, newPuzzle } from '@/studio/project/puzzles'
import { useView } from '@/studio/shell/view'
import { SLOTS, useLab } from './lab-store'
import LabChart from './LabChart.vue'
import LabRun from './LabRun.vue'
import { asShares, histogram, tally, type Bar, type Bucket } from './tallies'
import type { Trial } from './trial'

const SEED_COUNTS = [20, 100, 500].map((value) => ({ value, label: String(value) }))

const props = defineProps<{ puzzle: ProjectPuzzle }>()
const lab = useLab()
const store = useProject()
const kind = kindOf(props.puzzle)
const editor = editorOf(kind)
const seeds = ref(SEED_COUNTS[1].value)

const slots = computed(() => SLOTS.filter((slot) => lab.runOf(kind, slot)))
const charts = computed((): { title: string; buckets: Bucket[]; sideways?: boolean }[] => {
  const runs = slots.value.map((slot) => lab.runOf(kind, slot)?.trials ?? [])
  const named = (buckets: Bucket[], prefix = ''): Bucket[] =>
    buckets.map((bucket) => ({ ...bucket, label: t(prefix + bucket.label) }))
  const grade = ({ entry }: Trial): Record<string, number> => (entry ? { [entry.evidence.grade]: 1 } : {})
  const mix = ({ entry }: Trial): Record<string, number> => (entry && editor.mixOf?.(entry.puzzle)) ?? {}
  const deduction = [
    { title: 'lab-depth', buckets: histogram(runs, ({ entry }) => entry?.evidence.signals.depth) },
    { title: 'lab-stalls', buckets: histogram(runs, ({ entry }) => entry?.evidence.signals.stalls) },
  ]
  return [
    { title: 'lab-grades', buckets: named(tally(runs, grade, DIFFICULTIES), 'difficulty-') },
    { title: 'lab-score', buckets: histogram(runs, ({ entry }) => entry?.evidence.score) },
    ...(kind.logic ? deduction : []),
    { title: 'lab-time', buckets: histogram(runs, ({ ms }) => ms) },
    {
      title: 'tune-rejections',
      buckets: named(
        tally(runs, ({ rejections }) => rejections),
        'stage-',
      ),
      sideways: true,
    },
    ...(editor.mixOf
      ? [{ title: 'lab-mix', buckets: named(asShares(tally(runs, mix))), sideways: true }]
      : []),
  ]
})

/** Each click on a bar opens another of its puzzles, for as long as it has one that the project lacks. */
function open({ trials }: Bar): void {
  const made = trials.flatMap(({ entry, rejections }) => (entry ? [{ entry, rejections }] : []))
  const ids = new Set(store.project.puzzles.map(({ id }) => id))
  const fresh = made.find(({ entry }) => !ids.has(entry.id))
  if (fresh) {
    const { id, recipe } = fresh.entry
    const fields = generatedFields(kind, fresh.entry, fresh.rejections)
    store.add({ ...newPuzzle(kind, fields.draft), ...fields, id, params: recipe.params, seed: recipe.seed })
  } else if (made.length > 0) store.select(made[0].entry.id)
  if (made.length > 0) useView().designMode = 'edit'
}
</script>

<template>
  <StudioPane :title="t('lab')">
    <template #actions>
      <span class="muted">{{ t('lab-seeds') }}</span>
      <SegmentedControl v-model="seeds" :label="t('lab-seeds')" :options="SEED_COUNTS" />
    </template>
    <div class="lab scroll stack">
      <div class="runs">
        <LabRun
          v-for="slot in SLOTS"
          :key="slot"
          :kind="kind"
          :place="slot"
          :params="puzzle.params"
          :seeds="seeds"
        />
      </div>
      <div v-if="slots.length > 0" class="charts">
        <LabChart
          v-for="{ title, buckets, sideways } in charts"
          :key="title"
          :class="title"
          :title="t(title)"
          :slots="slots"
          :buckets="buckets"
          :sideways="sideways"
          @open="open"
        />
      </div>
      <p v-else class="intro">{{ t('lab-intro') }}</p>
    </div>
  </StudioPane>
</template>

<style scoped>
.lab {
  background: var(--backdrop);
}
.runs,
.charts {
  display: grid;
  gap: var(--space-2);
}
.runs {
  grid-template-columns: 1fr 1fr;
}
.charts {
  flex: 1;
  grid-auto-rows: minmax(170px, 1fr);
  grid-template-columns: repeat(2, minmax(0, 1fr));
}
.charts:has(.lab-mix) {
  grid-template-columns: repeat(3, minmax(0, 1fr));
}
.lab-mix {
  grid-row: 1 / span 3;
  grid-column: 3;
}
.intro {
  max-width: 420px;
  margin: auto;
  color: var(--text-muted);
  font-size: var(--text-large);
  text-align: center;
}
@media (width < 900px) {
  .runs,
  .charts,
  .charts:has(.lab-mix) {
    grid-template-columns: repeat(auto-fit, minmax(260px, 1fr));
  }
  .lab-mix {
    grid-area: span 2 / auto;
  }
}
</style>
