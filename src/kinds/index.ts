import type { Kind } from '@/core/kind'

export const kinds: readonly Kind[] = []
