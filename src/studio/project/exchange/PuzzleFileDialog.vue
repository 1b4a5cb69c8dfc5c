<script setup lang="ts">
import { computed, ref, shallowReactive } from 'vue'
import { InputError, message, reasonOf, type Message } from '@/core/messages'
import type { ProjectPuzzle } from '@/documents/project'
import { locatedProblem } from '@/documents/parsing/shape'
import { fileTypeSchema } from '@/bridge/file-types'
import { bridge } from '../../bridge'
import { t } from '../../widgets/i18n'
import ModalDialog from '../../widgets/ModalDialog.vue'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { useFiles } from '../files'
import { useNotices } from '../../shell/notices'
import { compiledOf, kindOf } from '../puzzles'
import { useExchange } from './exchange-store'
import LossList from './LossList.vue'

const { puzzle } = defineProps<{ puzzle: ProjectPuzzle }>()
const emit = defineEmits<{ close: [] }>()
const notices = useNotices()
const formats = kindOf(puzzle).files ?? []
const chosen = ref(formats[0].id)
/** Each format is written in memory first, so that its losses are known before one is chosen. */
const attempts = shallowReactive(new Map<string, { bytes?: Uint8Array; losses: readonly Message[] }>())
const attempt = computed(() => attempts.get(chosen.value))

async function tryEach(): Promise<void> {
  const { candidate, problems } = compiledOf(puzzle)
  for (const format of formats) {
    try {
      const codec = await format.load()
      if (!candidate) throw new InputError(locatedProblem(problems[0]))
      attempts.set(format.id, codec.write(candidate))
    } catch (error) {
      attempts.set(format.id, { losses: [reasonOf(error)] })
    }
  }
}

async function save(bytes: Uint8Array): Promise<void> {
  const type = fileTypeSchema.parse(chosen.value)
  const { source } = useExchange()
  const isWhole = source?.id === puzzle.id && attempt.value?.losses.length === 0
  const standsInFor = isWhole ? source.path : undefined
  const file = notices.settle(
    await bridge.saveFile({ type, bytes, suggestedName: puzzle.title || useFiles().name, standsInFor }),
  )
  if (!file) return
  notices.notify(message('exchange-done', { file: file.name }))
  emit('close')
}

void tryEach()
</script>

<template>
  <ModalDialog :title="t('exchange-title')" @close="emit('close')">
    <div class="formats" role="radiogroup" :aria-label="t('exchange-format')">
      <label v-for="{ id } in formats" :key="id">
        <input v-model="chosen" type="radio" name="puzzle-file-format" :value="id" />
        <code>{{ `.${id}` }}</code>
        <span class="muted">{{ t(`file-format-${id}`) }}</span>
        <span
          v-if="attempts.has(id)"
          class="badge"
          :class="attempts.get(id)?.losses.length ? 'tone-warn' : 'tone-good'"
        >
          {{ t('exchange-count', { count: attempts.get(id)?.losses.length ?? 0 }) }}
        </span>
      </label>
    </div>
    <p role="status" class="row">
      <template v-if="!attempt">{{ t('checking') }}</template>
      <template v-else-if="attempt.losses.length === 0">
        <ToneIcon tone="good" :size="16" />{{ t('exchange-whole', { format: chosen }) }}
      </template>
      <template v-else>{{
        t(attempt.bytes ? 'exchange-lossy' : 'exchange-impossible', { format: chosen })
      }}</template>
    </p>
    <LossList v-if="attempt?.losses.length" :losses="attempt.losses" :label="t('exchange-losses')" />
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('cancel') }}</button>
      <button
        type="button"
        class="button primary"
        :disabled="!attempt?.bytes"
        @click="attempt?.bytes && save(attempt.bytes)"
      >
        {{ t('exchange-save', { format: chosen }) }}
      </button>
    </template>
  </ModalDialog>
</template>

<style scoped>
/* It grows downwards, so that the choices stay under the pointer. */
dialog {
  max-height: 84vh;
  margin-top: 10vh;
  overflow: auto;
}
.formats {
  display: grid;
  gap: var(--space-1);
}
label {
  display: grid;
  grid-template-columns: auto 3.5em 1fr auto;
  gap: var(--space-2);
  align-items: center;
  padding: var(--space-2) var(--space-3);
  border: 1px solid var(--line);
  border-radius: var(--radius);
}
label:has(:checked) {
  border-color: var(--accent);
  background: var(--accent-soft);
}
code {
  font-family: var(--font-code);
  font-weight: 600;
}
</style>
