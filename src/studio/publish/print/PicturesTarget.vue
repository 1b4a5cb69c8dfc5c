<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { message } from '@/core/message'
import type { FolderRequest } from '@/host/bridge'
import { stopsExport } from '@/print/preflight'
import type { Progress } from '@/print/tasks'
import { bridge } from '../../bridge'
import { t } from '../../kit/i18n'
import { useLatest } from '../../kit/latest'
import SelectField from '../../kit/SelectField.vue'
import TextField from '../../kit/TextField.vue'
import { useNotices } from '../../state/notices'
import type { Edition } from '../publishing'
import TargetPane from '../TargetPane.vue'
import ExportButton from './ExportButton.vue'
import { pngOf } from './images'
import PaperRows from './PaperRows.vue'
import PaperView from './PaperView.vue'
import PreflightList from './PreflightList.vue'
import { printer, useExport, usePrintRequest, useProgress } from './printing'
import PrintOptionsForm from './PrintOptionsForm.vue'

const props = defineProps<{ edition: Edition }>()
/** All the pictures of one export are in memory together. */
const MOST_PUZZLES = 500
const RESOLUTIONS = [150, 300, 600]
const ACROSS = 2
const CAPTION_HEIGHT = 24
const GAP = 16

const { notify, settle } = useNotices()
const { request, choose } = usePrintRequest('pictures', () => props.edition)
/** Dots to the inch of a PNG, or 0 for SVG. */
const resolution = ref(0)
const wanted = ref({ first: 1, last: Infinity })
const range = computed(() => {
  const { length } = props.edition.entries
  const first = Math.min(wanted.value.first, length)
  return { first, last: Math.max(first, Math.min(wanted.value.last, length, first + MOST_PUZZLES - 1)) }
})

const { answer, pending, failure } = useLatest(() => {
  const asked = request.value
  return {
    key: JSON.stringify(asked),
    scope: asked.source,
    ask: async (signal) => ({ request: asked, ...(await printer('sheets', asked, signal)) }),
  }
})
const sheets = computed(() =>
  (answer.value?.sheets ?? [])
    .map((sheet, index) => ({ ...sheet, index, file: `${sheet.name}.${resolution.value ? 'png' : 'svg'}` }))
    .filter(({ number }) => number >= range.value.first && number <= range.value.last),
)

const drawn = shallowRef<Progress>()
const { isRunning, toggle } = useExport('pictures', async (signal) => {
  if (!answer.value) return
  const [shown, chosen, dots] = [answer.value.request, sheets.value, resolution.value]
  const files: FolderRequest['files'] = []
  for (const { index, file: name } of chosen) {
    drawn.value = { done: files.length, total: chosen.length }
    const picture = await printer('sheet', { request: shown, index }, signal)
    files.push(dots ? { name, bytes: await pngOf(picture, dots) } : { name, text: picture.svg })
  }
  signal.throwIfAborted()
  const folder = settle(await bridge.saveFolder({ files }))
  if (folder) notify(message('print-wrote-pictures', { count: files.length, folder: folder.name }))
})
const measured = useProgress(() => (pending.value ? 'sheets' : undefined))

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
        :count="Math.ceil(sheets.length / ACROSS)"
        :row-height="(width) => sideOf(width) + CAPTION_HEIGHT"
      >
        <div class="pair" :style="{ width: `${width}px`, gap: `${GAP}px` }">
          <figure
            v-for="{ index, file, title, number, isAnswer } in sheets.slice(row * ACROSS, (row + 1) * ACROSS)"
            :key="index"
            :style="{ width: `${sideOf(width)}px` }"
          >
            <PaperView
              :style="{ height: `${sideOf(width)}px` }"
              :identity="`sheet ${index} ${JSON.stringify(answer.request)}`"
              :label="isAnswer ? t('print-answer-to', { number: String(number) }) : title"
              :ask="(signal) => printer('sheet', { request: answer?.request ?? request, index }, signal)"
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
        <p v-if="edition.entries.length > MOST_PUZZLES" class="muted">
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
        :label="t('print-export-pictures', { count: sheets.length })"
        :is-running="isRunning"
        :is-ready="!pending && answer !== undefined && !stopsExport(answer.findings)"
        :progress="isRunning ? drawn : measured"
        @toggle="toggle"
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
