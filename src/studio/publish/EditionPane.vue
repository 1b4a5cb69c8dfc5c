<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed } from 'vue'
import { DIFFICULTIES } from '@/core/difficulty'
import { kinds } from '@/kinds'
import { t } from '../kit/i18n'
import TextField from '../kit/TextField.vue'
import ToneIcon from '../kit/ToneIcon.vue'
import { usePublishing } from './publishing'

const WITHHELD_LISTED = 100
const publishing = usePublishing()

const tallies = computed(() => {
  const entries = publishing.edition?.entries ?? []
  const byKind = kinds.map(({ id }) => ({
    name: t(`${id}-name`),
    count: entries.filter(({ puzzle }) => puzzle.kind === id).length,
  }))
  const byLevel = DIFFICULTIES.map((level) => ({
    name: t(`difficulty-${level}`),
    count: entries.filter(({ evidence }) => evidence?.grade === level).length,
  }))
  return [byKind, byLevel].map((rows) => rows.filter(({ count }) => count > 0))
})

function setAuthors(text: string): void {
  const authors = text.split(';').map((name) => name.trim())
  publishing.describe({ authors: authors.filter((name) => name !== '') })
}
</script>

<template>
  <section class="edition stack" :aria-label="t('publish-edition')">
    <div class="stack source">
      <h3 class="section-title">{{ t('publish-source') }}</h3>
      <p class="name">{{ publishing.bundleName ?? t('publish-source-project') }}</p>
      <button type="button" class="button" @click="publishing.chooseBundle">
        <FolderOpen :size="15" aria-hidden="true" />{{ t('publish-choose-bundle') }}
      </button>
      <button v-if="publishing.bundleName" type="button" class="button" @click="publishing.showProject">
        {{ t('publish-use-project') }}
      </button>
    </div>

    <label class="field">
      <span>{{ t('publish-title') }}</span>
      <TextField
        kept-as="edition-title"
        :value="publishing.imprint.title ?? ''"
        @commit="publishing.describe({ title: $event.trim() || undefined })"
      />
    </label>
    <label class="field">
      <span>{{ t('publish-authors') }}</span>
      <TextField
        kept-as="edition-authors"
        :value="publishing.imprint.authors?.join('; ') ?? ''"
        :placeholder="t('publish-authors-hint')"
        @commit="setAuthors"
      />
    </label>
    <label class="field">
      <span>{{ t('publish-version') }}</span>
      <TextField
        kept-as="edition-version"
        :value="publishing.imprint.version ?? ''"
        @commit="publishing.describe({ version: $event.trim() || undefined })"
      />
    </label>

    <template v-if="publishing.edition">
      <h3 class="section-title count">
        {{ t('publish-count', { count: publishing.edition.entries.length }) }}
      </h3>
      <template v-for="(rows, index) in tallies" :key="index">
        <dl v-if="rows.length > 0" class="figures">
          <div v-for="{ name, count } in rows" :key="name">
            <dt>{{ name }}</dt>
            <dd>{{ count }}</dd>
          </div>
        </dl>
      </template>
    </template>
    <progress
      v-else
      :aria-label="t('export-checking')"
      :value="publishing.progress.done"
      :max="publishing.progress.total"
    />

    <div v-if="publishing.withheld.length > 0">
      <h3 class="section-title">{{ t('publish-withheld', { count: publishing.withheld.length }) }}</h3>
      <ul>
        <li
          v-for="({ name, reason }, index) in publishing.withheld.slice(0, WITHHELD_LISTED)"
          :key="index"
          class="entry"
        >
          <ToneIcon tone="bad" />
          <span>
            {{ typeof name === 'string' ? name : t(name) }}
            <span class="reason muted">{{ t(reason) }}</span>
          </span>
        </li>
      </ul>
      <p v-if="publishing.withheld.length > WITHHELD_LISTED" class="muted">
        {{ t('export-more', { count: publishing.withheld.length - WITHHELD_LISTED }) }}
      </p>
    </div>
  </section>
</template>

<style scoped>
.edition {
  padding: var(--space-3);
  overflow: auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
.source {
  gap: 6px;
}
.name {
  overflow-wrap: anywhere;
}
.count {
  margin-top: var(--space-2);
}
.reason {
  display: block;
}
progress {
  width: 100%;
}
</style>
