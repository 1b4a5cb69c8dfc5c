<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { message } from '@/core/message'
import { PER_PAGE } from '@/print/options'
import { stopsExport } from '@/print/preflight'
import { bridge } from '../../bridge'
import { t } from '../../kit/i18n'
import { useLatest } from '../../kit/latest'
import SegmentedControl from '../../kit/SegmentedControl.vue'
import { useNotices } from '../../state/notices'
import type { Edition } from '../publishing'
import TargetPane from '../TargetPane.vue'
import BookPreview from './BookPreview.vue'
import ExportButton from './ExportButton.vue'
import PreflightList from './PreflightList.vue'
import { printer, useExport, usePrintRequest, useProgress } from './printing'
import PrintOptionsForm from './PrintOptionsForm.vue'

const props = defineProps<{ edition: Edition }>()
const { notify, settle } = useNotices()
const preview = useTemplateRef('preview')
const { request, choose } = usePrintRequest('pdf', () => props.edition)
const options = computed(() => request.value.options)

const { answer, pending, failure } = useLatest(() => {
  const asked = request.value
  return {
    key: JSON.stringify(asked),
    scope: asked.source,
    ask: async (signal) => ({ request: asked, book: await printer('book', asked, signal) }),
  }
})

const isWriting = ref(false)
const { isRunning, toggle } = useExport('pdf', async (signal) => {
  if (!answer.value) return
  const { request: shown, book } = answer.value
  const suggestedName = props.edition.header.title ?? props.edition.name
  const place = settle(await bridge.chooseSavePath('pdf', suggestedName))
  if (!place) return
  isWriting.value = true
  const bytes = await printer('pdf', shown, signal).finally(() => (isWriting.value = false))
  const file = settle(await bridge.saveFile({ type: 'pdf', bytes, path: place.path, suggestedName }))
  if (file) notify(message('print-wrote-pdf', { count: book.pageCount, file: file.name }))
})
const progress = useProgress(() => (isWriting.value ? 'pdf' : pending.value ? 'book' : undefined))
</script>

<template>
  <TargetPane>
    <BookPreview v-if="answer" ref="preview" :request="answer.request" :book="answer.book" />
    <template #options>
      <PrintOptionsForm
        :options="options"
        :language="answer?.book.language"
        :switches="['largePrint', 'worksheet', 'frontMatter', 'sections', 'answers', 'gutter']"
        :idle="options.worksheet ? ['frontMatter', 'gutter'] : []"
        @choose="choose"
      >
        <div class="field">
          <span>{{ t('print-option-perPage') }}</span>
          <SegmentedControl
            :label="t('print-option-perPage')"
            :options="PER_PAGE.map((value) => ({ value, label: String(value) }))"
            :model-value="options.perPage"
            @update:model-value="choose({ perPage: $event })"
          />
        </div>
      </PrintOptionsForm>
      <PreflightList
        :findings="answer?.book.findings"
        :pending="pending"
        :failure="failure"
        :substitute="options.substitute"
        @update:substitute="choose({ substitute: $event })"
        @show="preview?.show($event)"
      />
    </template>
    <template #actions>
      <ExportButton
        :label="t('print-export-pdf')"
        :is-running="isRunning"
        :is-ready="!pending && answer !== undefined && !stopsExport(answer.book.findings)"
        :progress="progress"
        @toggle="toggle"
      />
    </template>
  </TargetPane>
</template>
