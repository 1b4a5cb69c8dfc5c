<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { t } from '@/studio/widgets/i18n'
import IconButton from '@/studio/widgets/IconButton.vue'

defineProps<{ title: string; hint: string; addLabel: string; names: readonly string[] }>()
const emit = defineEmits<{ add: []; remove: [index: number] }>()
</script>

<template>
  <div role="group" :aria-label="title">
    <div class="row">
      <h3 class="section-title grow">{{ title }}</h3>
      <IconButton :icon="Plus" :label="addLabel" @click="emit('add')" />
    </div>
    <div v-for="(name, index) in names" :key="index" class="row">
      <span class="grow truncate">{{ name }}</span>
      <IconButton :icon="X" :label="t('batch-file-remove', { name })" @click="emit('remove', index)" />
    </div>
    <p v-if="names.length === 0" class="muted">{{ hint }}</p>
  </div>
</template>
