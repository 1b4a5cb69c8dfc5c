<script setup lang="ts">
import { t } from '../kit/i18n'
import { useAdvice } from '../state/advice'
import { useAnyWorkbench } from '../state/workbench'
import OfferList from './OfferList.vue'

const repairs = useAdvice(
  useAnyWorkbench(),
  () => 'repairs',
  (call, draft, signal) => call('repairs', { draft }, signal),
)
</script>

<template>
  <section class="field">
    <h3 class="section-title">{{ t('repairs') }}</h3>
    <OfferList :label="t('repairs')" :offers="repairs" :empty="t('repairs-none')" />
  </section>
</template>
