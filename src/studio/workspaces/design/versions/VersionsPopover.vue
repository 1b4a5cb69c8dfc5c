<script setup lang="ts">
import { RotateCcw, StickyNote, X } from '@lucide/vue'
import { PopoverContent, PopoverPortal, PopoverRoot, PopoverTrigger } from 'reka-ui'
import { computed, shallowRef } from 'vue'
import { STATUSES, type ProjectPuzzle, type Snapshot } from '@/documents/project'
import { t } from '@/studio/widgets/i18n'
import { keptFlag } from '@/studio/widgets/kept'
import IconButton from '@/studio/widgets/IconButton.vue'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { useProject } from '@/studio/project/store'
import { signOff, statusOf } from '@/studio/project/puzzles'
import SnapshotComparison from './SnapshotComparison.vue'
import { STATUS_ICONS } from './status-icons'

const props = defineProps<{ puzzle: ProjectPuzzle }>()
const store = useProject()
const open = keptFlag('versions-open')
const compared = shallowRef<Snapshot>()
const snapshots = computed(() => props.puzzle.snapshots ?? [])
const statuses = computed(() => STATUSES.map((value) => ({ value, label: t(`status-${value}`) })))

function update(fields: Partial<ProjectPuzzle>, gesture?: string): void {
  store.update(props.puzzle.id, fields, gesture)
}

const status = computed({
  get: () => statusOf(props.puzzle),
  set: (chosen) => update({ signOff: chosen === 'draft' ? undefined : signOff(props.puzzle, chosen) }),
})
const note = computed({
  get: () => props.puzzle.note ?? '',
  set: (text) => update({ note: text || undefined }, 'note'),
})
const lapsed = computed(() => (status.value === 'draft' ? props.puzzle.signOff?.status : undefined))

function takeSnapshot(typed: string): void {
  const name = typed.trim()
  if (name !== '') update({ snapshots: [...snapshots.value, { name, draft: props.puzzle.draft }] })
}

function compare(snapshot: Snapshot): void {
  open.value = false
  compared.value = snapshot
}
</script>

<template>
  <PopoverRoot v-model:open="open">
    <PopoverTrigger class="button compactable" :title="t('versions')">
      <component :is="STATUS_ICONS[status]" :size="15" aria-hidden="true" />{{ t(`status-${status}`) }}
      <StickyNote v-if="note" :size="13" role="img" :aria-label="t('note-present')" />
    </PopoverTrigger>
    <PopoverPortal>
      <PopoverContent class="menu versions stack" align="end" :side-offset="6" :aria-label="t('versions')">
        <SegmentedControl v-model="status" :label="t('status')" :options="statuses" />
        <p v-if="lapsed" class="callout tone-warn">
          {{ t('status-lapsed', { status: t(`status-${lapsed}`) }) }}
        </p>
        <label class="field">
          <span>{{ t('note') }}</span>
          <textarea v-model="note" data-in-history rows="4" />
        </label>
        <section class="field">
          <h3 class="section-title">{{ t('snapshots') }}</h3>
          <div v-for="(snapshot, index) in snapshots" :key="index" class="row">
            <span class="grow truncate">{{ snapshot.name }}</span>
            <button
              type="button"
              class="link"
              :aria-label="t('snapshot-compare-with', { name: snapshot.name })"
              @click="compare(snapshot)"
            >
              {{ t('snapshot-compare') }}
            </button>
            <IconButton
              :icon="RotateCcw"
              :label="t('snapshot-restore', { name: snapshot.name })"
              @click="update({ draft: snapshot.draft })"
            />
            <IconButton
              :icon="X"
              :label="t('preset-delete', { name: snapshot.name })"
              @click="update({ snapshots: snapshots.toSpliced(index, 1) })"
            />
          </div>
          <TextField
            kept-as="new-snapshot"
            value=""
            :placeholder="t('snapshot-take')"
            :aria-label="t('snapshot-take')"
            @commit="takeSnapshot"
          />
        </section>
      </PopoverContent>
    </PopoverPortal>
  </PopoverRoot>
  <SnapshotComparison v-if="compared" :puzzle="puzzle" :snapshot="compared" @close="compared = undefined" />
</template>

<style>
.menu.versions {
  width: 320px;
  max-height: min(80vh, var(--reka-popover-content-available-height));
  padding: var(--space-3);
  overflow: auto;
}
.versions textarea {
  padding-block: var(--space-1);
  resize: vertical;
}
</style>
