import type { Proposal, PuzzleGenerator } from '@/core/kind'
import { message } from '@/core/message'
import type { Random } from '@/core/random'
import type { Work } from '@/core/work'
import type { Grid, MathPuzzle } from '../../rules/model'
import { settingsOf, type MathParams } from '../../rules/params'
import { aimOf, dig } from './dig'
import { fill } from './fill'
import { alternatives, objection } from './refusal'

export const generator: PuzzleGenerator<MathPuzzle, Grid, MathParams> = {
  version: 1,
  attempts: 100,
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
  const solution = yield* fill(settings, random)
  if (!solution) return { type: 'rejected', stage: 'math-fill' }

  const full: MathPuzzle = {
    kind: 'math',
    range: profile.range,
    evaluation,
    ...(bank && { bank: [] }),
    grid: solution,
  }
  const aim = aimOf(settings.difficulty, profile)
  const puzzle = yield* dig(
    { full, aim, holeRatio: profile.holeRatio, lockedHoles: [], lockedGivens: [] },
    random,
  )
  return puzzle ? { type: 'proposed', puzzle, solution } : { type: 'rejected', stage: 'math-dig' }
}
