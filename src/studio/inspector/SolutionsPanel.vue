<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch, type Component } from 'vue'
import type { Kind } from '@/core/kind'
import { outcomeOf } from '@/core/logic'
import { countVerdict } from '@/core/verdict'
import { editorOf } from '../kind-editors'
import { t } from '../kit/i18n'
import IconButton from '../kit/IconButton.vue'
import { useAnyWorkbench } from '../state/workbench'
import ConflictView from './ConflictView.vue'
import RepairList from './RepairList.vue'

const props = defineProps<{ kind: Kind; view: Component }>()
const { diagnosis } = editorOf(props.kind)
const { answer: counted, pending } = useAnyWorkbench().count
const solutions = computed(() => counted.value?.result.solutions ?? [])
const outcome = computed(() => counted.value && outcomeOf(counted.value.result))
/** The solution that is compared with the first. */
const compared = ref(1)
watch(solutions, () => (compared.value = 1))
</script>

<template>
  <div class="scroll stack" :class="{ stale: pending }">
    <p v-if="!counted" class="muted">{{ t(pending ? 'checking' : 'nothing-to-analyse') }}</p>
    <template v-else>
      <p class="callout" :class="`tone-${countVerdict(counted.result).tone}`">
        {{ t(`solutions-${outcome}`, { count: counted.result.found }) }}
      </p>
      <ConflictView v-if="kind.logic && outcome === 'none'" :logic="kind.logic" />
      <component :is="diagnosis" v-if="diagnosis" />
      <RepairList v-if="kind.advisor && outcome !== 'unique'" />
      <section v-if="solutions.length > 0" :aria-label="t('solution-number', { number: 1 })">
        <h3 v-if="solutions.length > 1" class="section-title">{{ t('solution-number', { number: 1 }) }}</h3>
        <component
          :is="view"
          :puzzle="counted.puzzle"
          :solution="solutions[0]"
          :other="solutions.at(compared)"
        />
      </section>
      <section
        v-if="compared < solutions.length"
        :aria-label="t('solution-number', { number: compared + 1 })"
      >
        <div class="row">
          <h3 class="section-title grow">{{ t('solution-number', { number: compared + 1 }) }}</h3>
          <template v-if="solutions.length > 2">
            <IconButton
              :icon="ChevronLeft"
              :label="t('solution-previous')"
              :disabled="compared === 1"
              @click="compared--"
            />
            <IconButton
              :icon="ChevronRight"
              :label="t('solution-next')"
              :disabled="compared === solutions.length - 1"
              @click="compared++"
            />
          </template>
        </div>
        <component
          :is="view"
          :puzzle="counted.puzzle"
          :solution="solutions[compared]"
          :other="solutions[0]"
        />
      </section>
    </template>
  </div>
</template>

<style scoped>
h3 {
  line-height: var(--control-height);
}
</style>
