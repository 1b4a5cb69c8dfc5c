<script setup lang="ts">
import { entityOf, type Category, type Entity } from '../../rules/model'

defineProps<{ categories: readonly Category[]; label: string }>()
const model = defineModel<Entity>({ required: true })
</script>

<template>
  <select v-model="model" class="grow" :aria-label="label">
    <optgroup v-for="{ name, items } in categories" :key="name" :label="name">
      <option v-for="item in items" :key="item" :value="entityOf(name, item)">{{ item }}</option>
    </optgroup>
  </select>
</template>
