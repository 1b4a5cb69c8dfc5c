<script setup lang="ts">
import { computed, onUnmounted } from 'vue'
import { t } from '../kit/i18n'
import WorkspaceHeader from '../shell/WorkspaceHeader.vue'
import EditionPane from './EditionPane.vue'
import { usePublishing } from './publishing'
import { TARGETS } from './targets'

const publishing = usePublishing()
const target = computed(() => TARGETS.find(({ id }) => id === publishing.target) ?? TARGETS.at(0))
publishing.isShown = true
onUnmounted(() => (publishing.isShown = false))
</script>

<template>
  <main>
    <WorkspaceHeader :title="t('workspace-publish')">
      <div class="targets row" role="group" :aria-label="t('publish-targets')">
        <button
          v-for="{ id, icon } in TARGETS"
          :key="id"
          type="button"
          class="button compactable"
          :title="t(`publish-target-${id}`)"
          :aria-pressed="id === target?.id"
          @click="publishing.target = id"
        >
          <component :is="icon" :size="15" aria-hidden="true" />{{ t(`publish-target-${id}`) }}
        </button>
      </div>
    </WorkspaceHeader>
    <div class="panes">
      <EditionPane />
      <component
        :is="target.component"
        v-if="target && publishing.edition?.entries.length"
        :edition="publishing.edition"
      />
      <p v-else class="empty muted">
        {{ publishing.edition ? t('publish-nothing') : t('export-checking') }}
      </p>
    </div>
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
}
.targets {
  gap: var(--space-1);
}
.panes {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 220px minmax(0, 1fr);
  min-height: 0;
}
.empty {
  place-self: center;
  max-width: 44ch;
  padding: var(--space-4);
  font-size: var(--text-normal);
  text-align: center;
}
@media (width < 900px) {
  .panes {
    display: block;
    overflow: auto;
  }
}
</style>
