<script setup lang="ts">
import { Globe, Monitor, Smartphone, Undo2 } from '@lucide/vue'
import { computed, onUnmounted, useTemplateRef, watch } from 'vue'
import { claimsOf } from '@/core/gates/claims'
import { message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import type { ProjectPuzzle } from '@/documents/project'
import { callerFor } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import type { GameHost } from '@/player/game/host'
import type { Look } from '@/player/game/preferences'
import type { Session } from '@/player/game/session'
import GameScreen from '@/player/GameScreen.vue'
import { bridge } from '../../bridge'
import { useHalfTyping } from '../../widgets/half-typed'
import { t } from '../../widgets/i18n'
import IconButton from '../../widgets/IconButton.vue'
import { useLatest } from '../../workbench/latest'
import { exportFiles, useExport } from '../publish/exporting'
import { attach } from '../publish/publisher'
import { requestFor } from '../publish/publishing'
import PlayerScreen from '../../shell/PlayerScreen.vue'
import WorkspaceHeader from '../../shell/WorkspaceHeader.vue'
import { backgroundRunner } from '../../jobs/runners'
import { useNotices } from '../../shell/notices'
import { compiledOf, fallbackTitleOf } from '../../project/puzzles'
import { useSettings } from '../../shell/settings'
import { takeOverUndo } from '../../shell/view'
import BrokenDraft from './BrokenDraft.vue'
import { usePlayTests } from './play-tests'

const PHONE = { width: 390, height: 844 }

const { puzzle } = defineProps<{ puzzle: ProjectPuzzle }>()
const tests = usePlayTests()
const settings = useSettings()
const { notify, settle } = useNotices()
const screen = useTemplateRef<{ active?: Session }>('screen')

const errors = computed(() => compiledOf(puzzle).problems.filter(isError))
const candidate = computed(() => (errors.value.length > 0 ? undefined : compiledOf(puzzle).candidate))
const guest = computed(() => tests.guests.get(puzzle.id))
const trial = computed(() => candidate.value && (guest.value ?? tests.drafts.get(puzzle.id)))
watch(
  () => puzzle,
  () => {
    tests.cancel()
    if (candidate.value) void tests.follow(puzzle, candidate.value)
  },
  { immediate: true },
)

const gates = useLatest(() => {
  const tried = trial.value
  if (!tried) return undefined
  const call = callerFor<CommonTasks>(backgroundRunner, tried.candidate.puzzle.kind)
  const key = String(tried.number)
  return { key, scope: key, ask: (signal: AbortSignal) => call('gates', tried.candidate, signal) }
})
const proven = computed(() =>
  gates.answer.value?.type === 'published' ? gates.answer.value.proven : undefined,
)
const withheld = computed(() =>
  gates.answer.value?.type === 'withheld' ? gates.answer.value.gate.reason : gates.failure.value,
)
watch(proven, (now) => {
  const origin = trial.value?.session.origin
  if (now && origin) origin.value = { ...origin.value, level: now.evidence.grade }
})

const look = computed({
  get: (): Look => settings.current,
  set: ({ locale, theme }) => settings.prefer({ locale, theme }),
})

const host: GameHost = {
  saveFile: async (suggestedName, text) =>
    settle(await bridge.saveFile({ type: 'json', text, suggestedName })) !== undefined,
  loadSave: () => void tests.restore(puzzle),
}

const { toggle: exportPage } = useExport('play-test', async (job) => {
  if (withheld.value) notify(message('playtest-not-exported', { reason: withheld.value }), 'bad')
  if (!trial.value || !proven.value) return
  const { id, title } = trial.value.session.origin.value
  const request = requestFor(
    { source: attach(JSON.stringify({ id, title, ...trial.value.candidate })) },
    { title },
  )
  await exportFiles(
    'html',
    request,
    [{ type: 'html', suggestedName: title ?? t(fallbackTitleOf(puzzle)) }],
    'page-saved',
    job,
  )
})

takeOverUndo(() => {
  const session = screen.value?.active
  return {
    undo: session?.game.value.past && (() => session.act({ type: 'undo' })),
    redo: session?.game.value.future && (() => session.act({ type: 'redo' })),
  }
})
onUnmounted(tests.cancel)

/** A play-test does not come back after a crash, but a notice gives the comment of its report. */
const halfTyping = useHalfTyping()
function holdComment({ target }: Event): void {
  if (target instanceof HTMLTextAreaElement)
    halfTyping.hold({ field: 'report-comment', label: t('play-report-comment'), text: target.value })
}
</script>

<template>
  <main data-in-history>
    <WorkspaceHeader :title="t('workspace-play')">
      <p class="muted truncate" role="status" :title="withheld && t(withheld)">
        <template v-if="tests.job">{{ t(tests.job.doing) }}</template>
        <template v-else-if="guest">{{ t('playtest-guest') }}</template>
        <template v-else-if="withheld">{{ t('playtest-withheld', { reason: withheld }) }}</template>
      </p>
      <button v-if="tests.job && trial" type="button" class="button" @click="tests.cancel">
        {{ t('cancel') }}
      </button>
      <button
        v-else-if="guest"
        type="button"
        class="button compactable"
        :title="t('playtest-back')"
        @click="tests.guests.delete(puzzle.id)"
      >
        <Undo2 :size="15" aria-hidden="true" />{{ t('playtest-back') }}
      </button>
      <span class="grow" />
      <IconButton
        :icon="Monitor"
        :label="t('playtest-window')"
        :aria-pressed="!tests.isPhone"
        @click="tests.isPhone = false"
      />
      <IconButton
        :icon="Smartphone"
        :label="t('playtest-phone')"
        :aria-pressed="tests.isPhone"
        @click="tests.isPhone = true"
      />
      <template #actions>
        <button
          type="button"
          class="button compactable"
          :title="t('playtest-export')"
          :disabled="!proven && !withheld"
          @click="exportPage"
        >
          <Globe :size="15" aria-hidden="true" />{{ t('playtest-export') }}
        </button>
      </template>
    </WorkspaceHeader>
    <BrokenDraft v-if="!candidate" :errors="errors" />
    <PlayerScreen
      v-else-if="trial"
      :viewport="tests.isPhone ? PHONE : undefined"
      :locale="look.locale"
      @input="holdComment"
      @focusout="halfTyping.release('report-comment')"
    >
      <GameScreen
        ref="screen"
        :key="trial.number"
        v-model:look="look"
        :session="trial.session"
        :host="host"
        :claims="proven && claimsOf(proven.puzzle, proven.evidence)"
        has-new
        @new="tests.playAnother(puzzle)"
      />
    </PlayerScreen>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
}
</style>
