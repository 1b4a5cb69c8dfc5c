import { message, type Message } from '@/core/messages'
import type { Play } from '@/core/play'
import { patternOf, type Crossword, type Solution } from '../rules/model'
import { hint } from './hints'
import { lesson } from './lesson'
import { apply, describe, judge, readMove, type Move } from './moves'
import { isRevealed, revealedBy } from './revealing'
import { start, status, type PlayState } from './state'
import { looksAlike, unworded } from './unworded'

/** Whether a puzzle has a rebus is part of its answer, so that rule is always told. */
function rules({ clues, circles = [], bars = [], givens = [], diagramless }: Crossword): Message[] {
  const enumerated = [...clues.across, ...clues.down].some(({ enumeration }) => enumeration)
  return [
    message('crossword-how-entries'),
    message('crossword-how-crossings'),
    message('crossword-how-spelling'),
    ...(enumerated ? [message('crossword-how-enumerations')] : []),
    ...(bars.length > 0 ? [message('crossword-how-bars')] : []),
    ...(circles.length > 0 ? [message('crossword-how-circles')] : []),
    ...(givens.length > 0 ? [message('crossword-how-givens')] : []),
    ...(diagramless ? [message('crossword-how-diagramless')] : []),
    message('crossword-how-rebus'),
  ]
}

export const play: Play<Crossword, Solution, PlayState, Move> = {
  kind: 'crossword',
  mistakes: ['letter'],
  glossary: ['entry', 'clue', 'crossing', 'enumeration', 'rebus'],
  fits: ({ grid }, solution) => patternOf(solution).join('/') === grid.join('/'),
  looksAlike,
  unworded,
  sizeOf: ({ grid }) => `${grid[0].length}×${grid.length}`,
  rules,
  lesson,
  start,
  readMove,
  apply,
  status,
  judge,
  hint,
  peeks: ({ type }) => type === 'check' || type === 'reveal',
  revealedBy,
  isRevealed,
  describe,
}
