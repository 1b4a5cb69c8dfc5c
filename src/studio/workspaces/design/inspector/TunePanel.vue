<script setup lang="ts">
import { Dices, Sparkles } from '@lucide/vue'
import { computed } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { editorOf } from '@/studio/kind-editors'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { useGeneration } from '../generation'
import { isAsGenerated, kindOf } from '@/studio/project/puzzles'
import { useWorkbenchPuzzle } from '../provide-workbench'
import TunePresets from './TunePresets.vue'

const puzzle = useWorkbenchPuzzle()
const generation = useGeneration()
const kind = kindOf(puzzle.value)

const levelIsOptional = kind.schemas.params.parse({}).difficulty === undefined
const levels = computed(() =>
  [...(levelIsOptional ? (['any'] as const) : []), ...DIFFICULTIES].map((value) => ({
    value,
    label: t(`difficulty-${value}`),
  })),
)
const level = computed({
  get: () => puzzle.value.params.difficulty ?? 'any',
  set: (chosen) =>
    generation.tune({
      params: { ...puzzle.value.params, difficulty: chosen === 'any' ? undefined : chosen },
    }),
})
const asGenerated = computed(() => isAsGenerated(puzzle.value))
const rejections = computed(() => {
  const counts =
    generation.refusal?.rejections ?? (asGenerated.value ? puzzle.value.origin?.rejections : undefined)
  return Object.entries(counts ?? {})
})
const hint = computed(() => {
  if (!generation.replaces) return 'tune-adds'
  return asGenerated.value ? 'tune-follows' : undefined
})
</script>

<template>
  <div class="pane-column">
    <div class="fields">
      <div class="scroll stack">
        <SegmentedControl v-model="level" :label="t('tune-level')" :options="levels" />
        <component :is="editorOf(kind).tune" />
        <TunePresets :puzzle="puzzle" />
      </div>
    </div>

    <footer class="stack">
      <div v-if="generation.refusal" class="callout tone-warn stack" role="alert">
        <p>{{ t(generation.refusal.reason) }}</p>
        <template v-if="generation.refusal.nearest">
          <p>
            {{ t('generation-nearest', { setting: kind.generator.describe(generation.refusal.nearest) }) }}
          </p>
          <button
            type="button"
            class="button"
            @click="generation.tune({ params: generation.refusal.nearest }, true)"
          >
            {{ t('tune-use-nearest') }}
          </button>
        </template>
      </div>
      <section v-if="rejections.length > 0" :aria-label="t('tune-rejections')">
        <h3 class="section-title">{{ t('tune-rejections') }}</h3>
        <dl class="figures">
          <div v-for="[stage, value] in rejections" :key="stage">
            <dt>{{ t(`stage-${stage}`) }}</dt>
            <dd>{{ t('number', { value }) }}</dd>
          </div>
        </dl>
      </section>
      <p v-if="hint" class="muted">{{ t(hint) }}</p>
      <div class="row">
        <label class="row grow">
          <span class="muted">{{ t('tune-seed') }}</span>
          <TextField
            class="grow"
            kept-as="seed"
            :value="puzzle.seed"
            @commit="(seed) => generation.tune({ seed })"
          />
        </label>
        <IconButton
          :icon="Dices"
          :label="t('command-generate-another')"
          @click="generation.generateAnother"
        />
      </div>
      <div class="row">
        <button type="button" class="button primary grow" @click="generation.generate">
          <Sparkles :size="15" aria-hidden="true" />{{
            t(generation.running ? 'tune-generating' : 'command-generate')
          }}
        </button>
        <button v-if="generation.running" type="button" class="button" @click="generation.cancel">
          {{ t('cancel') }}
        </button>
      </div>
    </footer>
  </div>
</template>

<style scoped>
.fields {
  position: relative;
  flex: 1;
}
footer,
.callout {
  gap: var(--space-2);
}
footer {
  padding: var(--space-3);
  border-top: 1px solid var(--line);
}
</style>
