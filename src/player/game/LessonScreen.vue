<script setup lang="ts">
import { ArrowLeft, CircleCheck, GraduationCap } from '@lucide/vue'
import { computed, ref, useTemplateRef, watch } from 'vue'
import type { LessonStep } from '@/core/play'
import type { Locale } from '@/core/messages/translator'
import { playTranslator } from '../playables'
import { stepAfter } from './lesson-steps'
import LiveGame from './LiveGame.vue'
import NoteCard from './NoteCard.vue'
import type { Session } from './session'
import ToolButton from './ToolButton.vue'

const { session, steps, locale } = defineProps<{
  session: Session
  steps: readonly LessonStep[]
  locale: Locale
  heading?: 'h1' | 'h3'
}>()
const emit = defineEmits<{ leave: [] }>()

const t = computed(() => playTranslator(locale))
const live = useTemplateRef<{ keepFocus(): Promise<void> }>('live')
const at = ref(0)
const step = computed(() => steps.at(at.value))
const solved = computed(() => session.game.value.status === 'solved')
const isOver = computed(() => at.value >= steps.length - Number(solved.value))
const text = computed(() =>
  t.value(step.value?.text ?? (solved.value ? 'play-lesson-solved' : 'play-lesson-go-on')),
)
const title = computed(() =>
  isOver.value
    ? t.value('play-lesson-done')
    : t.value('play-lesson-step', { step: at.value + 1, steps: steps.length }),
)

function goTo(index: number): void {
  at.value = stepAfter(steps, index, session.game.value)
  void live.value?.keepFocus()
}
watch(session.game, () => goTo(at.value))
</script>

<template>
  <LiveGame
    ref="live"
    :session="session"
    :locale="locale"
    :title="t('play-lesson')"
    :highlight="session.hint.value ? [] : step?.places"
    :heading="heading"
  >
    <template #start>
      <ToolButton :icon="ArrowLeft" :label="t('play-lesson-leave')" @press="emit('leave')" />
    </template>
    <template #notes>
      <NoteCard
        v-if="!session.hint.value"
        :icon="isOver ? CircleCheck : GraduationCap"
        :title="title"
        :tone="isOver ? 'good' : 'plain'"
      >
        <p aria-live="polite">{{ text }}</p>
        <template #actions>
          <button
            v-if="isOver || !step?.isDone"
            type="button"
            class="play-button primary"
            @click="isOver ? emit('leave') : goTo(at + 1)"
          >
            {{ isOver ? t('play-lesson-finish') : t('play-lesson-next') }}
          </button>
        </template>
      </NoteCard>
    </template>
    <template #solved><span /></template>
  </LiveGame>
</template>
