<script setup lang="ts">
import { Bug, ClipboardPaste, FolderOpen } from '@lucide/vue'
import { useEventListener } from '@vueuse/core'
import { message, reasonOf } from '@/core/messages'
import { t } from '../../widgets/i18n'
import WorkspaceHeader from '../../shell/WorkspaceHeader.vue'
import { useCommands } from '../../shell/commands'
import { useNotices } from '../../shell/notices'
import { useCase } from './case-store'
import PasteCaseDialog from './PasteCaseDialog.vue'
import PlayedCase from './PlayedCase.vue'
import RecipeCase from './RecipeCase.vue'

const cases = useCase()
const commands = useCommands()
const { notify } = useNotices()

function paste({ target, clipboardData }: ClipboardEvent): void {
  if (target instanceof Element && target.closest('dialog')) return
  try {
    cases.open(clipboardData?.getData('text/plain') ?? '')
  } catch (error) {
    notify(message('qa-paste-refused', { detail: reasonOf(error) }), 'bad')
  }
}
useEventListener(document, 'paste', paste)
</script>

<template>
  <main>
    <WorkspaceHeader :title="cases.current ? (cases.current.name ?? t('qa-pasted')) : t('workspace-qa')">
      <template v-if="cases.current" #actions>
        <button type="button" class="button" @click="commands.run('open-report')">
          <FolderOpen :size="15" aria-hidden="true" />{{ t('qa-open') }}
        </button>
        <button type="button" class="button" @click="cases.pasting = true">
          <ClipboardPaste :size="15" aria-hidden="true" />{{ t('qa-paste') }}
        </button>
      </template>
    </WorkspaceHeader>
    <PlayedCase v-if="cases.current?.type === 'played'" :key="cases.current.serial" :played="cases.current" />
    <RecipeCase
      v-else-if="cases.current"
      :key="-cases.current.serial"
      :kind="cases.current.kind"
      :recipe="cases.current.recipe"
    />
    <div v-else class="empty stack">
      <Bug :size="36" :stroke-width="1.5" aria-hidden="true" />
      <h3>{{ t('qa-empty') }}</h3>
      <p>{{ t('qa-empty-detail') }}</p>
      <div class="row">
        <button type="button" class="button primary" @click="commands.run('open-report')">
          <FolderOpen :size="15" aria-hidden="true" />{{ t('qa-open') }}
        </button>
        <button type="button" class="button" @click="cases.pasting = true">
          <ClipboardPaste :size="15" aria-hidden="true" />{{ t('qa-paste') }}
        </button>
      </div>
    </div>
    <PasteCaseDialog v-if="cases.pasting" @close="cases.pasting = false" />
  </main>
</template>

<style scoped>
main {
  display: flex;
  flex-direction: column;
  min-height: 0;
}
.empty {
  flex: 1;
  align-items: center;
  justify-content: center;
  margin: var(--space-5);
  padding: var(--space-3);
  border: 1.5px dashed var(--line-strong);
  border-radius: var(--radius-large);
  text-align: center;
}
.empty > svg {
  color: var(--accent);
}
h3 {
  font-size: var(--text-large);
}
.empty p {
  max-width: 46ch;
  color: var(--text-muted);
}
</style>
