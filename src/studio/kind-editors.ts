import type { Kind } from '@/core/kind'
import { kinds } from '@/kinds'
import type { KindEditor } from './kit/editor'

const editors = import.meta.glob<KindEditor>('../kinds/*/editor/index.ts', { import: 'editor', eager: true })
const pathOf = (kind: Kind): string => `../kinds/${kind.id}/editor/index.ts`

export const editableKinds: readonly Kind[] = kinds.filter((kind) => pathOf(kind) in editors)

export function editorOf(kind: Kind): KindEditor {
  return editors[pathOf(kind)]
}
