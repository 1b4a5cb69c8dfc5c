import type { Kind } from '@/core/kind'
import rules from '@/kinds/registry?rules'

export const kinds: readonly Kind[] = Object.values(rules)
