<script setup lang="ts">
import { computed } from 'vue'
import type { GameAudit } from '@/core/play/audit'
import { clockText } from '@/core/play/clock-text'
import type { Recipe } from '@/core/generation'
import { describeOutcome, describeRecipeCheck } from '@/core/play/log-words'
import type { Played } from '@/documents/played/save'
import type { Traced } from '@/documents/played/tracing'
import { t } from '../../widgets/i18n'
import ToneIcon from '../../widgets/ToneIcon.vue'
import RecipeFacts from './RecipeFacts.vue'

const props = defineProps<{ played: Played; audit: GameAudit; traced?: Traced; recipe?: Recipe }>()
const { kind, play, stored } = props.played
const report = 'outcome' in stored ? stored : undefined

const facts = computed(() =>
  Object.entries({
    'qa-puzzle-id': stored.id,
    'qa-app-version': report?.appVersion,
    'qa-language': t(`language-${stored.locale}`),
    'qa-screen':
      report?.viewport && `${Math.round(report.viewport.width)} × ${Math.round(report.viewport.height)}`,
    'qa-time': clockText(stored.elapsed),
  }).filter(([, value]) => value !== undefined),
)
</script>

<template>
  <section :aria-label="t('qa-outcome')">
    <h3 class="section-title">{{ t('qa-outcome') }}</h3>
    <template v-if="report && audit.outcomeDiffers">
      <p class="entry">
        <ToneIcon tone="warn" />{{
          t('qa-outcome-recorded', { text: describeOutcome(play, report.outcome, t) })
        }}
      </p>
      <p class="entry">
        <ToneIcon tone="warn" />{{ t('qa-outcome-today', { text: describeOutcome(play, audit.outcome, t) }) }}
      </p>
    </template>
    <p v-else class="entry">{{ describeOutcome(play, audit.outcome, t) }}</p>
  </section>
  <section :aria-label="t('qa-recipe')">
    <h3 class="section-title">{{ t('qa-recipe') }}</h3>
    <p v-if="traced" class="entry">{{ t(traced.isSame ? 'qa-traced' : 'qa-traced-edited') }}</p>
    <p v-if="audit.recipe || !traced" class="entry">
      <ToneIcon v-if="audit.recipe" :tone="audit.recipe.same ? 'good' : 'warn'" />{{
        describeRecipeCheck(audit.recipe, t)
      }}
    </p>
    <RecipeFacts v-if="recipe" :kind="kind" :recipe="recipe" />
  </section>
  <section>
    <h3 class="section-title">{{ t(report ? 'qa-report' : 'qa-save') }}</h3>
    <dl class="figures">
      <div v-for="[label, value] in facts" :key="label">
        <dt>{{ t(label) }}</dt>
        <dd>{{ value }}</dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
:deep(dt) {
  flex: none;
}
</style>
