<script setup lang="ts">
import { BookOpen, CalendarDays, Globe, Image, Package, Sheet } from '@lucide/vue'
import { defineAsyncComponent, onUnmounted, type Component } from 'vue'
import { t } from '../../widgets/i18n'
import WorkspaceHeader from '../../shell/WorkspaceHeader.vue'
import EditionPane from './EditionPane.vue'
import { usePublishing } from './publishing'
import { SCREEN_IDS, type ScreenId } from './screens'

/** Each takes the prop `subject`, and draws a `TargetPane`. */
const SCREENS: Readonly<Record<ScreenId, { icon: Component; component: Component }>> = {
  pdf: { icon: BookOpen, component: defineAsyncComponent(() => import('./print/BookTarget.vue')) },
  pictures: { icon: Image, component: defineAsyncComponent(() => import('./print/PicturesTarget.vue')) },
  bundle: { icon: Package, component: defineAsyncComponent(() => import('./records/BundleTarget.vue')) },
  feed: { icon: CalendarDays, component: defineAsyncComponent(() => import('./records/FeedTarget.vue')) },
  csv: { icon: Sheet, component: defineAsyncComponent(() => import('./records/CsvTarget.vue')) },
  html: { icon: Globe, component: defineAsyncComponent(() => import('./HtmlTarget.vue')) },
}

const publishing = usePublishing()
publishing.isShown = true
onUnmounted(() => (publishing.isShown = false))
</script>

<template>
  <main>
    <WorkspaceHeader :title="t('workspace-publish')">
      <div class="targets row" role="group" :aria-label="t('publish-targets')">
        <button
          v-for="id in SCREEN_IDS"
          :key="id"
          type="button"
          class="button compactable"
          :title="t(`publish-target-${id}`)"
          :aria-pressed="id === publishing.screenId"
          @click="publishing.screenId = id"
        >
          <component :is="SCREENS[id].icon" :size="15" aria-hidden="true" />{{ t(`publish-target-${id}`) }}
        </button>
      </div>
    </WorkspaceHeader>
    <div class="panes">
      <EditionPane />
      <component
        :is="SCREENS[publishing.screenId].component"
        v-if="publishing.publishable"
        :subject="publishing.publishable"
      />
      <p v-else class="empty muted">
        {{ t(publishing.failure ?? (publishing.isProving ? 'export-checking' : 'publish-nothing')) }}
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
