import type { KindOutline } from '@/core/kind'
import outlinesById from '@/kinds/registry?outline'

export const outlines: readonly KindOutline[] = Object.values(outlinesById)
