import type { Kind } from '@/core/kind'
import editors from '@/kinds/registry?editor'
import type { KindEditor } from './workbench/editor'

export function editorOf(kind: Kind): KindEditor {
  return editors[kind.id]
}
