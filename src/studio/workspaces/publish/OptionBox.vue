<script setup lang="ts">
defineProps<{ label: string; disabled?: boolean }>()
const model = defineModel<boolean>({ required: true })
</script>

<template>
  <label class="row" :class="{ muted: disabled }">
    <input v-model="model" type="checkbox" :disabled="disabled" />
    {{ label }}
  </label>
</template>

<style scoped>
label {
  min-height: 24px;
  font-size: var(--text-normal);
}
input {
  flex: none;
  margin: 0;
}
</style>
