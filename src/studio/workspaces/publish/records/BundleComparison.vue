<script setup lang="ts">
import { GitCompareArrows } from '@lucide/vue'
import { computed, shallowRef } from 'vue'
import { tally } from '@/publish/compare'
import type { PublishRequest, SourceRequest } from '@/publish/tasks'
import { t } from '@/studio/widgets/i18n'
import { usePublisher } from '../proving'
import { attach, publisher } from '../publisher'
import { usePublishing } from '../publishing'

const LISTED = 500
const COLUMNS = ['change', 'id', 'title', 'parts']
const TONES = { changed: 'warn', added: 'good', removed: 'bad' }

const { request } = defineProps<{ request: PublishRequest }>()
const version = computed(() => request.header.version)
const earlier = shallowRef<SourceRequest>()
const { answer: comparison } = usePublisher(
  () => earlier.value && { ...request, earlier: earlier.value },
  (asked, signal) => publisher('compare', { request: asked, earlier: asked.earlier }, signal),
)

function choose(): Promise<void> {
  return usePublishing().choose('bundle', async (text, { name }) => {
    const chosen = { source: attach(text), name }
    await publisher('read', chosen)
    earlier.value = chosen
  })
}
</script>

<template>
  <section class="stack">
    <div class="heading row">
      <h3 class="section-title grow">
        {{ earlier?.name ? t('data-changes-since', { file: earlier.name }) : t('data-changes') }}
      </h3>
      <button type="button" class="button" @click="choose">
        <GitCompareArrows :size="15" aria-hidden="true" />{{ t('data-compare') }}
      </button>
    </div>
    <p role="status" :class="{ muted: !comparison }">
      {{ comparison ? t('compare-summary', tally(comparison)) : t('data-compare-note') }}
      {{ comparison?.reordered ? t('compare-reordered') : '' }}
    </p>
    <template v-if="comparison && comparison.differences.length > 0">
      <p v-if="version !== undefined && version === comparison.version" class="callout tone-warn">
        {{ t('compare-same-version', { version }) }}
      </p>
      <table class="data-table">
        <thead>
          <tr>
            <th v-for="column in COLUMNS" :key="column" scope="col">{{ t(`compare-column-${column}`) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr
            v-for="({ id, change, title, parts }, index) in comparison.differences.slice(0, LISTED)"
            :key="index"
          >
            <td>
              <span class="badge" :class="`tone-${TONES[change]}`">{{ t(`compare-${change}`) }}</span>
            </td>
            <td>{{ id }}</td>
            <td>{{ title }}</td>
            <td>{{ parts.map((part) => t(`compare-part-${part}`)).join(', ') }}</td>
          </tr>
        </tbody>
      </table>
      <p v-if="comparison.differences.length > LISTED" class="muted">
        {{ t('export-more', { count: comparison.differences.length - LISTED }) }}
      </p>
    </template>
  </section>
</template>

<style scoped>
.heading {
  flex-wrap: wrap;
}
h3 {
  flex-basis: 160px;
}
h3,
td {
  overflow-wrap: anywhere;
}
.data-table td {
  padding-block: var(--space-1);
}
</style>
