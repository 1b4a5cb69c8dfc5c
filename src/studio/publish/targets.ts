import { BookOpen, CalendarDays, Globe, Image, Package, Sheet } from '@lucide/vue'
import { defineAsyncComponent, type Component } from 'vue'

export interface PublishTarget {
  /** Named by the message `publish-target-ID`. */
  readonly id: string
  readonly icon: Component
  /** Takes the prop `edition`, which has at least one puzzle, and draws a `TargetPane`. */
  readonly component: Component
}

export const TARGETS: readonly PublishTarget[] = [
  { id: 'pdf', icon: BookOpen, component: defineAsyncComponent(() => import('./print/BookTarget.vue')) },
  {
    id: 'pictures',
    icon: Image,
    component: defineAsyncComponent(() => import('./print/PicturesTarget.vue')),
  },
  {
    id: 'bundle',
    icon: Package,
    component: defineAsyncComponent(async () => (await import('./data')).bundleTarget),
  },
  {
    id: 'feed',
    icon: CalendarDays,
    component: defineAsyncComponent(async () => (await import('./data')).feedTarget),
  },
  { id: 'csv', icon: Sheet, component: defineAsyncComponent(async () => (await import('./data')).csvTarget) },
  { id: 'html', icon: Globe, component: defineAsyncComponent(() => import('./HtmlTarget.vue')) },
]
