import { advance, startGame, type Game } from '@/core/play/game'
import type { Candidate } from '@/core/gates'
import type { AnyPuzzle } from '@/core/kind'
import { InputError, message } from '@/core/messages'
import type { Hint } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { playOf } from '@/documents/played/save'
import { kindOf } from './puzzles'

/** Starts a game. Answers that were left out are worked out, where the kind allows it. */
export function newGame({ puzzle, solution }: Candidate<AnyPuzzle>): Game {
  const play = playOf(kindOf(puzzle))
  return startGame(play, { puzzle, solution: solution ?? (play.solve && finish(play.solve(puzzle))) })
}

/**
 * The game after a move. Its `mistake` says whether the move was wrong, and its `status` whether it is solved.
 * Throws an `InputError` for a move that the puzzle does not allow. `at` is the playing time in milliseconds.
 */
export function makeMove(game: Game, move: unknown, at = 0): Game {
  const allowed = game.play.readMove(game.candidate.puzzle, move)
  if (allowed === undefined) throw new InputError(message('game-bad-move', { number: game.length + 1 }))
  return advance(game, { type: 'move', move: allowed, at })
}

/** A mistake to take back, or else the next step. Undefined once the puzzle is solved. */
export function hintFor({ play, candidate, state }: Game, t: Translate): Hint | undefined {
  return finish(play.hint(candidate, state, t))
}
