<script setup lang="ts">
import { t } from '../../widgets/i18n'
import ModalDialog from '../../widgets/ModalDialog.vue'
import { useExchange } from './exchange-store'
import LossList from './LossList.vue'
import PuzzleFileDialog from './PuzzleFileDialog.vue'

const exchange = useExchange()
</script>

<template>
  <PuzzleFileDialog
    v-if="exchange.exporting"
    :puzzle="exchange.exporting"
    @close="exchange.exporting = undefined"
  />
  <ModalDialog
    v-if="exchange.unread"
    :title="t('exchange-opened', { file: exchange.unread.file })"
    @close="exchange.unread = undefined"
  >
    <p>{{ t('exchange-unread') }}</p>
    <LossList :losses="exchange.unread.losses" :label="t('exchange-losses')" />
    <template #actions>
      <button type="button" class="button primary" autofocus @click="exchange.unread = undefined">
        {{ t('exchange-continue') }}
      </button>
    </template>
  </ModalDialog>
</template>
