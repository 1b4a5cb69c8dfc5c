import type { Kind } from '@/core/kind'
import { math } from './math'
import { zebra } from './zebra'

export const kinds: readonly Kind[] = [zebra, math]
