import { cellAt } from '@/core/grid/cells'
import type { Explanation } from '@/core/kind/logic'
import type { MessageArgs } from '@/core/messages'
import type { Translate } from '@/core/messages/translator'
import { cellName, equationsOf, symbolOf } from './equations'
import { HOLE, type MathPuzzle } from './model'
import { spanCount, spansOf, spanTexts, type Spans } from './spans'
import type { MathStep } from './trace'

/** A longer list of candidates is given by its length. */
const LONGEST_LIST = 8

/** What a step's sentence may draw on: the board as it was before the step. */
interface Scene {
  readonly puzzle: MathPuzzle
  /** The step's equations, with each hole written as its cell's name. */
  readonly equations: readonly string[]
  /** The holes whose pencil marks it reads. */
  readonly marked: readonly string[]
  readonly tiles: readonly number[]
}

export function narrate(
  puzzle: MathPuzzle,
  { steps }: Pick<Explanation<MathStep>, 'steps'>,
  t: Translate,
): string[] {
  return sentencesOf(puzzle, steps, t).map((sentence) => t(`math-step-${sentence.name}`, sentence.args))
}

/** Which sentence a step takes, and what fills it. Hints word the same step without its value. */
export interface StepSentence {
  readonly name: string
  readonly args?: MessageArgs
}

export function sentencesOf(puzzle: MathPuzzle, steps: readonly MathStep[], t: Translate): StepSentence[] {
  const all = equationsOf(puzzle.grid)
  const grid = puzzle.grid.map((line) => [...line])
  const tiles = [...(puzzle.bank ?? [])]
  return steps.map((step) => {
    const equations = step.equations.map((index) =>
      all[index].cells
        .map((cell) => (cellAt(grid, cell) === HOLE ? cellName(cell) : symbolOf(cellAt(grid, cell))))
        .join(' '),
    )
    const marked = step.premises
      .flatMap((premise) => (steps[premise].placed ? [] : (steps[premise].narrowed ?? [])))
      .map(({ cell }) => cellName(cell))
    const wording = sentenceFor(step, { puzzle, equations, marked, tiles }, t)
    if (step.placed) {
      const { cell, value } = step.placed
      grid[cell[0]][cell[1]] = String(value)
      tiles.splice(tiles.indexOf(value), 1)
    }
    return wording
  })
}

function sentenceFor(
  step: MathStep,
  { puzzle, equations, marked, tiles }: Scene,
  t: Translate,
): StepSentence {
  const { technique, narrowed, allowed, placed } = step
  const [equation = '', other = ''] = equations
  if (!narrowed) return equation ? { name: 'false', args: { equation } } : { name: 'wrong-bank' }

  const choices = (spans: Spans): string => {
    const texts = spanTexts(spans)
    return texts.length > LONGEST_LIST
      ? t('math-many-values', { count: spanCount(spans) })
      : listed(texts, 'or', t)
  }
  const args = {
    equation,
    cell: cellName(narrowed.cell),
    values: choices(narrowed.candidates),
    left: step.contradiction ? 'none' : placed ? 'single' : 'several',
    min: symbolOf(String(puzzle.range.min)),
    max: symbolOf(String(puzzle.range.max)),
  }
  switch (technique) {
    case 'one-unknown':
      return step.contradiction && allowed[0].length > 0
        ? { name: 'no-tile', args: { ...args, values: choices(allowed[0]) } }
        : { name: 'one-unknown', args }
    case 'crossing':
      return {
        name: 'crossing',
        args: {
          ...args,
          other,
          first: choices(allowed[0]),
          second: choices(allowed[1]),
        },
      }
    case 'last-value':
      return { name: puzzle.bank ? 'last-tile' : 'last-value', args }
    case 'only-place':
      return {
        name: 'only-place',
        args: {
          ...args,
          copies: tiles.filter((tile) => tile === placed?.value).length,
        },
      }
    case 'pencil-marks':
      return {
        name: 'pencil-marks',
        args: {
          ...args,
          basis: marked.length > 0 ? 'marks' : puzzle.bank ? 'tiles' : 'range',
          marked: listed(marked, 'and', t),
          count: equations.length,
          equations: listed(equations, 'and', t),
        },
      }
    case 'what-if':
      return {
        name: 'what-if',
        args: {
          ...args,
          tried: listed(spanTexts(spansOf(step.refuted ?? [])), 'or', t),
        },
      }
    default:
      return { name: technique, args }
  }
}

export function listed(items: readonly string[], conjunction: 'and' | 'or', t: Translate): string {
  if (items.length < 2) return items.join('')
  const last = items[items.length - 1]
  // Spanish writes "u" for "o" before the sound of o: 7 u 8, 9 u 11; and "e" for "y" before that of i: C1 e I1.
  const vowel = /^(8\d{0,2}|11)(?!\d)/.test(last) ? 'o' : last.startsWith('I') ? 'i' : 'other'
  return t(`math-list-${conjunction}`, { rest: items.slice(0, -1).join(', '), last, vowel })
}
