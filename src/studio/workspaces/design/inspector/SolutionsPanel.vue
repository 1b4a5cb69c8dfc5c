<script setup lang="ts">
import { Columns2 } from '@lucide/vue'
import { computed, ref, watch, type Component } from 'vue'
import type { Kind } from '@/core/kind'
import { outcomeOf } from '@/core/kind/logic'
import { countVerdict } from '@/core/gates/verdict'
import { editorOf } from '@/studio/kind-editors'
import { t } from '@/studio/widgets/i18n'
import ModalDialog from '@/studio/widgets/ModalDialog.vue'
import { useAnyWorkbench } from '../provide-workbench'
import ConflictView from './ConflictView.vue'
import RepairList from './RepairList.vue'
import SolutionPair from './SolutionPair.vue'

const props = defineProps<{ kind: Kind; view: Component }>()
const { diagnosis } = editorOf(props.kind)
const { answer: counted, pending } = useAnyWorkbench().count
const solutions = computed(() => counted.value?.result.solutions ?? [])
const outcome = computed(() => counted.value && outcomeOf(counted.value.result))
/** The solution that is compared with the first. */
const compared = ref(1)
const sideBySide = ref(false)
watch(solutions, () => {
  compared.value = 1
  sideBySide.value = false
})
</script>

<template>
  <div class="scroll stack" :class="{ stale: pending }">
    <p v-if="!counted" class="muted">{{ t(pending ? 'checking' : 'nothing-to-analyse') }}</p>
    <template v-else>
      <p class="callout" :class="`tone-${countVerdict(counted.result).tone}`">
        {{ t(`solutions-${outcome}`, { count: counted.result.found }) }}
      </p>
      <button v-if="solutions.length > 1" type="button" class="button" @click="sideBySide = true">
        <Columns2 :size="15" aria-hidden="true" />{{ t('solutions-side-by-side') }}
      </button>
      <ConflictView v-if="kind.logic && outcome === 'none'" :logic="kind.logic" />
      <component :is="diagnosis" v-if="diagnosis" />
      <RepairList v-if="kind.advisor && outcome !== 'unique'" />
      <SolutionPair
        v-if="solutions.length > 0"
        v-model="compared"
        :view="view"
        :puzzle="counted.puzzle"
        :solutions="solutions"
      />
      <ModalDialog
        v-if="sideBySide"
        class="wide"
        :title="t('solutions-side-by-side')"
        @close="sideBySide = false"
      >
        <div class="pair" tabindex="0">
          <SolutionPair v-model="compared" :view="view" :puzzle="counted.puzzle" :solutions="solutions" />
        </div>
        <template #actions
          ><button type="button" class="button" @click="sideBySide = false">
            {{ t('close') }}
          </button></template
        >
      </ModalDialog>
    </template>
  </div>
</template>

<style scoped>
.wide {
  width: min(880px, 92vw);
}
.pair {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: var(--space-5);
  overflow: auto;
}
</style>
