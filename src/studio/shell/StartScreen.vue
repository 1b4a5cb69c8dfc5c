<script setup lang="ts">
import { FileText, FolderOpen, Plus, Sparkles } from '@lucide/vue'
import { computed, onMounted, reactive } from 'vue'
import type { Kind, Sample } from '@/core/kind'
import { kinds } from '@/kinds'
import { afterPaint, whenIdle } from '../widgets/after-paint'
import { interfaceLocale, t } from '../widgets/i18n'
import { useCommands } from './commands'
import { useFiles } from '../project/files'
import { useSettings } from './settings'
import BrandMark from './BrandMark.vue'
import PreferencesMenu from './PreferencesMenu.vue'
import SamplePicture from './SamplePicture.vue'
import WorkspaceList from './WorkspaceList.vue'

const files = useFiles()
const commands = useCommands()
const settings = useSettings()

const shelves = computed(() => kinds.map((kind) => ({ kind, samples: kind.samples(interfaceLocale()) })))
/** The pictures follow the first paint, one at a time, so that the screen takes a click from the start. */
const pictured = reactive(new Set<string>())
const keyOf = (kind: Kind, { id }: Sample): string => `${kind.id} ${id}`
onMounted(async () => {
  await afterPaint()
  for (const { kind, samples } of shelves.value) {
    for (const sample of samples) {
      await whenIdle()
      pictured.add(keyOf(kind, sample))
    }
  }
})
const recent = computed(() =>
  settings.current.recent.map((path) => ({ path, name: path.split(/[\\/]/).at(-1) })),
)

function openSample(kind: Kind, sample: Sample): void {
  commands.startPuzzle(kind, sample.draft, t(sample.title))
}

function startBlank(kind: Kind): void {
  commands.startPuzzle(kind, kind.blankDraft(interfaceLocale()))
}

function startGenerated(kind: Kind): void {
  startBlank(kind)
  void commands.run('generate')
}
</script>

<template>
  <div class="start">
    <header class="side">
      <BrandMark :size="52" />
      <div>
        <h1>{{ t('app-name') }}</h1>
        <p class="tagline">{{ t('start-tagline') }}</p>
      </div>
      <div class="row">
        <button type="button" class="button grow" @click="commands.run('open')">
          <FolderOpen :size="15" aria-hidden="true" />{{ t('command-open') }}
        </button>
        <PreferencesMenu />
      </div>
      <WorkspaceList without-puzzle />
      <nav class="recent" :aria-label="t('start-recent')">
        <h2 class="section-title">{{ t('start-recent') }}</h2>
        <p v-if="recent.length === 0" class="muted">{{ t('start-no-recent') }}</p>
        <button
          v-for="{ path, name } in recent"
          :key="path"
          type="button"
          class="row"
          :title="path"
          @click="files.openPath(path)"
        >
          <FileText :size="15" aria-hidden="true" /><span class="truncate">{{ name }}</span>
        </button>
      </nav>
    </header>

    <main>
      <section
        v-for="{ kind, samples } in shelves"
        :key="kind.id"
        class="stack"
        :aria-label="t(`${kind.id}-name`)"
      >
        <div class="row">
          <div class="grow">
            <h2>{{ t(`${kind.id}-name`) }}</h2>
            <p class="muted">{{ t(`${kind.id}-summary`) }}</p>
          </div>
          <button type="button" class="button" @click="startBlank(kind)">
            <Plus :size="15" aria-hidden="true" />{{ t('start-blank') }}
          </button>
          <button type="button" class="button" @click="startGenerated(kind)">
            <Sparkles :size="15" aria-hidden="true" />{{ t('command-generate') }}
          </button>
        </div>
        <div class="samples">
          <button
            v-for="sample in samples"
            :key="sample.id"
            type="button"
            class="sample"
            @click="openSample(kind, sample)"
          >
            <span class="picture" aria-hidden="true">
              <SamplePicture v-if="pictured.has(keyOf(kind, sample))" :kind="kind" :draft="sample.draft" />
            </span>
            <strong>{{ t(sample.title) }}</strong>
            <span class="muted">{{ t(sample.summary) }}</span>
          </button>
        </div>
      </section>
    </main>
  </div>
</template>

<style scoped>
.start {
  display: grid;
  grid-template-columns: 280px 1fr;
  height: 100%;
}
.side {
  display: flex;
  flex-direction: column;
  gap: var(--space-5);
  padding: var(--space-6) 32px;
  overflow: auto;
  border-right: 1px solid var(--line);
  background: var(--surface);
}
h1 {
  font-size: var(--text-display);
  font-weight: 700;
  letter-spacing: -0.02em;
}
.tagline {
  color: var(--text-muted);
  font-size: var(--text-large);
}
.recent h2 {
  margin-bottom: var(--space-1);
}
.recent button {
  width: 100%;
  padding: 5px 0;
}
.recent button:hover {
  color: var(--accent);
}
main {
  display: flex;
  flex-direction: column;
  gap: var(--space-4);
  padding: var(--space-5) 32px;
  overflow: auto;
}
main h2 {
  font-size: var(--text-large);
}
.samples {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(164px, 1fr));
  gap: var(--space-3);
}
.sample {
  display: flex;
  flex-direction: column;
  padding-bottom: 10px;
  overflow: hidden;
  border: 1px solid var(--line);
  border-radius: var(--radius-large);
  background: var(--surface);
  transition: 0.12s;
}
.sample:hover {
  border-color: var(--accent);
  box-shadow: var(--shadow-small);
}
.sample > :not(.picture) {
  padding-inline: var(--space-3);
}
.sample .muted {
  font-size: var(--text-tiny);
}
.sample strong {
  font-weight: 600;
}
.picture {
  display: flex;
  justify-content: center;
  width: 100%;
  height: 92px;
  margin-bottom: var(--space-2);
  padding: 10px var(--space-3);
  background: var(--accent-soft);
}
@media (width < 900px) {
  .start {
    display: block;
    overflow: auto;
  }
  .side {
    flex-flow: row wrap;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-4);
    border-right: 0;
    border-bottom: 1px solid var(--line);
  }
  .side > :nth-child(2) {
    flex: 1 1 200px;
  }
  .side > .list {
    grid-auto-flow: column;
  }
  .recent {
    width: 100%;
  }
  main {
    padding: var(--space-4);
  }
}
</style>
