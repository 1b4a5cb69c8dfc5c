import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cellAt } from '@/core/grid/cells'
import { outcomeOf } from '@/core/kind/logic'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { mathCatalog } from '../locales'
import { puzzleOf } from '../rules/draft'
import { equationsOf } from '../rules/equations'
import { fillGrid, holesOf, withValues, type MathPuzzle } from '../rules/model'
import { narrate } from '../rules/narrate'
import { differingCells, flowsOf, positionAt, solvedHoles } from '../rules/replay'
import { draftFromText } from '../rules/samples'
import { spanValues } from '../rules/spans'
import { count } from './count'
import { explain } from './deduce'

const board = (text: string) => puzzleOf(draftFromText(text))
const counted = (puzzle: MathPuzzle, limit = 10_000) => finish(count(puzzle, limit))
const explained = (puzzle: MathPuzzle) => finish(explain(puzzle))
const told = (puzzle: MathPuzzle, locale: 'en' | 'es' = 'en') =>
  narrate(puzzle, explained(puzzle), createTranslator(locale, [mathCatalog]))
const answers = (puzzle: MathPuzzle) =>
  counted(puzzle).solutions.map((grid) => holesOf(puzzle.grid).map((cell) => Number(cellAt(grid, cell))))

const ring = (sign: string, across: number[], down: number[]) =>
  board(`range: 1..9
    ? + ? = ${across[0]}
    + . + . .
    ? ${sign} ? = ${across[1]}
    = . = . .
    ${down[0]} . ${down[1]} . .`)

describe('boards that trip other tools', () => {
  it('finds four solutions in a ring of sums, and one after any cell is revealed', () => {
    const puzzle = ring('+', [5, 9], [6, 8])
    const { found, exhausted, solutions } = counted(puzzle)
    expect({ found, exhausted }).toEqual({ found: 4, exhausted: true })
    expect(answers(puzzle)).toContainEqual([1, 4, 5, 4])
    expect(differingCells(puzzle, solutions[0], solutions[1])).toEqual(holesOf(puzzle.grid))
    for (const cell of holesOf(puzzle.grid)) {
      const revealed = withValues(puzzle, [{ cell, value: Number(cellAt(solutions[0], cell)) }])
      expect(counted(revealed).solutions).toEqual([solutions[0]])
    }
  })

  it('calls a ring unique though one-unknown steps stall at once', () => {
    const puzzle = ring('-', [5, 1], [7, 7])
    expect(answers(puzzle)).toEqual([[2, 3, 5, 4]])
    expect(finish(explain(puzzle, 1))).toMatchObject({ end: 'stalled', steps: [], grade: null })
    expect(explained(puzzle)).toMatchObject({
      end: 'solved',
      guessing: true,
      signals: { loops: 1, openings: 0 },
    })
    expect(explained(puzzle).stalls[0].step).toBe(0)
  })

  it('does not solve a hole that is multiplied by zero', () => {
    const puzzle = board('range: 1..9\n? x 0 = 0')
    expect(counted(puzzle)).toMatchObject({ found: 9, exhausted: true })
    expect(explained(puzzle)).toMatchObject({ end: 'stalled', steps: [] })
    expect(explained(puzzle).stalls).toEqual([{ step: 0, holes: [{ cell: [0, 0], candidates: [[1, 9]] }] }])
  })

  it('names the equation that cannot hold, however free the rest is', () => {
    const puzzle = board('range: 1..9\n? + ? = ?\n. . . . .\n? + 9 = 3')
    expect(outcomeOf(counted(puzzle))).toBe('none')
    expect(explained(puzzle)).toMatchObject({
      end: 'contradiction',
      steps: [{ equations: [1], contradiction: true }],
    })
    expect(told(puzzle)).toEqual(['No whole number from 1 to 9 makes A3 + 9 = 3 true.'])
  })

  it.each(['0 / 0 = ?', '7 / 2 = ?', '? / 2 * 4 = 6'])('finds no solution to %s', (line) => {
    const puzzle = board(`range: 0..9\n${line}`)
    expect(outcomeOf(counted(puzzle))).toBe('none')
    expect(explained(puzzle).end).toBe('contradiction')
  })

  it('follows the stored rule of evaluation', () => {
    expect(answers(board('2 + 3 x 4 = ?'))).toEqual([[14]])
    expect(answers(board('evaluation: left-to-right\n2 + 3 x 4 = ?'))).toEqual([[20]])
  })

  it('allows a negative value on the way', () => {
    expect(answers(board('evaluation: left-to-right\n3 - ? / 2 + 7 = 4'))).toEqual([[9]])
  })

  it('points at a mistaken value and builds nothing on it', () => {
    const puzzle = board('2 + ? = 5\n. . + . .\n. . ? . .\n. . = . .\n. . 7 . .')
    const entered = withValues(puzzle, [{ cell: [0, 2], value: 4 }])
    expect(told(entered)).toEqual(['2 + 4 = 5 is false.'])
  })

  it('treats equal tiles as one, and uses each once', () => {
    expect(answers(board('bank: 4 4\n? + ? = 8'))).toEqual([[4, 4]])
    expect(answers(board('bank: 4 3\n? + ? = 8'))).toEqual([])
    expect(answers(board('bank: 4 4 4\n? + ? = 8'))).toEqual([])
  })

  it('stays exact when a product passes 2^53', () => {
    const huge = '999983 x 999979 x 999961 x ? / 999979 / 999983 / 999961'
    const puzzle = board(`range: 1..50\n${huge} = 37`)
    expect(answers(puzzle)).toEqual([[37]])
    expect(solvedHoles(explained(puzzle).steps)).toMatchObject([{ value: 37 }])
    const offByOne = board('999983 x 999979 x 999961 + ? - 999961 x 999979 x 999983 = 1')
    expect(answers(offByOne)).toEqual([[1]])
    expect(solvedHoles(explained(offByOne).steps)).toMatchObject([{ value: 1 }])
  })

  it('counts in the widest range', () => {
    const puzzle = board('range: -1000000..1000000\n? x ? = 999983')
    expect(counted(puzzle)).toMatchObject({ found: 4, exhausted: true })
  })

  it('stops at the limit, and says unknown when the budget runs out', () => {
    expect(counted(board('? + ? = ?'), 5)).toMatchObject({ found: 5, exhausted: false })
    const evenIsOdd = board('range: 1..1000000\n2 x ? x ? - 2 x ? x ? = 1')
    expect(outcomeOf(finish(count(evenIsOdd, 2, 1000)))).toBe('unknown')
  })
})

describe('the ladder', () => {
  it.each([
    ['3 + ? = 7', 'one-unknown', '3 + C1 = 7, so C1 is 4.'],
    ['? - ? = 19', 'bounds', 'With values from 1 to 20, A1 − C1 = 19 is within reach only if A1 is 20.'],
    ['? x ? = 49', 'factors', 'In whole numbers from 1 to 20, A1 × C1 = 49 works only if A1 is 7.'],
    ['bank: 2 6\n? / ? = 3', 'tiles', 'With the tiles that are left, A1 ÷ C1 = 3 works only if A1 is 6.'],
    [
      'range: 1..9\n? x ? = 35\nx . . . .\n? . . . .\n= . . . .\n10 . . . .',
      'crossing',
      'By A1 × A3 = 10, A1 is 2 or 5; by A1 × C1 = 35, it is 5 or 7. Only 5 suits both.',
    ],
  ])('opens %j with %s', (text, technique, sentence) => {
    const puzzle = board(text)
    expect(explained(puzzle).steps[0].technique).toBe(technique)
    expect(told(puzzle)[0]).toBe(sentence)
  })

  it('shows how one value opens the equation that crosses it', () => {
    const puzzle = board('2 + ? = 5\n. . + . .\n. . ? . .\n. . = . .\n. . 7 . .')
    const explanation = explained(puzzle)
    expect(explanation.steps).toMatchObject([
      {
        ready: [0],
        unlocks: [[2, 2]],
        depth: 1,
        narrowed: {
          removed: [
            [1, 2],
            [4, 20],
          ],
        },
      },
      { ready: [1], premises: [0], depth: 2, placed: { cell: [2, 2], value: 4 } },
    ])
    expect(flowsOf(puzzle, explanation.steps)).toEqual([{ from: [0, 2], to: [2, 2], equation: 1, step: 1 }])
    expect(positionAt(puzzle, explanation, 1)).toMatchObject({
      solved: [{ cell: [0, 2], value: 3, order: 1 }],
      open: [{ cell: [2, 2] }],
      stalled: false,
    })
  })
})

/** The left side's value by the plainest reading of the rules, or NaN. */
function plainValue(texts: string[], byPrecedence: boolean): number {
  const signs = texts.map((_, index) => index).filter((index) => index % 2 === 1)
  const at =
    (byPrecedence ? signs.findLast((index) => '+-'.includes(texts[index])) : undefined) ?? signs.at(-1)
  if (at === undefined) return Number(texts[0])
  const [a, b] = [plainValue(texts.slice(0, at), byPrecedence), plainValue(texts.slice(at + 1), byPrecedence)]
  const value = { '+': a + b, '-': a - b, '*': a * b, '/': a / b }[texts[at]]!
  return Number.isInteger(value) ? value : NaN
}

function bruteForce({ grid, range, bank, evaluation }: MathPuzzle): string[][][] {
  const holes = holesOf(grid)
  const equations = equationsOf(grid)
  const filled = grid.map((line) => [...line])
  const solutions: string[][][] = []
  const isPossible = () =>
    equations.every(({ cells }) => {
      const texts = cells.map((cell) => cellAt(filled, cell))
      return (
        texts.includes('?') ||
        plainValue(texts.slice(0, -2), evaluation === 'precedence') === Number(texts.at(-1))
      )
    })
  const search = (values: number[]) => {
    if (!isPossible()) return
    if (values.length === holes.length) {
      if (!bank || values.toSorted().join() === bank.toSorted().join())
        solutions.push(filled.map((line) => [...line]))
      return
    }
    const [row, column] = holes[values.length]
    for (let value = range.min; value <= range.max; value++) {
      if (bank && !bank.includes(value)) continue
      filled[row][column] = String(value)
      search([...values, value])
    }
    filled[row][column] = '?'
  }
  search([])
  return solutions
}

/** Small boards with zeros, negatives and inexact divisions. Results are worked out, so that many can be solved. */
const smallBoards = fc
  .record({
    rows: fc.integer({ min: 2, max: 3 }),
    columns: fc.integer({ min: 2, max: 3 }),
    min: fc.integer({ min: -3, max: 2 }),
    width: fc.integer({ min: 2, max: 7 }),
    evaluation: fc.constantFrom('precedence' as const, 'left-to-right' as const),
    draws: fc.noBias(fc.array(fc.nat(1000), { minLength: 70, maxLength: 70 })),
    bank: fc.constantFrom('none', 'none', 'true', 'true', 'altered'),
  })
  .map(({ rows, columns, min, width, evaluation, draws, bank }): MathPuzzle => {
    let next = 0
    const draw = (count: number) => draws[next++] % count
    const grid = Array.from({ length: 2 * rows + 1 }, (_, row) =>
      Array.from({ length: 2 * columns + 1 }, (_, column) => {
        if ((row % 2 && column % 2) || (row >= 2 * rows - 1 && column >= 2 * columns - 1)) return '#'
        if (row === 2 * rows - 1 || column === 2 * columns - 1) return '='
        if (row === 2 * rows || column === 2 * columns) return '#'
        return (row + column) % 2 ? '++--**/'[draw(7)] : String(min + draw(width + 1))
      }),
    )
    const result = (texts: string[]) =>
      String(plainValue(texts.slice(0, -2), evaluation === 'precedence') || 0)
    for (let row = 0; row < 2 * rows; row += 2) grid[row][2 * columns] = result(grid[row])
    for (let column = 0; column < 2 * columns; column += 2)
      grid[2 * rows][column] = result(grid.map((line) => line[column]))

    const tiles: number[] = []
    const canHide = (value: number) => value >= min && value <= min + width && tiles.length < 6
    const dug = grid.map((line) =>
      line.map((text) => (canHide(Number(text)) && draw(4) > 0 && tiles.push(Number(text)) ? '?' : text)),
    )
    if (bank === 'altered') tiles.splice(0, 1, min + 1)
    return {
      kind: 'math',
      range: { min, max: min + width },
      evaluation,
      grid: dug,
      ...(bank !== 'none' && { bank: tiles }),
    }
  })

describe('on random boards', () => {
  const options = { seed: 3, numRuns: 700 }

  it('the counter agrees with brute force', () => {
    const outcomes = new Set<string>()
    fc.assert(
      fc.property(smallBoards, (puzzle) => {
        const truth = bruteForce(puzzle)
        const result = counted(puzzle, Infinity)
        outcomes.add(outcomeOf(result))
        expect(result).toMatchObject({ found: truth.length, exhausted: true })
        for (const solution of result.solutions) expect(truth).toContainEqual(solution)
      }),
      options,
    )
    expect([...outcomes].sort()).toEqual(['none', 'several', 'unique'])
  })

  it('no deduction removes a true value, and every step can be told in both languages', () => {
    const translators = [createTranslator('en', [mathCatalog]), createTranslator('es', [mathCatalog])]
    fc.assert(
      fc.property(smallBoards, (puzzle) => {
        const truth = bruteForce(puzzle)
        const explanation = explained(puzzle)
        const { steps, stalls, end } = explanation
        const claims = [
          ...steps.flatMap(({ narrowed }) => narrowed ?? []),
          ...stalls.flatMap(({ holes }) => holes),
        ]
        for (const { cell, candidates } of claims) {
          const kept = spanValues(candidates, 100)
          expect(truth.filter((solution) => !kept.includes(Number(cellAt(solution, cell))))).toEqual([])
        }
        if (end === 'contradiction') expect(truth).toEqual([])
        if (end === 'solved') expect(truth).toEqual([fillGrid(puzzle.grid, solvedHoles(steps))])
        steps.forEach(({ premises, depth }, index) => {
          expect(premises.every((premise) => premise < index)).toBe(true)
          expect(depth).toBe(1 + Math.max(0, ...premises.map((premise) => steps[premise].depth)))
        })
        for (const t of translators)
          expect(narrate(puzzle, explanation, t).join(' ')).not.toMatch(/[{$]|undefined| {2}| \./)
      }),
      options,
    )
  })

  it('a transposed board has the same grade, score and signals', () => {
    fc.assert(
      fc.property(smallBoards, (puzzle) => {
        const grid = puzzle.grid[0].map((_, column) => puzzle.grid.map((line) => line[column]))
        const { grade, score, signals } = explained(puzzle)
        expect(explained({ ...puzzle, grid })).toMatchObject({ grade, score, signals })
      }),
      { ...options, numRuns: 200 },
    )
  })
})
