import type { Manifest } from '../manifest'
import { crossword as rules } from '.'
import { playable as board } from './board'
import { cli } from './cli'
import { editor } from './editor'
import { outline } from './outline'
import { print } from './print'
import type { Params } from './engine/generate/params'
import type { Draft } from './rules/draft'
import type { Crossword, Solution } from './rules/model'

export const manifest: Manifest<Crossword, Solution, Draft, Params> = {
  outline,
  rules,
  cli,
  editor,
  board,
  print,
}
