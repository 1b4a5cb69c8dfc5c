<script setup lang="ts">
import { Info, TriangleAlert, X } from '@lucide/vue'
import { useEventListener, useMediaQuery } from '@vueuse/core'
import { computed, nextTick, onMounted, ref, useTemplateRef, watch } from 'vue'
import { MAX_EVENTS } from '@/core/play/game'
import type { Place } from '@/core/play'
import type { Locale } from '@/core/messages/translator'
import GameView from '../GameView.vue'
import { playTranslator } from '../playables'
import { announcementOf } from './announce'
import { intentOf, type Intent } from './keys'
import NoteCard from './NoteCard.vue'
import { usePlayingTime } from './playing-time'
import { prefer } from './preferences'
import type { Session } from './session'
import ToolButton from './ToolButton.vue'

// Ties one session to the screen, the keyboard, the clock and the screen reader. Another session needs another key.
const props = defineProps<{
  session: Session
  locale: Locale
  title?: string
  draft?: boolean
  highlight?: readonly Place[]
  heading?: 'h1' | 'h3'
}>()

const { session } = props
const { game, cursor, linear, hint, wholeHint, hintClosed, thinking, notice, atLimit } = session
const t = computed(() => playTranslator(props.locale))
const root = useTemplateRef<HTMLElement>('root')
const elapsed = usePlayingTime(session)

const hasMouse = useMediaQuery('(pointer: fine)')
/** Where the focus enters a board, by preference. On a touch screen a field would raise the system's keyboard. */
const boardStops = computed(() => [
  '[data-board-keys]',
  '[role="grid"] [tabindex="0"]',
  ...(hasMouse.value ? [':is(input, select)'] : []),
  ':is([tabindex="0"], button)',
])

const ACTIONS: Record<Intent, () => unknown> = {
  undo: () => session.act({ type: 'undo' }),
  redo: () => session.act({ type: 'redo' }),
  hint: () => session.askHint(props.locale, t.value),
  'apply-hint': () => session.applyHint(),
  'close-hint': () => (hintClosed.value = true),
}

useEventListener(window, 'keydown', (event) => {
  const intent = intentOf(event)
  const { target } = event
  if (!intent || event.defaultPrevented || !(target instanceof Element) || target.closest('dialog')) return
  if (target !== document.body && !root.value?.contains(target)) return
  event.preventDefault()
  ACTIONS[intent]()
})

function setLinear(value: boolean): void {
  linear.value = value
  prefer({ linear: value })
}

function focusBoard(): void {
  const stops = boardStops.value.map((stop) => root.value?.querySelector<HTMLElement>(`.play-board ${stop}`))
  stops.find(Boolean)?.focus({ preventScroll: true })
}

/** A button that has gone leaves the focus nowhere. A page that lacks the focus must not take it. */
async function keepFocus(): Promise<void> {
  await nextTick()
  const mayTake = window.self === window.top || document.hasFocus()
  if (mayTake && document.activeElement === document.body) focusBoard()
}
onMounted(keepFocus)

/** After a click on a tool, typing goes on in the board, and a dialog gives the focus back to it. */
function onClick(event: MouseEvent): void {
  const byMouse = event instanceof PointerEvent && event.pointerType === 'mouse'
  const onTool = event.target instanceof Element && event.target.closest(':is(.play-bar, .play-notes) button')
  if (byMouse && onTool) focusBoard()
}
watch([game, hint, notice, linear], keepFocus, { flush: 'post' })

watch(
  () => props.locale,
  (locale) => session.rewordHint(locale, t.value),
  { immediate: true },
)

const said = ref({ number: 0, text: '' })
function say(text: string): void {
  said.value = { number: said.value.number + 1, text }
}
watch(game, (now) => say(announcementOf(now, t.value)))
watch(notice, (now) => now && say(t.value(now)))

defineExpose({ keepFocus, setLinear })
</script>

<template>
  <div ref="root" class="live-game" :lang="locale" @click.capture="onClick">
    <GameView
      v-model:cursor="cursor"
      :playable="session.playable"
      :game="game"
      :title="title ?? session.origin.value.title"
      :level="session.origin.value.level"
      :draft="draft"
      :elapsed="elapsed"
      :linear="linear"
      :hint="hint"
      :hint-tiers="wholeHint?.tiers.length"
      :thinking="thinking"
      :highlight="highlight"
      :readonly="atLimit"
      :heading="heading"
      :t="t"
      @move="session.act({ type: 'move', move: $event })"
      @update:linear="setLinear"
      @undo="ACTIONS.undo"
      @redo="ACTIONS.redo"
      @hint="ACTIONS.hint"
      @apply-hint="ACTIONS['apply-hint']"
      @close-hint="ACTIONS['close-hint']"
    >
      <template #start><slot name="start" /></template>
      <template #end><slot name="end" /></template>
      <template #next><slot name="next" /></template>
      <template v-if="$slots.solved" #solved><slot name="solved" /></template>
      <template #notes>
        <NoteCard
          v-if="atLimit"
          :icon="TriangleAlert"
          :title="t('play-limit')"
          tone="warn"
          :lines="[t('play-limit-advice', { limit: MAX_EVENTS })]"
        />
        <NoteCard v-else-if="notice" :icon="Info" :title="t('play-notice')" tone="warn" :lines="[t(notice)]">
          <template #actions>
            <ToolButton :icon="X" :label="t('play-dismiss')" @press="notice = undefined" />
          </template>
        </NoteCard>
        <slot v-else name="notes" />
      </template>
    </GameView>
    <div class="visually-hidden" aria-live="polite">
      <p :key="said.number">{{ said.text }}</p>
    </div>
  </div>
</template>

<style scoped>
.live-game {
  position: relative;
  height: 100%;
}
</style>
