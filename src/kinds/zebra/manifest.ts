import type { Manifest } from '../manifest'
import { zebra as rules } from '.'
import { playable as board } from './board'
import { cli } from './cli'
import { editor } from './editor'
import { outline } from './outline'
import { print } from './print'
import type { RiddleDraft } from './rules/draft'
import type { Riddle, RiddleSolution } from './rules/model'
import type { RiddleParams } from './rules/params'
import type { RiddleStep } from './rules/trace'

export const manifest: Manifest<Riddle, RiddleSolution, RiddleDraft, RiddleParams, RiddleStep> = {
  outline,
  rules,
  cli,
  editor,
  board,
  print,
}
