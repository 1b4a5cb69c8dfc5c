<script setup lang="ts">
import { computed, ref } from 'vue'
import { message } from '@/core/messages'
import { stopsExport } from '@/publish/findings'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { useNotices } from '@/studio/shell/notices'
import ExportButton from '../ExportButton.vue'
import { exportFolder, useExport } from '../exporting'
import { usePublisher } from '../proving'
import { publisher } from '../publisher'
import type { Publishable } from '../publishing'
import TargetPane from '../TargetPane.vue'
import { pngOf } from './images'
import PaperRows from './PaperRows.vue'
import PaperView from './PaperView.vue'
import PreflightList from './PreflightList.vue'
import { usePrintRequest } from './print-options'
import PrintOptionsForm from './PrintOptionsForm.vue'

const props = defineProps<{ subject: Publishable }>()
/** All the pictures of one export are in memory together. */
const MOST_PUZZLES = 500
const RESOLUTIONS = [150, 300, 600]
const ACROSS = 2
const CAPTION_HEIGHT = 24
const GAP = 16

const { notify } = useNotices()
const { request, choose } = usePrintRequest('pictures', () => props.subject)
/** Dots to the inch of a PNG, or 0 for SVG. */
const resolution = ref(0)
const wanted = ref({ first: 1, last: Infinity })
const range = computed(() => {
  const length = props.subject.count
  const first = Math.min(wanted.value.first, length)
  return { first, last: Math.max(first, Math.min(wanted.value.last, length, first + MOST_PUZZLES - 1)) }
})

const {
  answer,
  pending,
  failure,
  progress: measured,
} = usePublisher(
  () => request.value,
  async (asked, signal, report) => ({
    request: asked,
    ...(await publisher('pictures', asked, signal, report)),
  }),
)
const pictures = computed(() =>
  (answer.value?.pictures ?? [])
    .map((picture, index) => ({
      ...picture,
      index,
      file: `${picture.name}.${resolution.value ? 'png' : 'svg'}`,
    }))
    .filter(({ number }) => number >= range.value.first && number <= range.value.last),
)

const exporting = useExport('pictures', async (job) => {
  const dots = resolution.value
  const asked = { ...request.value, options: { ...request.value.options, ...range.value } }
  const saved = await exportFolder('svg', asked, job, (file) => (dots ? pngOf(file, dots) : file))
  if (saved) notify(message('print-wrote-pictures', { count: saved.count, folder: saved.folder.name }))
})

const sideOf = (width: number): number => Math.floor((width - GAP * (ACROSS - 1)) / ACROSS)

function limit(end: 'first' | 'last', text: string): void {
  if (/^\s*[1-9]\d*\s*$/.test(text)) wanted.value[end] = Number(text)
}
</script>

<template>
  <TargetPane>
    <div v-if="answer" class="gallery">
      <PaperRows
        v-slot="{ row, width }"
        :label="t('print-preview')"
        :count="Math.ceil(pictures.length / ACROSS)"
        :row-height="(width) => sideOf(width) + CAPTION_HEIGHT"
      >
        <div class="pair" :style="{ width: `${width}px`, gap: `${GAP}px` }">
          <figure
            v-for="{ index, file, title, number, isAnswer } in pictures.slice(
              row * ACROSS,
              (row + 1) * ACROSS,
            )"
            :key="index"
            :style="{ width: `${sideOf(width)}px` }"
          >
            <PaperView
              :style="{ height: `${sideOf(width)}px` }"
              :identity="`picture ${index} ${JSON.stringify(answer.request)}`"
              :label="isAnswer ? t('print-answer-to', { number: String(number) }) : title"
              :ask="(signal) => publisher('picture', { request: answer?.request ?? request, index }, signal)"
            />
            <figcaption class="muted truncate">{{ file }}</figcaption>
          </figure>
        </div>
      </PaperRows>
    </div>
    <template #options>
      <SelectField
        v-model="resolution"
        :label="t('print-option-format')"
        :options="[
          { value: 0, label: t('print-format-svg') },
          ...RESOLUTIONS.map((dots) => ({ value: dots, label: t('print-format-png', { dots }) })),
        ]"
      />
      <PrintOptionsForm
        :options="request.options"
        :language="answer?.language"
        :switches="['largePrint', 'answers']"
        @choose="choose"
      >
        <div class="row">
          <label v-for="end in ['first', 'last'] as const" :key="end" class="field">
            <span>{{ t(`print-option-${end}`) }}</span>
            <TextField
              inputmode="numeric"
              :kept-as="`pictures-${end}`"
              :value="String(range[end])"
              @commit="limit(end, $event)"
            />
          </label>
        </div>
        <p v-if="subject.count > MOST_PUZZLES" class="muted">
          {{ t('print-most-pictures', { count: MOST_PUZZLES }) }}
        </p>
      </PrintOptionsForm>
      <PreflightList
        :findings="answer?.findings"
        :pending="pending"
        :failure="failure"
        :substitute="request.options.substitute"
        @update:substitute="choose({ substitute: $event })"
      />
    </template>
    <template #actions>
      <ExportButton
        :label="t('print-export-pictures', { count: pictures.length })"
        :task="exporting"
        :is-blocked="pending || !answer || stopsExport(answer.findings)"
        :preparing="measured"
      />
    </template>
  </TargetPane>
</template>

<style scoped>
.gallery {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}
.pair {
  display: flex;
}
figure {
  margin: 0;
}
figcaption {
  padding-top: 6px;
  text-align: center;
}
</style>
