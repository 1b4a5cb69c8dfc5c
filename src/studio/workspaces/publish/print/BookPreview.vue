<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue'
import type { Book } from '@/print/book'
import { PAPERS } from '@/print/style'
import { t } from '@/studio/widgets/i18n'
import SegmentedControl from '@/studio/widgets/SegmentedControl.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import TextField from '@/studio/widgets/TextField.vue'
import { publisher } from '../publisher'
import PaperRows from './PaperRows.vue'
import PaperView from './PaperView.vue'
import type { PrintRequest } from './print-options'

const props = defineProps<{
  request: PrintRequest
  book: Pick<Book, 'pageCount' | 'bookmarks' | 'isBound'>
}>()
const WIDEST_PAGE = 820
const rows = useTemplateRef<{ show: (row: number) => void }>('rows')
const across = ref<1 | 2>(2)
const current = ref(1)

const paper = computed(() => PAPERS[props.request.options.paper])
const identity = computed(() => JSON.stringify(props.request))
/** A bound book's first page lies alone on the right. */
const offset = computed(() => (across.value === 2 && props.book.isBound ? 1 : 0))
const rowOf = (page: number): number => Math.floor((page - 1 + offset.value) / across.value)
const pagesIn = (row: number): number[] =>
  Array.from({ length: across.value }, (_, index) => row * across.value + index + 1 - offset.value)
const pageWidth = (room: number): number => Math.min(WIDEST_PAGE, Math.floor(room / across.value))
const pageHeight = (room: number): number => (pageWidth(room) * paper.value.height) / paper.value.width
const chapter = computed(() =>
  props.book.bookmarks.findLast(({ page }) => rowOf(page) <= rowOf(current.value)),
)

function show(page: number): void {
  if (!Number.isInteger(page)) return
  current.value = Math.max(1, Math.min(props.book.pageCount, page))
  rows.value?.show(rowOf(current.value))
}

function follow(row: number): void {
  if (row !== rowOf(current.value)) current.value = Math.max(1, pagesIn(row)[0])
}

watch([across, paper, () => props.book.pageCount], async () => {
  const page = current.value
  await nextTick()
  show(page)
})
defineExpose({ show })
</script>

<template>
  <div class="preview">
    <div class="bar row">
      <label class="row muted">
        {{ t('print-page') }}
        <TextField
          class="number"
          inputmode="numeric"
          kept-as="book-page"
          :value="String(current)"
          @commit="show(Number($event))"
        />
      </label>
      <span class="muted">{{ t('print-page-of', { count: book.pageCount }) }}</span>
      <SelectField
        v-if="book.bookmarks.length > 1"
        class="chapters"
        bare
        :label="t('print-go-to')"
        :options="book.bookmarks.map(({ title, page }) => ({ value: page, label: title }))"
        :model-value="chapter?.page"
        @update:model-value="show"
      />
      <SegmentedControl
        v-model="across"
        class="view"
        :label="t('print-view')"
        :options="[
          { value: 2, label: t('print-view-spreads') },
          { value: 1, label: t('print-view-pages') },
        ]"
      />
    </div>
    <PaperRows
      ref="rows"
      v-slot="{ row, width }"
      :label="t('print-preview')"
      :count="rowOf(book.pageCount) + 1"
      :row-height="pageHeight"
      @reached="follow"
    >
      <div
        v-for="page in pagesIn(row)"
        :key="page"
        class="leaf"
        :style="{ width: `${pageWidth(width)}px`, height: `${pageHeight(width)}px` }"
      >
        <PaperView
          v-if="page >= 1 && page <= book.pageCount"
          :identity="`${page} ${identity}`"
          :label="t('print-page-number', { page: String(page) })"
          :ask="(signal) => publisher('page', { request, page }, signal)"
        />
      </div>
    </PaperRows>
  </div>
</template>

<style scoped>
.preview {
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
}
.bar {
  flex: none;
  height: var(--bar-height);
  padding: 0 var(--space-3);
  border-bottom: 1px solid var(--line);
  background: var(--surface);
  white-space: nowrap;
}
.number {
  width: 52px;
  color: var(--text);
  text-align: right;
}
.chapters {
  max-width: 200px;
}
.view {
  margin-left: auto;
}
.leaf {
  display: grid;
  flex: none;
  grid-template: 100% / 100%;
}
.leaf + .leaf {
  margin-left: 1px;
}
</style>
