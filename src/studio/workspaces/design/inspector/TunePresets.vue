<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import type { Preset, ProjectPuzzle } from '@/documents/project'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { useGeneration } from '../generation'
import { useProject } from '@/studio/project/store'

const props = defineProps<{ puzzle: ProjectPuzzle }>()
const store = useProject()
const generation = useGeneration()
const presets = computed(() => store.project.presets.filter(({ kind }) => kind === props.puzzle.kind))

function without(name: string): Preset[] {
  return store.project.presets.filter((preset) => preset.kind !== props.puzzle.kind || preset.name !== name)
}

function save(typed: string): void {
  const name = typed.trim()
  const { kind, params } = props.puzzle
  if (name !== '') store.change({ ...store.project, presets: [...without(name), { kind, name, params }] })
}
</script>

<template>
  <section class="field">
    <h3 class="section-title">{{ t('presets') }}</h3>
    <div v-for="{ name, params } in presets" :key="name" class="row">
      <button type="button" class="link grow truncate" @click="generation.tune({ params })">
        {{ name }}
      </button>
      <IconButton
        :icon="X"
        :label="t('preset-delete', { name })"
        @click="store.change({ ...store.project, presets: without(name) })"
      />
    </div>
    <TextField
      kept-as="new-preset"
      value=""
      :placeholder="t('preset-save')"
      :aria-label="t('preset-save')"
      @commit="save"
    />
  </section>
</template>
