import type { Component } from 'vue'

export interface PublishTarget {
  /** Named by the message `publish-target-ID`. */
  readonly id: string
  readonly icon: Component
  /** Takes the prop `edition`, which has at least one puzzle, and draws a `TargetPane`. */
  readonly component: Component
}

/** Each is one line, as in `{ id: 'pdf', icon: BookOpen, component: defineAsyncComponent(() => import(…)) }`. */
export const TARGETS: readonly PublishTarget[] = []
