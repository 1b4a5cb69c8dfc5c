<script setup lang="ts">
import { t } from './i18n'
import { IS_MAC } from './keys'

// Each is the message that names some keys. `NAME-does` says what they do.
defineProps<{ keys: readonly string[] }>()
const command = IS_MAC ? '⌘' : 'Ctrl'
</script>

<template>
  <dl class="figures">
    <div v-for="key in keys" :key="key">
      <dt>{{ t(`${key}-does`) }}</dt>
      <dd>{{ t(key, { command }) }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dd {
  text-align: right;
}
</style>
