<script setup lang="ts">
import { Copy, FolderOpen, LayoutTemplate, Plus, Save } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { PlanLine } from '@/documents/plan'
import { puzzlesIn } from '@/batch/quotas'
import { kinds } from '@/kinds'
import { editorOf } from '@/studio/kind-editors'
import ActionMenu, { type MenuAction } from '@/studio/widgets/ActionMenu.vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import StudioPane from '@/studio/widgets/StudioPane.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { useProject } from '@/studio/project/store'
import { EXAMPLES } from './examples'
import PlanOptions from './PlanOptions.vue'
import { usePlanning } from './planning'
import QuotaCard from './QuotaCard.vue'

const planning = usePlanning()
const store = useProject()
const plan = computed(() => planning.plan)
const opened = ref<number>()

const examples = computed((): MenuAction[] =>
  EXAMPLES.map((example) => ({
    label: t(`batch-example-${example.id}`),
    icon: example.icon,
    act: () => planning.startFrom(example),
  })),
)
const additions = computed((): MenuAction[] => {
  const { selected } = store
  const adding = (add: () => void) => (): void => {
    opened.value = plan.value.lines.length
    add()
  }
  return [
    ...kinds.map((kind) => ({
      label: t(`${kind.id}-name`),
      icon: editorOf(kind).icon,
      act: adding(() => planning.addKind(kind)),
    })),
    ...(selected
      ? [{ label: t('batch-quota-like'), icon: Copy, act: adding(() => planning.addLike(selected)) }]
      : []),
  ]
})

function changeLine(index: number, fields: Partial<PlanLine>): void {
  const { lines } = plan.value
  planning.change({ lines: lines.with(index, { ...lines[index], ...fields }) })
}

function removeLine(index: number): void {
  opened.value = undefined
  planning.change({ lines: plan.value.lines.toSpliced(index, 1) })
}

function setAuthors(text: string): void {
  const authors = text.split(';').flatMap((name) => name.trim() || [])
  planning.change({ authors: authors.length > 0 ? authors : undefined })
}
</script>

<template>
  <StudioPane :title="t('batch-plan')">
    <template #actions>
      <ActionMenu :actions="examples"
        ><IconButton :icon="LayoutTemplate" :label="t('batch-examples')"
      /></ActionMenu>
      <IconButton :icon="FolderOpen" :label="t('batch-plan-open')" @click="planning.open" />
      <IconButton
        :icon="Save"
        :label="t('batch-plan-save')"
        :disabled="plan.lines.length === 0"
        @click="planning.save"
      />
    </template>
    <div class="scroll stack">
      <label class="field">
        <span>{{ t('batch-title') }}</span>
        <TextField
          kept-as="plan-title"
          :value="plan.title ?? ''"
          @commit="planning.change({ title: $event.trim() || undefined })"
        />
      </label>
      <label class="field">
        <span>{{ t('batch-authors') }}</span>
        <TextField
          kept-as="plan-authors"
          :value="plan.authors?.join('; ') ?? ''"
          :placeholder="t('batch-authors-hint')"
          @commit="setAuthors"
        />
      </label>
      <div class="row">
        <label class="field">
          <span>{{ t('batch-version') }}</span>
          <TextField
            kept-as="plan-version"
            :value="plan.version ?? ''"
            @commit="planning.change({ version: $event.trim() || undefined })"
          />
        </label>
        <label class="field seed">
          <span>{{ t('tune-seed') }}</span>
          <TextField
            kept-as="plan-seed"
            :value="plan.seed ?? ''"
            :placeholder="t('batch-seed-hint')"
            spellcheck="false"
            @commit="planning.change({ seed: $event || undefined })"
          />
        </label>
      </div>
      <div class="row quotas">
        <h3 class="section-title">{{ t('batch-quotas') }}</h3>
        <span class="muted grow">{{ t('batch-puzzles', { count: puzzlesIn(plan) }) }}</span>
        <ActionMenu :actions="additions">
          <button type="button" class="button" :aria-label="t('batch-quota-add-label')">
            <Plus :size="15" aria-hidden="true" />{{ t('batch-quota-add') }}
          </button>
        </ActionMenu>
      </div>
      <p v-if="planning.fault" class="callout tone-bad" role="alert">{{ t(planning.fault) }}</p>
      <ul v-if="plan.lines.length > 0" class="stack cards" :aria-label="t('batch-quotas')">
        <QuotaCard
          v-for="(line, index) in plan.lines"
          :key="index"
          :line="line"
          :open="opened === index"
          @toggle="opened = opened === index ? undefined : index"
          @change="changeLine(index, $event)"
          @remove="removeLine(index)"
        />
      </ul>
      <p v-else class="muted">{{ t('batch-no-quotas') }}</p>
      <PlanOptions />
    </div>
  </StudioPane>
</template>

<style scoped>
.quotas {
  padding-top: var(--space-3);
  border-top: 1px solid var(--line);
}
.cards {
  gap: 6px;
}
.row > .field.seed {
  flex: 2.2;
}
</style>
