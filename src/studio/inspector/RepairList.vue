<script setup lang="ts">
import type { Offer } from '@/core/advisor'
import type { CommonTasks } from '@/host/tasks'
import { useAdvice } from '../kit/advice'
import { t } from '../kit/i18n'
import { useAnyWorkbench } from '../state/workbench'
import OfferList from './OfferList.vue'

const repairs = useAdvice<CommonTasks, Offer[]>(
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
