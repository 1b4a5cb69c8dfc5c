import { BookOpen, Bug, Gamepad2, Layers, PencilRuler } from '@lucide/vue'
import { defineAsyncComponent, type Component } from 'vue'
import DesignWorkspace from './design/DesignWorkspace.vue'
import type { WorkspaceId } from '../shell/view'

export interface Workspace {
  /** Named by the message `workspace-ID`. */
  readonly id: WorkspaceId
  readonly icon: Component
  /** Draws the window's `main`. */
  readonly component: Component
  /** It takes the selected puzzle as the prop `puzzle`. Without one, the start screen shows instead. */
  readonly needsPuzzle: boolean
}

export const WORKSPACES: readonly Workspace[] = [
  { id: 'design', icon: PencilRuler, component: DesignWorkspace, needsPuzzle: true },
  {
    id: 'play',
    icon: Gamepad2,
    component: defineAsyncComponent(() => import('./play/PlayWorkspace.vue')),
    needsPuzzle: true,
  },
  {
    id: 'qa',
    icon: Bug,
    component: defineAsyncComponent(() => import('./qa/QaWorkspace.vue')),
    needsPuzzle: false,
  },
  {
    id: 'batch',
    icon: Layers,
    component: defineAsyncComponent(() => import('./batch/BatchWorkspace.vue')),
    needsPuzzle: false,
  },
  {
    id: 'publish',
    icon: BookOpen,
    component: defineAsyncComponent(() => import('./publish/PublishWorkspace.vue')),
    needsPuzzle: false,
  },
]

export function workspaceNamed(id: WorkspaceId): Workspace {
  return WORKSPACES.find((workspace) => workspace.id === id) ?? WORKSPACES[0]
}
