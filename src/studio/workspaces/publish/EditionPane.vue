<script setup lang="ts">
import { FolderOpen } from '@lucide/vue'
import { computed } from 'vue'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { kinds } from '@/kinds'
import type { Withheld } from '@/publish/edition'
import { t } from '../../widgets/i18n'
import TextField from '../../widgets/TextField.vue'
import ToneIcon from '../../widgets/ToneIcon.vue'
import OptionBox from './OptionBox.vue'
import { nameInProject } from './proving'
import { usePublishing } from './publishing'

const WITHHELD_LISTED = 100
const publishing = usePublishing()

const tallies = computed(() => {
  const { tally } = publishing
  const byKind = kinds.map(({ id }) => ({ name: t(`${id}-name`), count: tally?.kinds.get(id) }))
  const byLevel = DIFFICULTIES.map((level) => ({
    name: t(`difficulty-${level}`),
    count: tally?.levels.get(level),
  }))
  return [byKind, byLevel].map((rows) => rows.filter(({ count }) => count))
})

const remarks = computed(() => {
  const { summary, tally, use, wantsDraft } = publishing
  const withheld = tally?.withheld ?? []
  const flawed = wantsDraft && use === 'pages' ? (summary?.pages.withheld ?? []).slice(withheld.length) : []
  return [
    { tone: 'bad', key: 'publish-withheld', puzzles: withheld } as const,
    { tone: 'warn', key: 'publish-flawed', puzzles: flawed } as const,
    { tone: 'warn', key: 'data-duplicates', puzzles: summary?.duplicates ?? [] } as const,
  ].filter(({ puzzles }) => puzzles.length > 0)
})

function nameOf({ id, title }: Withheld): string {
  return publishing.bundleName ? (title ?? id) : nameInProject(id)
}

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

    <OptionBox
      v-if="publishing.use === 'pages'"
      v-model="publishing.wantsDraft"
      :label="t('publish-draft')"
      :title="t('publish-draft-note')"
    />

    <template v-if="publishing.tally">
      <h3 class="section-title count">
        {{ t('publish-count', { count: publishing.tally.count }) }}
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
      v-else-if="publishing.isProving"
      :aria-label="t('export-checking')"
      :value="publishing.progress?.done ?? 0"
      :max="publishing.progress?.total"
    />

    <div v-if="publishing.bundleName && publishing.summary?.lacksAnswers" class="stack source">
      <p class="muted">{{ t('data-lacks-answers') }}</p>
      <button type="button" class="button" @click="publishing.addAnswers">{{ t('data-add-answers') }}</button>
    </div>

    <div v-for="{ tone, key, puzzles } in remarks" :key="key">
      <h3 class="section-title">{{ t(key, { count: puzzles.length }) }}</h3>
      <ul>
        <li v-for="(puzzle, index) in puzzles.slice(0, WITHHELD_LISTED)" :key="index" class="entry">
          <ToneIcon :tone="tone" />
          <span>
            {{ nameOf(puzzle) }}
            <span class="reason muted">{{ puzzle.failures.map(({ reason }) => t(reason)).join(' ') }}</span>
          </span>
        </li>
      </ul>
      <p v-if="puzzles.length > WITHHELD_LISTED" class="muted">
        {{ t('export-more', { count: puzzles.length - WITHHELD_LISTED }) }}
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
