<script setup lang="ts">
import { computed } from 'vue'
import type { Recipe } from '@/core/generation'
import type { Kind } from '@/core/kind'
import { t } from '../../widgets/i18n'

const props = defineProps<{ kind: Kind; recipe: Recipe }>()
const params = computed(() => props.kind.schemas.params.safeParse(props.recipe.params).data)
</script>

<template>
  <dl class="figures">
    <div v-if="params">
      <dt>{{ t('qa-settings') }}</dt>
      <dd>{{ t(kind.generator.describe(params)) }}</dd>
    </div>
    <div>
      <dt>{{ t('qa-seed') }}</dt>
      <dd>{{ t('qa-seed-value', { seed: recipe.seed, index: recipe.index }) }}</dd>
    </div>
    <div>
      <dt>{{ t('qa-generator') }}</dt>
      <dd>{{ recipe.generatorVersion }}</dd>
    </div>
  </dl>
</template>
