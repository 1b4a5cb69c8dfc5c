import type { KindOutline } from '@/core/kind'
import { mathCatalog } from './locales'
import type { Grid, MathPuzzle } from './rules/model'

export const outline: KindOutline<MathPuzzle, Grid> = { id: 'math', catalog: mathCatalog }
