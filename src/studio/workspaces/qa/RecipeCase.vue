<script setup lang="ts">
import { PencilRuler } from '@lucide/vue'
import { computed, ref } from 'vue'
import { startGame } from '@/core/play/game'
import type { Recipe } from '@/core/generation'
import type { Kind } from '@/core/kind'
import type { Place } from '@/core/play'
import { callerFor } from '@/jobs/runner'
import type { PlayTasks } from '@/jobs/tasks/play'
import GameView from '@/player/GameView.vue'
import { playableOf, playTranslator } from '@/player/playables'
import { interfaceLocale, t } from '../../widgets/i18n'
import { useLatest } from '../../workbench/latest'
import { backgroundRunner } from '../../jobs/runners'
import CaseLayout from './CaseLayout.vue'
import PlayerScreen from '../../shell/PlayerScreen.vue'
import RecipeFacts from './RecipeFacts.vue'
import { openInEditor } from './to-editor'

const DESKTOP = { width: 1120, height: 800 }

const { kind, recipe } = defineProps<{ kind: Kind; recipe: Recipe }>()
const playable = playableOf(kind.id)
const cursor = ref<Place>()
const linear = ref(false)

const { answer, failure } = useLatest(() => ({
  key: 'rebuild',
  ask: (signal) => callerFor<PlayTasks>(backgroundRunner, kind.id)('rebuild', recipe, signal),
}))
const entry = computed(() => (answer.value?.type === 'rebuilt' ? answer.value.entry : undefined))
const reason = computed(() => (answer.value?.type === 'failed' ? answer.value.reason : failure.value))
const game = computed(() => playable && entry.value && startGame(playable.play, entry.value))

function edit(): void {
  if (!entry.value) return
  const { id, puzzle, solution } = entry.value
  openInEditor({ id, kind, candidate: { puzzle, solution }, recipe: entry.value.recipe })
}
</script>

<template>
  <CaseLayout>
    <PlayerScreen :viewport="DESKTOP" :locale="interfaceLocale()">
      <GameView
        v-if="playable && game"
        v-model:cursor="cursor"
        v-model:linear="linear"
        :playable="playable"
        :game="game"
        :level="entry?.evidence.grade"
        readonly
        :t="playTranslator(interfaceLocale())"
      />
    </PlayerScreen>
    <template #evidence>
      <p role="status" class="callout" :class="reason ? 'tone-bad' : entry ? 'tone-good' : 'tone-plain'">
        {{ reason ? t('recipe-not-rebuilt', { reason }) : t(entry ? 'qa-rebuilt' : 'qa-rebuilding') }}
      </p>
      <section>
        <h3 class="section-title">{{ t('qa-recipe') }}</h3>
        <RecipeFacts :kind="kind" :recipe="recipe" />
      </section>
    </template>
    <template #actions>
      <button type="button" class="button" :disabled="!entry" @click="edit">
        <PencilRuler :size="15" aria-hidden="true" />{{ t('qa-edit') }}
      </button>
    </template>
  </CaseLayout>
</template>
