<script setup lang="ts">
import { Copy, Download } from '@lucide/vue'
import { nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { codeOf } from '@/core/play/report-code'
import { MAX_COMMENT, type Report } from '@/core/play/saved-game'
import type { Translate } from '@/core/messages/translator'
import PlayDialog from './PlayDialog.vue'

const { report, save } = defineProps<{
  report: (comment: string) => Report
  save: (report: Report) => Promise<boolean>
  holdsAnswers: boolean
  t: Translate
}>()
const comment = defineModel<string>({ required: true })
const emit = defineEmits<{ close: [] }>()

const code = ref('')
const outcome = ref<'saved' | 'copied' | 'selected'>()
const codeField = useTemplateRef<HTMLTextAreaElement>('codeField')
const commentField = useTemplateRef<HTMLTextAreaElement>('commentField')
onMounted(() => commentField.value?.focus())

watch(comment, () => {
  code.value = ''
  outcome.value = undefined
})

async function download(): Promise<void> {
  outcome.value = (await save(report(comment.value))) ? 'saved' : undefined
}

async function copy(): Promise<void> {
  code.value = codeOf(report(comment.value))
  await nextTick()
  codeField.value?.focus()
  codeField.value?.select()
  // The newer clipboard call needs a permission that frames and plain HTTP pages lack.
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  outcome.value = document.execCommand('copy') ? 'copied' : 'selected'
}
</script>

<template>
  <PlayDialog :title="t('play-report')" :t="t" @close="emit('close')">
    <label>
      {{ t('play-report-comment') }}
      <textarea ref="commentField" v-model="comment" rows="4" :maxlength="MAX_COMMENT" />
    </label>
    <p class="contents">
      {{ t('play-report-holds') }}
      {{ holdsAnswers ? t('play-report-answers') : '' }}
      {{ t('play-report-private') }}
    </p>
    <div class="ways">
      <button type="button" class="play-button primary" @click="download">
        <Download :size="18" aria-hidden="true" />{{ t('play-report-download') }}
      </button>
      <button type="button" class="play-button" @click="copy">
        <Copy :size="18" aria-hidden="true" />{{ t('play-report-copy') }}
      </button>
    </div>
    <label v-if="code">
      {{ t('play-report-code') }}
      <textarea ref="codeField" class="code" rows="3" readonly :value="code" />
    </label>
    <p role="status">{{ outcome && t(`play-report-${outcome}`) }}</p>
  </PlayDialog>
</template>

<style scoped>
label {
  font-weight: 550;
}
textarea {
  display: block;
  width: 100%;
  margin-top: var(--space-1);
  padding: var(--space-2);
  border: 1px solid var(--line-strong);
  border-radius: 10px;
  background: var(--surface);
  /* A phone zooms in on any smaller field. */
  font-size: 16px;
  font-weight: 400;
  resize: vertical;
}
.code {
  background: var(--sunken);
  font-family: var(--font-code);
  word-break: break-all;
}
.contents {
  color: var(--text-muted);
  font-size: 13px;
}
.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: var(--space-2);
}
.ways button {
  padding: 0 var(--space-1);
}
[role='status'] {
  font-size: 14px;
}
[role='status']:empty {
  margin-top: calc(-1 * var(--space-3));
}
</style>
