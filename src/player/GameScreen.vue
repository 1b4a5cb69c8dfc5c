<script setup lang="ts">
import { BookOpen, GraduationCap, Menu, X } from '@lucide/vue'
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { Claims } from '@/core/gates/claims'
import { startGame, type PlaySettings } from '@/core/play/game'
import type { LessonStep } from '@/core/play'
import { reportOf, saveOf, type Report, type Save } from '@/core/play/saved-game'
import { version } from '../../package.json'
import ConfirmDialog from './dialogs/ConfirmDialog.vue'
import type { MenuChoice } from './dialogs/menu-choice'
import MenuDialog from './dialogs/MenuDialog.vue'
import ReportDialog from './dialogs/ReportDialog.vue'
import RulesDialog from './dialogs/RulesDialog.vue'
import type { GameHost } from './game/host'
import LessonScreen from './game/LessonScreen.vue'
import LiveGame from './game/LiveGame.vue'
import NoteCard from './game/NoteCard.vue'
import { prefer, preferences, type Look } from './game/preferences'
import { Session } from './game/session'
import TapGuard from './game/TapGuard.vue'
import ToolButton from './game/ToolButton.vue'
import { playTranslator } from './playables'

// A whole game: its board, menu, rules, lesson and report. Another session needs another key.
const { session, host, title } = defineProps<{
  session: Session
  host: GameHost
  title?: string
  claims?: Claims
  draft?: boolean
  /** There is another puzzle to go on to. */
  hasNew: boolean
  heading?: 'h1' | 'h3'
}>()
const look = defineModel<Look>('look', { required: true })
const emit = defineEmits<{ new: [] }>()

const t = computed(() => playTranslator(look.value.locale))
const game = computed(() => session.game.value)
const origin = computed(() => ({ ...session.origin.value, title: title ?? session.origin.value.title }))
const root = useTemplateRef<HTMLElement>('root')
const live = useTemplateRef<{ keepFocus(): Promise<void>; setLinear(linear: boolean): void }>('live')
const dialog = ref<'menu' | 'rules' | 'report' | 'retry'>()
const { pendingLoad } = session
const comment = ref('')
const lesson = shallowRef<{ session: Session; steps: readonly LessonStep[] }>()
const isOffering = computed(() => !preferences.value.offered.includes(game.value.play.kind))

function endOffer(): void {
  if (isOffering.value) prefer({ offered: [...preferences.value.offered, game.value.play.kind] })
  void live.value?.keepFocus()
}
watch(session.started, endOffer)

function startLesson(): void {
  endOffer()
  const { playable } = session
  const { candidate, steps } = playable.play.lesson(look.value.locale)
  const practice = new Session(playable, startGame(playable.play, candidate), { id: 'lesson' })
  practice.linear.value = session.linear.value
  lesson.value = { session: practice, steps }
}

function configure(settings: PlaySettings): void {
  session.configure(settings)
  prefer({ settings })
}

function retry(): void {
  dialog.value = undefined
  session.retry()
}

function endLoad(isConfirmed: boolean): void {
  if (isConfirmed) pendingLoad.value?.replace()
  pendingLoad.value = undefined
}

function saveFile(stored: Save | Report, suffix: string): Promise<boolean> {
  const name = stored.id.replace(/[^\p{L}\p{N}]+/gu, '-').slice(0, 60)
  return host.saveFile(`${name}-${suffix}`, `${JSON.stringify(stored)}\n`)
}

function report(text: string): Report {
  const viewport = { width: root.value?.clientWidth ?? 0, height: root.value?.clientHeight ?? 0 }
  const extras = { appVersion: version, comment: text, viewport }
  return reportOf(game.value, origin.value, session.screenState(look.value.locale), extras)
}

const CHOICES: Record<MenuChoice, () => unknown> = {
  retry: () => (session.started.value ? (dialog.value = 'retry') : retry()),
  new: () => emit('new'),
  rules: () => (dialog.value = 'rules'),
  lesson: startLesson,
  save: () => saveFile(saveOf(game.value, origin.value, session.screenState(look.value.locale)), 'save'),
  load: () => host.loadSave(),
  report: () => (dialog.value = 'report'),
}

function choose(choice: MenuChoice): void {
  dialog.value = undefined
  CHOICES[choice]()
}
watch([dialog, pendingLoad], () => live.value?.keepFocus(), { flush: 'post' })

/** `active` is the game that undo and redo belong to just now. */
const active = computed(() =>
  dialog.value || pendingLoad.value ? undefined : (lesson.value?.session ?? session),
)
defineExpose({ active })
</script>

<template>
  <div ref="root" class="game-screen">
    <LessonScreen
      v-if="lesson"
      v-bind="lesson"
      :locale="look.locale"
      :heading="heading"
      @leave="lesson = undefined"
    />
    <LiveGame
      v-else
      ref="live"
      :key="session.loads.value"
      :session="session"
      :locale="look.locale"
      :title="title"
      :draft="draft"
      :heading="heading"
    >
      <template #start><slot name="start" /></template>
      <template #end>
        <ToolButton class="rules" :icon="BookOpen" :label="t('play-rules')" worded @press="choose('rules')" />
        <ToolButton :icon="Menu" :label="t('play-menu')" aria-haspopup="dialog" @press="dialog = 'menu'" />
      </template>
      <template #notes>
        <NoteCard
          v-if="isOffering && !session.started.value"
          :icon="GraduationCap"
          :title="t('play-lesson-offer')"
          tone="plain"
        >
          <template #actions>
            <button type="button" class="play-button" @click="startLesson">{{ t('play-lesson') }}</button>
            <ToolButton :icon="X" :label="t('play-lesson-decline')" @press="endOffer" />
          </template>
        </NoteCard>
      </template>
      <template #next>
        <TapGuard class="row">
          <button type="button" class="play-button" @click="choose('retry')">{{ t('play-retry') }}</button>
          <button v-if="hasNew" type="button" class="play-button primary" @click="emit('new')">
            {{ t('play-new') }}
          </button>
        </TapGuard>
      </template>
    </LiveGame>

    <MenuDialog
      v-if="dialog === 'menu'"
      v-model:look="look"
      :settings="game.settings"
      :linear="session.linear.value"
      :has-new="hasNew"
      :has-solution="game.candidate.solution !== undefined"
      :has-consequences="session.playable.hasConsequences"
      :t="t"
      @update:settings="configure"
      @update:linear="live?.setLinear($event)"
      @choose="choose"
      @close="dialog = undefined"
    />
    <RulesDialog
      v-else-if="dialog === 'rules'"
      :play="game.play"
      :puzzle="game.candidate.puzzle"
      :claims="draft ? undefined : claims"
      :t="t"
      @close="dialog = undefined"
    />
    <ReportDialog
      v-else-if="dialog === 'report'"
      v-model="comment"
      :report="report"
      :save="(stored) => saveFile(stored, 'report')"
      :holds-answers="!game.play.solve && game.candidate.solution !== undefined"
      :t="t"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-else-if="dialog === 'retry'"
      :title="t('play-retry')"
      :text="game.status === 'solved' ? t('play-retry-warning-finished') : t('play-retry-warning')"
      :action="t('play-retry-confirm')"
      :t="t"
      @confirm="retry"
      @close="dialog = undefined"
    />
    <ConfirmDialog
      v-else-if="pendingLoad"
      :title="t('play-load')"
      :text="t('play-load-warning', { file: pendingLoad.file })"
      :action="t('play-load-confirm')"
      :t="t"
      @confirm="endLoad(true)"
      @close="endLoad(false)"
    />
  </div>
</template>

<style scoped>
.game-screen {
  height: 100%;
}
@container game (width < 720px) {
  .game-screen .rules {
    display: none;
  }
}
</style>
