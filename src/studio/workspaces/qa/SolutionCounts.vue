<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '@/core/play/game'
import { canonicalJson } from '@/core/hash'
import type { Kind } from '@/core/kind'
import type { Count } from '@/core/kind/logic'
import { countVerdict } from '@/core/gates/verdict'
import { callerFor } from '@/jobs/runner'
import type { CommonTasks } from '@/jobs/tasks/common'
import { t } from '../../widgets/i18n'
import { useLatest, type Latest } from '../../workbench/latest'
import ToneIcon from '../../widgets/ToneIcon.vue'
import { analysisRunner } from '../../jobs/runners'

const LIMIT = 1000

const props = defineProps<{ kind: Kind; game: Game }>()

function counted(source: () => unknown): Latest<Count> {
  return useLatest(() => {
    const puzzle = props.kind.schemas.puzzle.safeParse(source()).data
    const call = callerFor<CommonTasks>(analysisRunner, props.kind.id)
    return (
      puzzle && {
        key: canonicalJson(puzzle),
        ask: (signal) => call('count', { puzzle, limit: LIMIT }, signal),
      }
    )
  })
}

const puzzle = computed(() => props.game.candidate.puzzle)
const counts = {
  'qa-count-alone': counted(() => puzzle.value),
  'qa-count-with-entries': counted(() => props.game.play.withEntries?.(puzzle.value, props.game.state)),
}
</script>

<template>
  <section :aria-label="t('qa-counts')">
    <h3 class="section-title">{{ t('qa-counts') }}</h3>
    <dl class="figures">
      <div v-for="({ answer, pending }, label) in counts" :key="label">
        <dt>{{ t(label) }}</dt>
        <dd class="row" :aria-busy="pending.value">
          <template v-if="answer.value">
            <ToneIcon :tone="countVerdict(answer.value).tone" />{{ t(countVerdict(answer.value).text) }}
          </template>
          <template v-else-if="!pending.value">{{ t('verdict-unknown') }}</template>
        </dd>
      </div>
    </dl>
  </section>
</template>

<style scoped>
dd {
  gap: var(--space-1);
}
</style>
