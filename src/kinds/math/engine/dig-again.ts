import { cellAt, cellsOf, type Cell } from '@/core/grid/cells'
import { outcomeOf } from '@/core/kind/logic'
import { message, type Message } from '@/core/messages'
import { isError } from '@/core/messages/problem'
import { Random } from '@/core/generation/random'
import { within, type Work } from '@/core/work'
import { compile } from '../rules/compile'
import { holdsNumber, toDraft, type MathDraft } from '../rules/draft'
import { setLocked } from '../rules/edits'
import { settingsOf, type MathParams } from '../rules/params'
import { count } from './count'
import { explain } from './deduce'
import { aimOf, dig, type Site } from './generate/dig'
import { levelObjection } from './generate/refusal'

const ATTEMPTS = 12
/** Work units for one attempt, which only a very large board or range uses up. */
const BUDGET = 20_000_000

export type Redug =
  { readonly type: 'dug'; readonly draft: MathDraft } | { readonly type: 'refused'; readonly reason: Message }

/**
 * Digs the draft's numbers afresh for the level and profile in `params`. Locked cells stay as they are, and so do
 * the board's own range, evaluation and bank setting.
 */
export function* digAgain(draft: MathDraft, params: MathParams, seed: string): Work<Redug> {
  const refused = (reason: Message): Redug => ({ type: 'refused', reason })
  const { candidate, problems } = compile(draft)
  const error = problems.find(isError)
  if (error || !candidate) return refused(message('math-redig-broken'))
  const settings = settingsOf(params)
  const objection = levelObjection(settings)
  if (objection) return refused(objection)

  const counted = candidate.solution ? undefined : yield* count(candidate.puzzle, 2)
  const solution = counted && outcomeOf(counted) === 'unique' ? counted.solutions[0] : candidate.solution
  if (!solution) return refused(message('math-redig-unknown-values'))

  const locked = cellsOf(draft.cells, (cell) => holdsNumber(cell) && cell.locked === true)
  const lockedAs = (type: 'hole' | 'given'): Cell[] =>
    locked.filter((cell) => cellAt(draft.cells, cell).type === type)
  const site: Site = {
    full: { ...candidate.puzzle, ...(draft.bank && { bank: [] }), grid: solution },
    aim: aimOf(settings.difficulty, settings.profile),
    holeRatio: settings.profile.holeRatio,
    lockedHoles: lockedAs('hole'),
    lockedGivens: lockedAs('given'),
  }

  let unchanged: Redug | undefined
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const puzzle = yield* within(BUDGET, dig(site, new Random(seed, attempt)))
    if (!puzzle || outcomeOf(yield* count(puzzle, 2)) !== 'unique') continue
    if ((yield* explain(puzzle)).grade !== settings.difficulty) continue
    const dug = locked.reduce((edited, cell) => setLocked(edited, cell, true), toDraft({ puzzle, solution }))
    if (puzzle.grid.join() !== candidate.puzzle.grid.join()) return { type: 'dug', draft: dug }
    unchanged = { type: 'dug', draft: dug }
  }
  const level = message(`difficulty-${settings.difficulty}`)
  return unchanged ?? refused(message('math-redig-failed', { level, locked: locked.length }))
}
