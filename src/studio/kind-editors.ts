import type { Kind } from '@/core/kind'

import type { KindEditor } from './kit/editor'

const editors = import.meta.glob<KindEditor>('../kinds/*/editor/index.ts', { import: 'editor', eager: true })

export function editorOf(kind: Kind): KindEditor {
  return editors[`../kinds/${kind.id}/editor/index.ts`]
}
