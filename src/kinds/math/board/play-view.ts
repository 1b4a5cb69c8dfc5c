// All that the playing area draws, worked out from its props.
import { Check, TriangleAlert, X } from '@lucide/vue'
import { cellAt, type Cell } from '@/core/grid/cells'
import { crosses } from '@/core/grid/runs'
import type { BoardProps } from '@/player/kit/playable'
import { placeOfRun } from '../play/places'
import { numberText, rangeArgs } from '../play/rules'
import type { MathState } from '../play/state'
import type { Survey } from '../play/visible'
import { cellName, runName, runText, symbolOf } from '../rules/equations'
import { BLOCK, EQUALS, HOLE, isInteger, type Grid, type MathPuzzle } from '../rules/model'
import type { Face, Ribbon, Tone } from './face'
import { ribbonOf } from './ribbons'

export type MathBoardProps = BoardProps<MathPuzzle, Grid, MathState>

export function faceAt(props: MathBoardProps, seen: Survey, cell: Cell): Face {
  const { candidate, highlight, t } = props
  const name = cellName(cell)
  const content = cellAt(candidate.puzzle.grid, cell)
  const text = symbolOf(content)
  const label = (type: string, shown: string): string =>
    t('math-play-cell', { cell: name, type, text: shown })
  if (content === BLOCK) return { type: 'block', text: '', label: label('block', '') }

  const equations = seen.equations.filter((equation) => crosses(equation, cell))
  if (content === EQUALS && equations.some(({ truth }) => truth === 'false')) {
    return { type: 'equals', text: '≠', tone: 'bad', label: label('sign', '≠') }
  }
  if (content !== HOLE && !isInteger(content)) {
    return { type: content === EQUALS ? 'equals' : 'operator', text, label: label('sign', text) }
  }

  const value = props.state.values[name]
  const isPointed = highlight.includes(name)
  const { remark, ...verdict } = value === undefined ? {} : verdictOn(props, seen, cell, value)
  const note = [
    remark,
    isPointed && t('math-play-pointed'),
    ...equations.map((equation) =>
      t('math-play-equation', {
        run: runName(equation),
        equation: runText(seen.grid, equation),
        truth: equation.truth,
      }),
    ),
  ]
  const look = {
    ...(isPointed && { tone: 'warn' as const, ringed: true }),
    ...verdict,
    note: note.filter(Boolean).join(' '),
  }
  if (content !== HOLE) return { type: 'given', text, label: label('given', text), ...look }
  if (value !== undefined) {
    return { type: 'hole', text: numberText(value), label: label('entered', numberText(value)), ...look }
  }
  const candidates = props.state.notes[name]?.map(numberText)
  const said = candidates ? label('notes', candidates.join(', ')) : label('empty', '')
  return { type: 'hole', text: '', candidates, label: said, ...look }
}

/** The solution is looked at here alone, and only under auto-check. */
function verdictOn(
  { candidate: { puzzle, solution }, settings, t }: MathBoardProps,
  { breaches }: Survey,
  cell: Cell,
  value: number,
): Pick<Face, 'tone' | 'icon'> & { remark?: string } {
  const breach = breaches.find((cellValue) => cellName(cellValue.cell) === cellName(cell))
  const fault = breach && t(`math-breach-${breach.rule}`, { value: numberText(value), ...rangeArgs(puzzle) })
  if (!settings.autoCheck || !solution)
    return fault ? { tone: 'bad', icon: TriangleAlert, remark: fault } : {}
  return Number(cellAt(solution, cell)) === value
    ? { tone: 'good', icon: Check, remark: t('math-play-right') }
    : { tone: 'bad', icon: X, remark: fault ?? t('math-play-wrong') }
}

/** Toned ribbons come last, so that they lie on top where they cross. */
export function ribbonsOf({ highlight }: MathBoardProps, seen: Survey, cursor: Cell): Ribbon[] {
  const layers: (Tone | undefined)[] = [undefined, 'plain', 'bad', 'warn']
  return seen.equations
    .map((equation) => {
      if (highlight.includes(placeOfRun(equation))) return ribbonOf(equation, 'warn')
      if (equation.truth === 'false') return ribbonOf(equation, 'bad')
      return ribbonOf(equation, crosses(equation, cursor) && seen.status !== 'solved' ? 'plain' : undefined)
    })
    .sort((a, b) => layers.indexOf(a.tone) - layers.indexOf(b.tone))
}
