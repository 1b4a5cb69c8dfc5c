<script setup lang="ts">
import { computed, ref } from 'vue'
import { COMMAND_GROUPS, SHORTCUTS } from '@/bridge/commands'
import { kinds } from '@/kinds'
import { editorOf } from '../../kind-editors'
import { t } from '../../widgets/i18n'
import KeyTable from '../../widgets/KeyTable.vue'
import ModalDialog from '../../widgets/ModalDialog.vue'
import SegmentedControl from '../../widgets/SegmentedControl.vue'
import KeyCaps from './KeyCaps.vue'

const EVERYWHERE = 'everywhere'
const GAME_KEYS = ['play-keys-undo', 'play-keys-hint', 'play-keys-apply']

const emit = defineEmits<{ close: [] }>()
const page = ref(EVERYWHERE)
const pages = computed(() => [
  { value: EVERYWHERE, label: t('shortcuts-everywhere') },
  ...kinds.map(({ id }) => ({ value: id, label: t(`${id}-name`) })),
])
const groups = Object.entries(COMMAND_GROUPS).map(([name, commands]) => ({
  name,
  rows: commands.flatMap((command) =>
    SHORTCUTS[command] ? [{ command, shortcut: SHORTCUTS[command][0] }] : [],
  ),
}))
const editor = computed(() =>
  kinds
    .filter(({ id }) => id === page.value)
    .map(editorOf)
    .at(0),
)
</script>

<template>
  <ModalDialog class="shortcuts" :title="t('command-shortcuts')" @close="emit('close')">
    <SegmentedControl v-model="page" class="pages" :label="t('shortcuts-page')" :options="pages" />
    <div
      class="page"
      tabindex="0"
      role="group"
      :aria-label="pages.find(({ value }) => value === page)?.label"
    >
      <div class="columns">
        <template v-if="page === EVERYWHERE">
          <section v-for="{ name, rows } in groups" :key="name">
            <h3 class="section-title">{{ t(`command-group-${name}`) }}</h3>
            <dl class="figures">
              <div v-for="{ command, shortcut } in rows" :key="command">
                <dt>{{ t(`command-${command}`).replace('…', '') }}</dt>
                <dd><KeyCaps :shortcut="shortcut" /></dd>
              </div>
            </dl>
          </section>
        </template>
        <template v-if="editor">
          <section>
            <h3 class="section-title">{{ t('shortcuts-designing') }}</h3>
            <KeyTable :keys="editor.keys" />
          </section>
          <section>
            <h3 class="section-title">{{ t('shortcuts-playing') }}</h3>
            <p v-for="key in [editor.playKeys, ...GAME_KEYS]" :key="key">{{ t(key) }}</p>
          </section>
        </template>
      </div>
    </div>
    <template #actions>
      <button type="button" class="button" @click="emit('close')">{{ t('shortcuts-close') }}</button>
    </template>
  </ModalDialog>
</template>

<style scoped>
.shortcuts {
  width: min(860px, 94vw);
  height: 620px;
  max-height: 92vh;
}
.pages {
  flex: none;
  align-self: start;
  max-width: 100%;
}
.page {
  flex: 1;
  min-height: 0;
  overflow-y: auto;
}
.columns {
  columns: 300px;
  column-gap: var(--space-6);
}
section {
  padding-top: var(--space-3);
  break-inside: avoid;
}
p {
  padding: 3px 0;
  border-bottom: 1px solid var(--line);
  font-size: var(--text-small);
}
.figures > div {
  align-items: center;
}
</style>
