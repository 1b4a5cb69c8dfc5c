import type { Kind } from '@/core/kind'
import { crossword } from './crossword'
import { math } from './math'
import { zebra } from './zebra'

export const kinds: readonly Kind[] = [zebra, math, crossword]
