import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cellAt } from '@/core/grid/cells'
import { Random } from '@/core/generation/random'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { advisor } from '.'
import { mathCatalog } from '../../locales'
import { holds } from '../../rules/arithmetic'
import { compile } from '../../rules/compile'
import { intendedGrid, puzzleOf, toDraft } from '../../rules/draft'
import { cellName, equationsOf, type Equation } from '../../rules/equations'
import { fillGrid, holesOf, withValues, type Grid, type MathPuzzle } from '../../rules/model'
import { narrate } from '../../rules/narrate'
import { placeOf } from '../../rules/review'
import { draftFromText } from '../../rules/samples'
import { certainty } from './certain'

const t = createTranslator('en', [mathCatalog])
const board = (text: string) => puzzleOf(draftFromText(text))
const reviewed = (puzzle: MathPuzzle, solution?: Grid) => finish(advisor.review({ puzzle, solution }))
const told = (text: string) => advisor.narrate(board(text), reviewed(board(text)), t)
const offered = (text: string) =>
  finish(advisor.repairs(draftFromText(text))).map(({ changes }) =>
    changes.map((change) => t(change)).join(' '),
  )

/** Tries every value in every hole, and checks each equation once it is full. */
function bruteForce({ grid, range, bank, evaluation }: MathPuzzle, equations = equationsOf(grid)): Grid[] {
  const holes = holesOf(grid)
  if (bank && bank.length !== holes.length) return []
  const isTrue = (filled: Grid, { numbers, operators }: Equation) => {
    const values = numbers.map((cell) => Number(cellAt(filled, cell)))
    return values.some(Number.isNaN) || holds(values, operators, evaluation)
  }
  const search = (filled: Grid, hole: number, tiles?: readonly number[]): Grid[] => {
    if (!equations.every((equation) => isTrue(filled, equation))) return []
    if (hole === holes.length) return [filled]
    return Array.from({ length: range.max - range.min + 1 }, (_, index) => range.min + index)
      .filter((value) => !tiles || tiles.includes(value))
      .flatMap((value) =>
        search(
          fillGrid(filled, [{ cell: holes[hole], value }]),
          hole + 1,
          tiles?.toSpliced(tiles.indexOf(value), 1),
        ),
      )
  }
  return search(grid, 0, bank)
}

/** A ring of four true equations with up to six holes, a bank half of the time, and often a mistake. */
function randomBoard(seed: number): MathPuzzle {
  const random = new Random(seed)
  const [a, b, c, d] = [0, 0, 0, 0].map(() => random.between(0, 4))
  const line = (x: number, y: number) =>
    random.pick([
      ['+', x + y],
      ['-', x - y],
      ['*', x * y],
    ])
  const [top, bottom, left, right] = [line(a, b), line(c, d), line(a, c), line(b, d)]
  const full = [
    [a, top[0], b, '=', top[1]],
    [left[0], '#', right[0], '#', '#'],
    [c, bottom[0], d, '=', bottom[1]],
    ['=', '#', '=', '#', '#'],
    [left[1], '#', right[1], '#', '#'],
  ]
  const places = [0, 2, 4].flatMap((row) => [0, 2, 4].map((column) => [row, column])).slice(0, 8)
  if (random.chance(0.4)) {
    const [row, column] = random.pick(places)
    full[row][column] = random.between(0, 5)
  }
  const dug = random
    .shuffled(
      places.filter(([row, column]) => Number(full[row][column]) >= 0 && Number(full[row][column]) <= 5),
    )
    .slice(0, random.between(3, 6))
  const tiles = dug.map(([row, column]) => Number(full[row][column]))
  for (const [row, column] of dug) full[row][column] = '?'
  const grid = full.map((cells) => cells.map((cell) => String(cell)))
  return {
    kind: 'math',
    range: { min: 0, max: 5 },
    evaluation: 'precedence',
    grid,
    ...(random.chance(0.5) && { bank: tiles }),
  }
}

function forBoards(
  isWanted: (solutions: number) => boolean,
  check: (puzzle: MathPuzzle, solutions: Grid[]) => void,
) {
  fc.assert(
    fc.property(fc.noShrink(fc.nat()), (seed) => {
      const puzzle = randomBoard(seed)
      const solutions = bruteForce(puzzle)
      fc.pre(isWanted(solutions.length))
      check(puzzle, solutions)
    }),
    { seed: 5, numRuns: 40 },
  )
}

describe('a review, against brute force', () => {
  it('finds a conflict that is impossible, and possible without any one equation', () => {
    forBoards(
      (count) => count === 0,
      (puzzle) => {
        const { conflict, repairs, redundant } = reviewed(puzzle)
        const equations = equationsOf(puzzle.grid).filter((equation) =>
          conflict.some((place) => JSON.stringify(place) === JSON.stringify(placeOf(equation))),
        )
        expect([equations.length, repairs, redundant]).toEqual([conflict.length, [], []])
        expect(bruteForce(puzzle, equations)).toEqual([])
        equations.forEach((_, index) =>
          expect(bruteForce(puzzle, equations.toSpliced(index, 1))).not.toEqual([]),
        )
      },
    )
  })

  it('finds repairs that leave the intended solution alone, with no reveal to spare', () => {
    forBoards(
      (count) => count > 1,
      (puzzle, solutions) => {
        const { repairs } = reviewed(puzzle, solutions.at(-1))
        expect(repairs).not.toEqual([])
        expect(repairs.map(({ length }) => length)).toEqual(repairs.map(({ length }) => length).sort())
        for (const repair of repairs) {
          const cellValues = repair.map(({ row, column, value }) => ({ cell: [row, column] as const, value }))
          expect(bruteForce(withValues(puzzle, cellValues))).toEqual([solutions.at(-1)])
          cellValues.forEach((_, index) =>
            expect(bruteForce(withValues(puzzle, cellValues.toSpliced(index, 1))).length).toBeGreaterThan(1),
          )
        }
      },
    )
  })

  it('lists exactly the equations that can go alone', () => {
    forBoards(
      (count) => count === 1,
      (puzzle) => {
        const all = equationsOf(puzzle.grid)
        const spare = all.filter((_, index) => bruteForce(puzzle, all.toSpliced(index, 1)).length === 1)
        expect(reviewed(puzzle)).toEqual({ conflict: [], repairs: [], redundant: spare.map(placeOf) })
      },
    )
  })

  it('calls a hole certain exactly when every solution agrees on it', () => {
    forBoards(
      (count) => count > 1,
      (puzzle, solutions) => {
        const agreed = holesOf(puzzle.grid).filter(
          (cell) => new Set(solutions.map((grid) => cellAt(grid, cell))).size === 1,
        )
        expect(finish(certainty(puzzle))?.certain.map(({ cell }) => cell)).toEqual(agreed)
      },
    )
  })

  it('offers only drafts that are sound and have one solution', () => {
    forBoards(
      (count) => count !== 1,
      (puzzle, solutions) => {
        const offers = finish(advisor.repairs(toDraft({ puzzle })))
        if (solutions.length > 1) expect(offers).not.toEqual([])
        for (const { draft } of offers) {
          expect(bruteForce(puzzleOf(draft))).toEqual([intendedGrid(draft)])
          expect(compile(draft).problems).toEqual([])
        }
      },
    )
  })
})

describe('a board with no solution', () => {
  const crossed = 'range: 1..9\n2 + ? = 5\n. . + . .\n. . 4 . .\n. . = . .\n. . 9 . .'

  it('names the equations, and steps from them alone to the contradiction', () => {
    const draft = draftFromText(crossed.replace('\n', '\n1 + ? = 3\n. . . . .\n'))
    const { parts, explanation } = finish(advisor.conflict(draft))!
    expect(parts.map(({ message }) => t(message))).toEqual(['A3 across: 2 + ? = 5', 'C3 down: ? + 4 = 9'])
    expect(explanation.steps.map(({ equations }) => equations).sort()).toEqual([[1], [2]])
    expect(narrate(puzzleOf(draft), explanation, t).at(-1)).toMatch(/is false/)
  })

  it('blames the range or the bank when the equations could hold without it', () => {
    const blamed = (text: string) =>
      finish(advisor.conflict(draftFromText(text)))?.parts.map(({ message }) => t(message))
    expect(blamed('range: 1..20\n15 + 6 = ?')).toEqual([
      'A1 across: 15 + 6 = ?',
      'The range: holes from 1 to 20',
    ])
    expect(blamed('bank: 4 3\n? + ? = 8')).toEqual(['A1 across: ? + ? = 8', 'The bank: 3 4'])
    expect(blamed('bank: 4 4 4\n? + ? = 8')).toEqual(['The bank: 4 4 4'])
    expect(blamed('? + 1 = 8')).toBeUndefined()
  })

  it('finds two equations that want the same tile', () => {
    expect(told('bank: 3 4\n? + 1 = 4\n. . . . .\n? + 2 = 5')).toEqual([
      'With the tiles of the bank, these cannot all hold, though without any one of them the rest can:',
      '  A1 across: ? + 1 = 4',
      '  A3 across: ? + 2 = 5',
    ])
    expect(told('bank: 3\n? + ? = 4')[0]).toMatch(/^The tiles cannot fill the holes/)
  })

  it('corrects a given or an operator, the intended values first', () => {
    expect(offered(crossed.replace('?', '[3]')).slice(0, 2)).toEqual([
      'Change C3 from 4 to 6.',
      'Change C5 from 9 to 7.',
    ])
    expect(offered('range: 1..3\n2 + [3] = 6')).toContain('Change B1 from + to ×.')
    expect(offered('range: 1..3\n2! + [3] = 6!')).toEqual([
      'Change B1 from + to ×.',
      'Widen the range: from 1 to 4. The value under one hole changes.',
    ])
  })

  it('widens the range, mends the bank or reads the board the other way', () => {
    expect(offered('range: 1..20\n15 + 6 = ?')).toContain('Widen the range: from 1 to 21.')
    expect(offered('bank: 5\n? + 1 = 8')).toContain('In the bank, replace 5 with 7.')
    expect(offered('2! + [3]! x 4! = 20!')).toContain('Work from left to right.')
  })

  it('mends separate mistakes together', () => {
    expect(offered('2! + [3] = 1\n. . . . .\n4! + [5] = 3')).toContain(
      'Change E3 from 3 to 9. Change E1 from 1 to 5.',
    )
  })
})

describe('a board with several solutions', () => {
  it('ignores an intended solution that is not one', () => {
    const puzzle = board('range: 1..9\n? + ? = 5')
    for (const wrong of [[['9', '+', '9', '=', '5']], [['0', '+', '5', '=', '5']], [[]]]) {
      const [[{ value }]] = reviewed(puzzle, wrong).repairs
      expect([1, 2, 3, 4]).toContain(value)
    }
  })

  it('keeps locked holes, and takes a revealed tile out of the bank', () => {
    const [offer, ...others] = finish(advisor.repairs(draftFromText('bank: on\n[2]! + [3] = 5')))
    expect(puzzleOf(offer.draft)).toMatchObject({ grid: [['?', '+', '3', '=', '5']], bank: [2] })
    expect(others).toEqual([])
  })

  it('offers a bank if that settles it', () => {
    expect(offered('[7] - [3] = 4')).toContain('Turn the bank on.')
  })

  it('proves a hole certain though the solutions are too many to list', () => {
    const found = finish(certainty(board('range: 1..1000\n? + ? = ?\n. . . . .\n? x 7 = 56')))
    expect(found?.certain.map(({ cell, value }) => [cellName(cell), value])).toEqual([['A3', 8]])
    expect(found?.undecided).toEqual([])
  })
})
