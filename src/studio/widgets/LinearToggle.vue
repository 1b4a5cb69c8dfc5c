<script setup lang="ts">
import { List } from '@lucide/vue'
import { t } from './i18n'
import IconButton from './IconButton.vue'
import { linearBoard } from '../workbench/linear-board'
</script>

<template>
  <IconButton
    :icon="List"
    :label="t('board-as-list')"
    :aria-pressed="linearBoard"
    @click="linearBoard = !linearBoard"
  />
</template>
