import type { Proposal, PuzzleGenerator } from '@/core/kind'
import type { Random } from '@/core/generation/random'
import type { Work } from '@/core/work'
import { entitiesOf, type Riddle, type RiddleSolution } from '../../rules/model'
import { describeParams, type RiddleParams } from '../../rules/params'
import { castRiddle, themeHash } from '../../themes'
import { withSentences } from '../../wording'
import { solutionAt } from '../terms'
import { Composer } from './compose'
import { alternatives, objection } from './objection'
import { paletteOf } from './palette'
import { Pool } from './pool'

export const generator: PuzzleGenerator<Riddle, RiddleSolution, RiddleParams> = {
  version: 1,
  attempts: 40,
  objection,
  alternatives,
  describe: describeParams,
  sources: ({ theme, ownTheme }) => ({ theme: themeHash(theme, ownTheme) }),
  propose,
}

function* propose(params: RiddleParams, random: Random): Work<Proposal<Riddle, RiddleSolution>> {
  const { positions, categories, theme, locale } = params
  const cast = { positions, ...castRiddle(theme, locale, positions, categories, random, params.ownTheme) }
  const row = Array.from({ length: positions }, (_, position) => position)
  const places = cast.categories.flatMap(() => random.shuffled(row))
  const palette = paletteOf(params)
  const composer = new Composer(new Pool(cast, places, palette, random), palette, params.difficulty, random)

  const composed = yield* composer.compose()
  if (!composed) return { type: 'rejected', stage: 'zebra-clues' }
  if (composed.offLevel) return { type: 'rejected', stage: 'grade' }
  const footholds = yield* composer.footholds(composed.clues, params.footholds)
  if (!footholds) return { type: 'rejected', stage: 'zebra-footholds' }
  const clues = random.shuffled([
    ...composed.clues.map(({ statement }) => statement),
    ...footholds.map(({ statement }) => ({ ...statement, foothold: true })),
  ])
  const questions = [entitiesOf(cast.categories)[composer.lastKnown([...composed.clues, ...footholds])]]
  const puzzle = withSentences({ kind: 'zebra', ...cast, clues, questions })
  return { type: 'proposed', puzzle, solution: solutionAt(cast, places) }
}
