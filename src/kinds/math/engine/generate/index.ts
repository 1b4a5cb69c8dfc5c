import type { Proposal, PuzzleGenerator } from '@/core/kind'
import { message } from '@/core/messages'
import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import type { Grid, MathPuzzle } from '../../rules/model'
import { settingsOf, type MathParams } from '../../rules/params'
import { aimOf, dig } from './dig'
import { fill } from './fill'
import { alternatives, objection } from './refusal'

/** A failed dig says less about the settings than a failed fill, and costs less, so it gets a second board. */
const BOARDS_PER_ATTEMPT = 2

export const generator: PuzzleGenerator<MathPuzzle, Grid, MathParams> = {
  version: 1,
  attempts: 32,
  objection,
  alternatives,
  describe: (params) =>
    message('math-settings', {
      level: message(`difficulty-${params.difficulty}`),
      size: params.size,
      layout: params.layout,
      bank: settingsOf(params).bank ? 'on' : 'off',
    }),
  sources: () => ({}),
  propose,
}

function* propose(params: MathParams, random: Random): Work<Proposal<MathPuzzle, Grid>> {
  const settings = settingsOf(params)
  const { profile, evaluation, bank } = settings
  const aim = aimOf(settings.difficulty, profile)
  for (let boards = 0; boards < BOARDS_PER_ATTEMPT; boards++) {
    const solution = yield* fill(settings, random)
    if (!solution) return { type: 'rejected', stage: 'math-fill' }
    const full: MathPuzzle = {
      kind: 'math',
      range: profile.range,
      evaluation,
      ...(bank && { bank: [] }),
      grid: solution,
    }
    const puzzle = yield* dig(
      { full, aim, holeRatio: profile.holeRatio, lockedHoles: [], lockedGivens: [] },
      random,
    )
    if (puzzle) return { type: 'proposed', puzzle, solution }
  }
  return { type: 'rejected', stage: 'math-dig' }
}
