import { BadgeCheck, Eye, PencilLine } from '@lucide/vue'
import type { Component } from 'vue'
import type { Status } from '@/documents/project'

export const STATUS_ICONS: Record<Status, Component> = {
  draft: PencilLine,
  'in-review': Eye,
  approved: BadgeCheck,
}
