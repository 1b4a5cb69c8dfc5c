<script setup lang="ts">
import type { Offer } from '@/core/kind/advisor'
import type { CommonTasks } from '@/jobs/tasks/common'
import { useAdvice } from '@/studio/workbench/advice'
import { t } from '@/studio/widgets/i18n'
import { useAnyWorkbench } from '../provide-workbench'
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
