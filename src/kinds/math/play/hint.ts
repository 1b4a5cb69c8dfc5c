import type { Candidate } from '@/core/gates'
import { cellAt } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import { isImpossible, stepsBehind } from '@/core/kind/logic'
import { stuckHint, type Hint } from '@/core/play'
import type { Translate } from '@/core/messages/translator'
import type { Work } from '@/core/work'
import { explain } from '../engine/deduce'
import { cellName, equationsOf } from '../rules/equations'
import { holesOf, withValues, type CellValue, type Grid, type MathPuzzle } from '../rules/model'
import { listed, narrate, sentencesOf } from '../rules/narrate'
import type { MathStep } from '../rules/trace'
import { glanceAt, mistakeHint } from './mistake-hint'
import { placeOfRun, runNames } from './places'
import { numberText } from './rules'
import type { MathMove, MathState } from './state'
import { survey } from './visible'
import { workingFor } from './working'

/** More equations than this are no place to look: the hint names the hole's own. */
const MOST_EQUATIONS = 3

export function* hint(
  candidate: Candidate<MathPuzzle, Grid>,
  state: MathState,
  t: Translate,
): Work<Hint<MathMove> | undefined> {
  const seen = survey(candidate.puzzle, state)
  if (seen.status === 'solved') return undefined
  const { solution } = candidate
  const mistake = yield* mistakeHint(candidate, state, seen, t)
  if (mistake) return mistake
  const rest = withValues(candidate.puzzle, seen.cellValues)
  if (!solution && (yield* isImpossible(glanceAt(rest)))) return stuckHint(t('math-hint-no-solution'))

  // Pencil steps are followed through to the value that they lead to, so a hint always fills a hole.
  const { steps } = yield* explain(rest)
  const last = steps.findIndex(({ placed }) => placed)
  const placed = steps.at(last)?.placed
  if (placed) return stepHint(rest, steps.slice(0, last + 1), placed, t)
  const cell = holesOf(rest.grid).at(0)
  if (!solution || !cell) return stuckHint(t('math-hint-stuck'))
  return trialHint({ cell, value: Number(cellAt(solution, cell)) }, t)
}

/** For a draft that has one solution, and no way to it that the deducer knows. */
function trialHint(cellValue: CellValue, t: Translate): Hint<MathMove> {
  const cell = cellName(cellValue.cell)
  const lines = [t('math-hint-beyond', { cell }), valueLine(cellValue, t)]
  const tiers = lines.map((line) => ({ lines: [line], places: [cell] }))
  return { type: 'step', tiers, move: { type: 'enter', cell, value: cellValue.value } }
}

function valueLine({ cell, value }: CellValue, t: Translate): string {
  return t('math-hint-value', { cell: cellName(cell), value: numberText(value) })
}

function stepHint(
  puzzle: MathPuzzle,
  steps: readonly MathStep[],
  placed: CellValue,
  t: Translate,
): Hint<MathMove> {
  const all = equationsOf(puzzle.grid)
  const chain = stepsBehind(steps, steps.length - 1)
  const step = steps[steps.length - 1]
  const { technique } = chain.map((index) => steps[index]).reduce((a, b) => (a.tier > b.tier ? a : b))
  const cell = cellName(placed.cell)
  const read = [...new Set(chain.flatMap((index) => steps[index].equations))].map((index) => all[index])
  const own = all.filter((equation) => crosses(equation, placed.cell))
  const isFocused = read.length <= MOST_EQUATIONS && own.some((equation) => read.includes(equation))
  const where = isFocused ? read : own
  const area = where.map(placeOfRun)
  const marked = chain.flatMap((index) => steps[index].narrowed ?? []).map((hole) => cellName(hole.cell))

  const sentences = narrate(puzzle, { steps }, t)
  const { name, args } = sentencesOf(puzzle, steps, t)[steps.length - 1]
  const working = step.technique === 'one-unknown' ? workingFor(puzzle, read[0]) : undefined
  const reasoning = [
    ...chain.slice(0, -1).map((index) => sentences[index]),
    t(`math-why-${name}`, args),
    ...(working ? [t(working)] : []),
  ]
  const unlocks = step.unlocks.map(cellName)
  const holes = holesOf(puzzle.grid).length
  const outlook = t('math-hint-unlocks', {
    cell,
    count: holes === 1 ? 'last' : unlocks.length,
    cells: listed(unlocks, 'and', t),
  })
  const term = { name: t(`math-term-${technique}`), meaning: t(`math-term-${technique}-meaning`) }
  return {
    type: 'step',
    tiers: [
      { lines: [t('math-hint-where', { where: runNames(where, t) })], places: area },
      { lines: [t('math-hint-technique', term), outlook], places: [...area, cell] },
      { lines: reasoning, places: [...new Set([...read.map(placeOfRun), ...marked])] },
      { lines: [valueLine(placed, t)], places: [cell] },
    ],
    move: { type: 'enter', cell, value: placed.value },
  }
}
