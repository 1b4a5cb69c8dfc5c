<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'
import SelectField from '@/studio/widgets/SelectField.vue'
import { entitiesOf, type Riddle, type Statement } from '../../rules/model'
import { MIX_RELATIONS } from '../../rules/params'
import { positionLabels } from '../../wording'
import EntitySelect from './EntitySelect.vue'
import { retyped } from './statement-shapes'

const props = defineProps<{ riddle: Riddle }>()
const model = defineModel<Statement>({ required: true })

const types = computed(() => MIX_RELATIONS.map((value) => ({ value, label: t(`zebra-relation-${value}`) })))
const positions = computed(() =>
  positionLabels(props.riddle).map((label, index) => ({ value: index + 1, label })),
)
const parities = computed(() =>
  (['odd', 'even'] as const).map((value) => ({ value, label: t(`zebra-form-${value}`) })),
)
const reach = computed(() => Array.from({ length: props.riddle.positions - 1 }, (_, index) => index + 1))
const distances = computed(() =>
  reach.value.map((count) => ({ value: count, label: t('zebra-form-apart', { count }) })),
)
const offsets = computed(() => [
  ...reach.value.map((count) => ({ value: count, label: t('zebra-form-left-of', { count }) })),
  ...reach.value.map((count) => ({ value: -count, label: t('zebra-form-right-of', { count }) })),
])

function retype(type: Statement['type']): void {
  model.value = retyped(model.value, type, entitiesOf(props.riddle.categories.toReversed()))
}

function change(fields: object): void {
  model.value = { ...model.value, ...fields }
}
</script>

<template>
  <div class="statement">
    <div class="fields">
      <EntitySelect
        v-if="'a' in model"
        :model-value="model.a"
        :categories="riddle.categories"
        :label="t('zebra-form-first')"
        @update:model-value="(a) => change({ a })"
      />
      <SelectField
        :model-value="model.type"
        bare
        :label="t('zebra-form-relation')"
        :options="types"
        @update:model-value="retype"
      />
      <SelectField
        v-if="'position' in model"
        :model-value="model.position"
        bare
        :label="t('zebra-form-position')"
        :options="positions"
        @update:model-value="(position) => change({ position })"
      />
      <SelectField
        v-if="'parity' in model"
        :model-value="model.parity"
        bare
        :label="t('zebra-form-position')"
        :options="parities"
        @update:model-value="(parity) => change({ parity })"
      />
      <SelectField
        v-if="'distance' in model"
        :model-value="model.distance"
        bare
        :label="t('zebra-form-distance')"
        :options="distances"
        @update:model-value="(distance) => change({ distance })"
      />
      <SelectField
        v-if="'offset' in model"
        :model-value="model.offset"
        bare
        :label="t('zebra-form-distance')"
        :options="offsets"
        @update:model-value="(offset) => change({ offset })"
      />
      <EntitySelect
        v-if="'b' in model"
        :model-value="model.b"
        :categories="riddle.categories"
        :label="t('zebra-form-second')"
        @update:model-value="(b) => change({ b })"
      />
      <EntitySelect
        v-if="'c' in model"
        :model-value="model.c"
        :categories="riddle.categories"
        :label="t('zebra-form-third')"
        @update:model-value="(c) => change({ c })"
      />
    </div>

    <div v-if="'clue' in model" class="parts">
      <StatementForm
        :model-value="model.clue"
        :riddle="riddle"
        @update:model-value="(clue) => change({ clue })"
      />
    </div>
    <div v-else-if="'of' in model" class="parts">
      <div v-for="(part, index) in model.of" :key="index" class="part">
        <StatementForm
          :model-value="part"
          class="grow"
          :riddle="riddle"
          @update:model-value="(next) => 'of' in model && change({ of: model.of.with(index, next) })"
        />
        <IconButton
          :icon="X"
          :label="t('zebra-form-remove-part')"
          :disabled="model.of.length <= 2"
          @click="change({ of: model.of.toSpliced(index, 1) })"
        />
      </div>
      <button
        type="button"
        class="link"
        @click="change({ of: [...model.of, retyped(model, 'same', entitiesOf(riddle.categories))] })"
      >
        {{ t('zebra-form-add-part') }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.statement,
.parts {
  display: flex;
  flex-direction: column;
  gap: var(--space-1);
}
.fields,
.part {
  display: flex;
  gap: var(--space-1);
  font-size: var(--text-small);
}
.parts {
  padding-left: var(--space-2);
  border-left: 2px solid var(--line-strong);
}
.link {
  align-self: start;
}
</style>
