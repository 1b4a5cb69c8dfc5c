<script setup lang="ts">
import { Maximize2, PencilRuler } from '@lucide/vue'
import { storeToRefs } from 'pinia'
import { computed, ref, watch } from 'vue'
import { differs } from '@/core/play/audit'
import { hintOnShow } from '@/core/play/game'
import { describeEvent } from '@/core/play/log-words'
import type { Place } from '@/core/play'
import type { Played } from '@/documents/played/save'
import GameView from '@/player/GameView.vue'
import { playableOf, playTranslator } from '@/player/playables'
import { t } from '../../widgets/i18n'
import IconButton from '../../widgets/IconButton.vue'
import { useLatest } from '../../workbench/latest'
import StudioPane from '../../widgets/StudioPane.vue'
import { useCase } from './case-store'
import CaseFacts from './CaseFacts.vue'
import CaseLayout from './CaseLayout.vue'
import EventLog from './EventLog.vue'
import HintComparison from './HintComparison.vue'
import LogTransport from './LogTransport.vue'
import PlayerScreen from '../../shell/PlayerScreen.vue'
import { replay } from './replay'
import SaveCase from './SaveCase.vue'
import SolutionCounts from './SolutionCounts.vue'
import { openInEditor } from './to-editor'

const props = defineProps<{ played: Played }>()
const { kind, play, puzzle, stored } = props.played
const { events } = stored
const report = 'outcome' in stored ? stored : undefined
const playable = playableOf(kind.id)
const { position } = storeToRefs(useCase())

const { answer, failure } = useLatest(() => ({
  key: 'replay',
  ask: (signal) => replay(props.played, signal),
}))
const audit = computed(() => answer.value?.audit)
const game = computed(() => answer.value?.games[position.value])
const event = computed(() => (position.value > 0 ? events[position.value - 1] : undefined))
const atEnd = computed(() => position.value === events.length)
const shown = computed(() => game.value && hintOnShow(game.value))
const check = computed(
  () => shown.value && audit.value?.hints.findLast(({ number }) => number <= position.value),
)

// The last screen is the player's own. Earlier ones point at the move, since the log holds no cursor.
const moved = computed(() =>
  event.value?.type === 'move' ? describeEvent(play, puzzle, event.value, t).places : [],
)
const cursor = ref<Place>()
watch(position, () => (cursor.value = atEnd.value ? stored.cursor : moved.value.at(0)), { immediate: true })
const linear = ref(stored.linear)
const enlarged = ref(false)

const verdict = computed(() => {
  if (failure.value) return { tone: 'bad', text: t(failure.value) }
  if (!audit.value) return { tone: 'plain', text: t('qa-replaying') }
  return differs(audit.value)
    ? { tone: 'warn', text: t('qa-differs') }
    : { tone: 'good', text: t('qa-agrees') }
})

function edit(): void {
  const recipe = audit.value?.recipe?.same ? answer.value?.recipe : undefined
  const candidate = { puzzle, solution: audit.value?.solution }
  openInEditor({ id: stored.id, kind, candidate, title: stored.title, recipe })
}
</script>

<template>
  <CaseLayout>
    <template #log>
      <StudioPane :title="t('qa-log')"
        ><EventLog v-model="position" :played="played" :audit="audit"
      /></StudioPane>
    </template>
    <PlayerScreen :viewport="enlarged ? undefined : report?.viewport" :locale="stored.locale">
      <GameView
        v-if="playable && game"
        v-model:cursor="cursor"
        v-model:linear="linear"
        :playable="playable"
        :game="game"
        :title="stored.title"
        :level="stored.level"
        :elapsed="atEnd ? stored.elapsed : event?.at"
        :hint="atEnd && stored.hintClosed ? undefined : shown"
        :hint-tiers="check?.verdict === 'same' ? check.tiers : undefined"
        :highlight="atEnd ? [] : moved"
        readonly
        :t="playTranslator(stored.locale)"
      />
    </PlayerScreen>
    <LogTransport v-model="position" :total="events.length" :audit="audit">
      <IconButton
        v-if="report?.viewport"
        :icon="Maximize2"
        :label="t('qa-enlarge')"
        :aria-pressed="enlarged"
        @click="enlarged = !enlarged"
      />
    </LogTransport>
    <template #evidence>
      <p role="status" class="callout" :class="`tone-${verdict.tone}`">{{ verdict.text }}</p>
      <section v-if="report?.comment">
        <h3 class="section-title">{{ t('qa-comment') }}</h3>
        <blockquote>{{ report.comment }}</blockquote>
      </section>
      <p v-if="game?.mistake" class="callout tone-bad">
        {{ t('qa-wrong-move', { number: position, mistake: t(`log-mistake-${game.mistake}`) }) }}
      </p>
      <HintComparison v-if="check" :check="check" />
      <SolutionCounts v-if="game && kind.logic" :kind="kind" :game="game" />
      <CaseFacts
        v-if="answer"
        :played="played"
        :audit="answer.audit"
        :traced="answer.traced"
        :recipe="answer.recipe"
      />
    </template>
    <template #actions>
      <button type="button" class="button" :disabled="!audit && !failure" @click="edit">
        <PencilRuler :size="15" aria-hidden="true" />{{ t('qa-edit') }}
      </button>
      <SaveCase :played="played" :audit="audit" />
    </template>
  </CaseLayout>
</template>

<style scoped>
blockquote {
  margin: var(--space-1) 0 0;
  padding-left: var(--space-2);
  border-left: 3px solid var(--line-strong);
  white-space: pre-wrap;
}
</style>
