import { cellsOf } from '@/core/grid/cells'
import type { Params } from '../../engine/generate/params'
import type { Draft } from '../../rules/draft'
import { setClue, setLocked } from '../../rules/edits'
import { toAnswer } from '../../rules/letters'
import type { Grid } from '../../rules/model'
import { answerOf, entriesOf } from '../../rules/entries/numbering'

/** The draft on a new pattern, with the theme's entries locked and clued. Its credits and bans stay. */
export function themedDraft(old: Draft, grid: Grid, { symmetry, theme }: Params): Draft {
  const bare: Draft = {
    ...old,
    style: 'standard',
    symmetry,
    grid,
    locks: [],
    circles: [],
    bars: [],
    clues: [],
  }
  const entries = entriesOf(grid)
  return theme.reduce(
    (draft, { answer, clue }) => {
      const reading = toAnswer(answer)
      if (!clue || reading.type === 'refused') return draft
      const entry = entries.find((each) => answerOf(grid, each) === reading.answer)
      const enumeration = /\D/.test(reading.enumeration) ? reading.enumeration : undefined
      return entry ? setClue(draft, entry, clue, enumeration) : draft
    },
    setLocked(bare, cellsOf(grid), true),
  )
}
