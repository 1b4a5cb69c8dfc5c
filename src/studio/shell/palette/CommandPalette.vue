<script setup lang="ts">
import { Search } from '@lucide/vue'
import { computed, onMounted, ref, useId, useTemplateRef, watch } from 'vue'
import { t } from '../../widgets/i18n'
import { paletteEntries, type PaletteItem } from './items'
import KeyCaps from './KeyCaps.vue'
import { search } from './search'

const MAX_SHOWN = 100
const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 8, PageUp: -8 }

const emit = defineEmits<{ close: [] }>()
const dialog = useTemplateRef<HTMLDialogElement>('dialog')
const id = useId()
const entries = paletteEntries()
const query = ref('')
const active = ref(0)
const found = computed(() =>
  search(entries, query.value, ({ label, group }) => `${label} ${group}`).slice(0, MAX_SHOWN),
)

onMounted(() => dialog.value?.showModal())
watch(query, () => (active.value = 0))
watch(
  [active, query],
  () => document.getElementById(`${id}-${active.value}`)?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

function choose(entry: PaletteItem | undefined): void {
  if (!entry) return
  // Closing gives the focus back to where the command is meant.
  dialog.value?.close()
  emit('close')
  void entry.run()
}

function onKey(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  if (event.isComposing || (step === undefined && event.key !== 'Enter')) return
  event.preventDefault()
  const count = found.value.length
  if (step === undefined) choose(found.value.at(active.value))
  else if (Math.abs(step) === 1) active.value = (active.value + step + count) % count || 0
  else active.value = Math.max(0, Math.min(count - 1, active.value + step))
}
</script>

<template>
  <dialog
    ref="dialog"
    class="dialog palette"
    closedby="any"
    :aria-label="t('palette')"
    @close="emit('close')"
  >
    <div class="query row">
      <Search :size="16" aria-hidden="true" />
      <input
        v-model="query"
        class="grow"
        type="text"
        role="combobox"
        :aria-expanded="found.length > 0"
        aria-autocomplete="list"
        :aria-controls="id"
        :aria-activedescendant="found.length > 0 ? `${id}-${active}` : undefined"
        :aria-label="t('palette-search')"
        :placeholder="t('palette-search')"
        @keydown="onKey"
      />
    </div>
    <div
      v-show="found.length > 0"
      :id="id"
      class="found"
      role="listbox"
      tabindex="-1"
      :aria-label="t('palette')"
      @mousedown.prevent
    >
      <div
        v-for="(entry, index) in found"
        :id="`${id}-${index}`"
        :key="index"
        class="row"
        role="option"
        :aria-selected="index === active"
        @pointermove="active = index"
        @click="choose(entry)"
      >
        <span class="truncate">{{ entry.label }}</span>
        <span class="group muted">{{ entry.group }}</span>
        <KeyCaps v-if="entry.shortcut" :shortcut="entry.shortcut" />
      </div>
    </div>
    <p class="muted" :class="found.length > 0 ? 'visually-hidden' : 'nothing'" role="status">
      {{ t('palette-found', { count: found.length }) }}
    </p>
  </dialog>
</template>

<style scoped>
.palette[open] {
  display: flex;
  flex-direction: column;
  max-height: min(440px, 80vh);
  margin-top: 12vh;
  padding: 0;
}
.query {
  flex: none;
  padding: 0 var(--space-4);
  border-bottom: 2px solid var(--line);
  color: var(--text-muted);
}
.query:focus-within {
  border-color: var(--accent);
}
.query input {
  height: var(--header-height);
  padding: 0;
  border: 0;
  outline: none;
  background: none;
  color: var(--text);
  font-size: var(--text-large);
}
.found {
  padding: 6px;
  overflow-y: auto;
  scroll-padding: 6px;
}
[role='option'] {
  height: 32px;
  padding: 0 10px;
  border-radius: var(--radius);
  cursor: pointer;
}
[aria-selected='true'] {
  outline: 1px solid var(--accent);
  outline-offset: -1px;
  background: var(--accent-soft);
  color: var(--accent);
  font-weight: 600;
}
.group {
  flex: 1 0 auto;
  font-size: var(--text-small);
  font-weight: 400;
}
.nothing {
  padding: var(--space-5);
  text-align: center;
}
</style>
