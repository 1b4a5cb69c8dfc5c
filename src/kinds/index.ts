import type { Kind } from '@/core/kind'
import { zebra } from './zebra'

export const kinds: readonly Kind[] = [zebra]
