// What the package exports of each kind.

export { kinds } from '.'

export { zebra } from './zebra'
export type { Clue as RiddleClue, Riddle, RiddleSolution } from './zebra/rules/model'
export type { RiddleMove, RiddleState } from './zebra/play/state'
export type { RiddleParams } from './zebra/rules/params'
export type { RiddleStep } from './zebra/rules/trace'

export { math } from './math'
export type { MathMove, MathState } from './math/play/state'
export type { Grid as MathGrid, MathPuzzle } from './math/rules/model'
export type { MathParams } from './math/rules/params'
export type { MathStep } from './math/rules/trace'

export { crossword } from './crossword'
export type { Params as CrosswordParams } from './crossword/engine/generate/params'
export type { Move as CrosswordMove } from './crossword/play/moves'
export type { PlayState as CrosswordState } from './crossword/play/state'
export type { Crossword, Solution as CrosswordSolution } from './crossword/rules/model'
