<script setup lang="ts">
import { IS_MAC } from '../../widgets/keys'
import { keysOf } from '../shortcuts'

defineProps<{ shortcut: string }>()
</script>

<template>
  <span class="caps"
    ><kbd v-for="key in keysOf(shortcut, IS_MAC)" :key="key">{{ key }}</kbd></span
  >
</template>

<style scoped>
.caps {
  display: inline-flex;
  flex: none;
  gap: 3px;
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--line-strong);
  border-radius: var(--space-1);
  background: var(--surface);
  color: var(--text);
  font: 500 var(--text-tiny) / 18px var(--font-interface);
  text-align: center;
}
</style>
