<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { PER_PAGE } from '@/print/options'
import { stopsExport } from '@/publish/findings'
import { t } from '@/studio/widgets/i18n'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import ExportButton from '../ExportButton.vue'
import { exportFiles, useExport } from '../exporting'
import { usePublisher } from '../proving'
import { publisher } from '../publisher'
import type { Publishable } from '../publishing'
import TargetPane from '../TargetPane.vue'
import BookPreview from './BookPreview.vue'
import PreflightList from './PreflightList.vue'
import { usePrintRequest } from './print-options'
import PrintOptionsForm from './PrintOptionsForm.vue'

const props = defineProps<{ subject: Publishable }>()
const preview = useTemplateRef('preview')
const { request, choose } = usePrintRequest('pdf', () => props.subject)
const options = computed(() => request.value.options)

const {
  answer,
  pending,
  failure,
  progress: typeset,
} = usePublisher(
  () => request.value,
  async (asked, signal, report) => ({ request: asked, book: await publisher('book', asked, signal, report) }),
)

const exporting = useExport('pdf', (job) => {
  const suggestedName = request.value.header.title ?? props.subject.name
  return exportFiles('pdf', request.value, [{ type: 'pdf', suggestedName }], 'print-wrote-pdf', job)
})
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
        :task="exporting"
        :is-blocked="pending || !answer || stopsExport(answer.book.findings)"
        :preparing="typeset"
      />
    </template>
  </TargetPane>
</template>
