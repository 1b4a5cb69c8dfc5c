import type { Manifest } from '../manifest'
import { math as rules } from '.'
import { playable as board } from './board'
import { cli } from './cli'
import { editor } from './editor'
import { outline } from './outline'
import { print } from './print'
import type { MathDraft } from './rules/draft'
import type { Grid, MathPuzzle } from './rules/model'
import type { MathParams } from './rules/params'
import type { MathStep } from './rules/trace'

export const manifest: Manifest<MathPuzzle, Grid, MathDraft, MathParams, MathStep> = {
  outline,
  rules,
  cli,
  editor,
  board,
  print,
}
