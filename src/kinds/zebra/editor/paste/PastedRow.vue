<script setup lang="ts">
import { Hash } from '@lucide/vue'
import { computed, ref } from 'vue'
import { t } from '@/studio/widgets/i18n'
import SelectField from '@/studio/widgets/SelectField.vue'
import ToneIcon from '@/studio/widgets/ToneIcon.vue'
import type { Passage } from '../../prose/riddle-text'
import { entitiesOf, type Entity, type Riddle, type Statement } from '../../rules/model'
import { printClue } from '../../notation/print'
import { Scope } from '../../notation/scope'
import EntitySelect from '../forms/EntitySelect.vue'
import StatementForm from '../forms/StatementForm.vue'

const props = defineProps<{
  text: string
  passage: Passage
  doubts: readonly string[]
  riddle: Riddle
  settled: boolean
}>()
const emit = defineEmits<{
  pick: [start: number, entity: Entity]
  alias: [entity: Entity, alias: string]
  settle: [passage: Passage | undefined]
}>()

const TONES = { clue: 'good', question: 'good', unread: 'warn' } as const

const scope = computed(() => new Scope(props.riddle))
const entities = computed(() => entitiesOf(props.riddle.categories))
const strangers = computed(() =>
  props.passage.type === 'unread' && !props.passage.doubt ? props.passage.strangers : [],
)
const chosenWord = ref<string>()
const word = computed({
  get: () => strangers.value.find((stranger) => stranger === chosenWord.value) ?? strangers.value[0],
  set: (value) => (chosenWord.value = value),
})
const meant = ref(entities.value[0])

function state(statement: Statement): void {
  emit('settle', { type: 'clue', statement })
}

function build(): void {
  const { passage } = props
  const named = passage.type === 'unread' ? passage.named : []
  const [a, b] = new Set([...named, ...entities.value])
  state(passage.type === 'clue' ? passage.statement : { type: 'same', a, b })
}
</script>

<template>
  <li :class="[passage.type, { doubtful: doubts.length > 0 }]">
    <div class="sentence">
      <Hash v-if="passage.type === 'scene'" :size="14" aria-hidden="true" />
      <ToneIcon v-else :tone="doubts.length > 0 ? 'warn' : TONES[passage.type]" />
      <span>{{ text }}</span>
    </div>
    <div class="reading">
      <template v-if="passage.type === 'unread'">
        <p>{{ t(passage.reason) }}</p>
        <div v-if="passage.doubt" class="choices">
          <button
            v-for="entity in passage.doubt.choices"
            :key="entity"
            type="button"
            class="button"
            @click="emit('pick', passage.doubt.start, entity)"
          >
            {{ entity.replace(':', ': ') }}
          </button>
        </div>
        <form v-if="strangers.length > 0" class="choices" @submit.prevent="emit('alias', meant, word)">
          <SelectField
            v-model="word"
            bare
            :label="t('zebra-paste-word')"
            :options="strangers.map((value) => ({ value, label: value }))"
          />
          <span class="muted">{{ t('zebra-paste-means') }}</span>
          <EntitySelect v-model="meant" :categories="riddle.categories" :label="t('zebra-paste-item')" />
          <button type="submit" class="button">{{ t('zebra-paste-alias') }}</button>
        </form>
        <div class="choices">
          <button type="button" class="link" @click="build">{{ t('zebra-paste-build') }}</button>
          <button type="button" class="link" @click="emit('settle', { type: 'scene' })">
            {{ t('zebra-paste-leave') }}
          </button>
        </div>
      </template>
      <template v-else-if="passage.type === 'clue'">
        <code>{{ printClue(passage.statement, scope) }}</code>
        <template v-if="doubts.length > 0">
          <p>{{ t('zebra-paste-doubt', { words: doubts.join(', ') }) }}</p>
          <button type="button" class="link" @click="build">{{ t('zebra-paste-confirm') }}</button>
        </template>
        <StatementForm
          v-if="settled"
          :model-value="passage.statement"
          :riddle="riddle"
          @update:model-value="state"
        />
      </template>
      <p v-else-if="passage.type === 'question'" class="muted">
        {{ t('zebra-paste-question') }} ·
        <code>{{ passage.entities.map((entity) => scope.spellEntity(entity)).join(', ') }}</code>
      </p>
      <div v-else class="choices">
        <span class="muted">{{ t('zebra-paste-comment') }}</span>
        <button type="button" class="link" @click="build">{{ t('zebra-paste-build') }}</button>
      </div>
      <button v-if="settled" type="button" class="link" @click="emit('settle', undefined)">
        {{ t('zebra-paste-reset') }}
      </button>
    </div>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
  gap: var(--space-3);
  padding: var(--space-2) var(--space-3);
  border-bottom: 1px solid var(--line);
  overflow-wrap: anywhere;
}
.unread,
.doubtful {
  background: var(--warn-soft);
}
.sentence {
  display: grid;
  grid-template-columns: 16px 1fr;
  gap: var(--space-2);
}
.sentence > :first-child {
  margin-top: 2px;
}
.scene .sentence {
  color: var(--text-muted);
}
.reading {
  display: flex;
  flex-direction: column;
  gap: var(--space-2);
}
.reading > .link {
  align-self: start;
}
.choices {
  display: flex;
  flex-wrap: wrap;
  gap: var(--space-2);
  align-items: center;
}
.choices :deep(select) {
  flex: 1 1 0;
  width: auto;
  min-width: 64px;
}
code {
  font-family: var(--font-code);
  font-size: var(--text-small);
}
</style>
