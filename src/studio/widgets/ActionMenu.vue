<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { Component } from 'vue'

export interface MenuAction {
  readonly label: string
  readonly icon: Component
  readonly act: () => unknown
}

// The slot is the button that opens it.
defineProps<{ actions: readonly MenuAction[] }>()
</script>

<template>
  <DropdownMenuRoot>
    <DropdownMenuTrigger as-child><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal>
      <DropdownMenuContent class="menu" align="start" :side-offset="4">
        <DropdownMenuItem v-for="{ label, icon, act } in actions" :key="label" @select="act()">
          <component :is="icon" :size="15" aria-hidden="true" />{{ label }}
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>
