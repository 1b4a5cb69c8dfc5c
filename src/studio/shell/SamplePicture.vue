<script setup lang="ts">
import { computed } from 'vue'
import type { Kind } from '@/core/kind'
import { editorOf } from '../kind-editors'

const props = defineProps<{ kind: Kind; draft: unknown }>()
const candidate = computed(() => props.kind.compile(props.draft).candidate)
</script>

<template>
  <component :is="editorOf(kind).preview" v-if="candidate" :candidate="candidate" />
</template>
