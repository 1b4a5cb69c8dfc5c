<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import { entitiesOf, type Entity, type Riddle } from '../../rules/model'
import { setQuestions } from '../../notation/edits'
import { questionsOf } from '../../wording'
import EntitySelect from './EntitySelect.vue'
import { useRiddleBench } from '../riddle-bench'

const props = defineProps<{ riddle: Riddle }>()
const bench = useRiddleBench()
const asked = computed(() => props.riddle.questions ?? [])
const sentences = computed(() => questionsOf(props.riddle))
const unasked = computed(() =>
  entitiesOf(props.riddle.categories).findLast((entity) => !asked.value.includes(entity)),
)

function ask(questions: readonly Entity[]): void {
  bench.rewrite((text) => setQuestions(text, questions))
}
</script>

<template>
  <section class="field">
    <h3 class="section-title">{{ t('zebra-form-questions') }}</h3>
    <div v-for="(entity, index) in asked" :key="index" class="question row">
      <EntitySelect
        :model-value="entity"
        :categories="riddle.categories"
        :label="t('zebra-form-question-about')"
        @update:model-value="(next) => ask(asked.with(index, next))"
      />
      <span class="grow">{{ sentences[index] }}</span>
      <IconButton
        :icon="X"
        :label="t('zebra-form-remove-question')"
        @click="ask(asked.toSpliced(index, 1))"
      />
    </div>
    <button v-if="unasked" type="button" class="link" @click="ask([...asked, unasked])">
      {{ t('zebra-form-add-question') }}
    </button>
  </section>
</template>

<style scoped>
.question select {
  flex: 0 0 30%;
}
.link {
  align-self: start;
}
</style>
