import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { cellsOf } from '@/core/grid/cells'
import { runGates } from '@/core/gates/run'
import { Random } from '@/core/generation/random'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { documentsCatalog } from '@/documents/locales'
import { locatedProblem } from '@/documents/parsing/shape'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'
import { crossword } from '..'
import { gridFrom } from '../rules/grid-text'
import { patternOf, STYLES } from '../rules/model'
import { entriesOf } from '../rules/entries/numbering'
import { usesNewStyle } from '../rules/checks/styles'

const assets = new AssetStore(readResource)
const t = createTranslator('en', [documentsCatalog, crossword.catalog])

function clued(solution, extra) {
  const list = (direction) =>
    entriesOf(solution, extra?.bars)
      .filter((entry) => entry.direction === direction)
      .map(({ number }) => ({ number, text: 'A clue' }))
  const clues = { across: list('across'), down: list('down') }
  return { puzzle: { kind: 'crossword', grid: patternOf(solution), clues, ...extra }, solution }
}

const adopted = (candidate) => finish(crossword.adopt(candidate, assets))

function refusal(candidate) {
  const { gate } = finish(runGates(crossword, candidate, assets))
  return gate && t(gate.reason)
}

/** The rules again, on plain text. A bar is drawn as a `|` in a row or a column. */
function obeysTheRules(grid, bars, style) {
  const barred = (row, column, side) =>
    bars.some((bar) => bar.row === row && bar.column === column && bar.side === side)
  const white = (row, column) => (grid[row]?.[column] ?? '#') !== '#'
  const right = (row, column) => white(row, column) && white(row, column + 1) && !barred(row, column, 'right')
  const below = (row, column) =>
    white(row, column) && white(row + 1, column) && !barred(row, column, 'bottom')
  const runsBy = (draw) =>
    [
      ...grid.map((cells, row) =>
        cells.map((_, at) => draw(row, at, 'across') + (right(row, at) ? '' : '|')),
      ),
      ...grid[0].map((_, column) =>
        grid.map((_, at) => draw(at, column, 'down') + (below(at, column) ? '' : '|')),
      ),
    ].flatMap((line) => line.join('').split('|'))
  const isWord = ({ length }) => length > 1
  const inAcross = (row, column) => right(row, column) || right(row, column - 1)
  const inDown = (row, column) => below(row, column) || below(row - 1, column)
  const words = runsBy((row, column) => grid[row][column]).filter(isWord)
  const crossings = runsBy((row, column) =>
    inAcross(row, column) && inDown(row, column) ? '+' : '-',
  ).filter(isWord)

  const whites = grid.flatMap((cells, row) => cells.flatMap((_, at) => (white(row, at) ? [[row, at]] : [])))
  const reached = new Set()
  const flood = (row, column) => {
    if (reached.has(`${row} ${column}`)) return
    reached.add(`${row} ${column}`)
    if (right(row, column)) flood(row, column + 1)
    if (right(row, column - 1)) flood(row, column - 1)
    if (below(row, column)) flood(row + 1, column)
    if (below(row - 1, column)) flood(row - 1, column)
  }
  if (words.length === 0) return false
  flood(...whites[0])
  const sound = reached.size === whites.length && new Set(words).size === words.length
  const long = words.every(({ length }) => length > 2)
  const half = crossings.every(
    (run) => !run.includes('---') && 2 * run.replaceAll('-', '').length >= run.length,
  )
  return {
    standard: sound && long && !crossings.join('').includes('-'),
    british: sound && long && half,
    barred: sound && half,
    vocabulary: sound,
    free: whites.every((cell) => inAcross(...cell) || inDown(...cell)),
  }[style]
}

function randomPuzzle(seed, extra) {
  const random = new Random(seed)
  const [columns, density] = [random.between(1, 7), random.pick([0, 0.05, 0.15, 0.4])]
  const [isLattice, barDensity] = [random.chance(0.4), random.pick([0, 0, 0.1])]
  const grid = Array.from({ length: random.between(1, 7) }, (_, row) =>
    Array.from({ length: columns }, (_, column) =>
      random.chance(density) || (isLattice && row % 2 && column % 2) ? '#' : random.pick([...'ΑΒΓΔΕΖΗΘ']),
    ),
  )
  const bars = cellsOf(grid).flatMap(([row, column]) =>
    random.chance(barDensity) ? [{ row, column, side: random.pick(['right', 'bottom']) }] : [],
  )
  return clued(grid, { bars, ...extra })
}

it.each(STYLES)('passes a %s grid exactly when a plain reading of the rules does', (style) => {
  const verdicts = new Set()
  const property = (seed) => {
    const candidate = randomPuzzle(seed, { style })
    const passes = refusal(candidate) === undefined
    expect(passes).toBe(obeysTheRules(candidate.solution, candidate.puzzle.bars, style))
    verdicts.add(passes)
  }
  fc.assert(fc.property(fc.nat(), property), { seed: 4, numRuns: 300 })
  expect(verdicts.size).toBe(2)
})

it('gives an imported puzzle a style under which it passes, if any, and names that style to one without', () => {
  const given = new Set()
  const property = (seed) => {
    const bare = randomPuzzle(seed)
    const { style = 'standard', bars } = adopted(bare).puzzle
    const keeps = (each) => obeysTheRules(bare.solution, bars, each)
    expect(keeps(style)).toBe(keeps('free'))
    if (keeps('standard')) expect(style).toBe('standard')
    expect(refusal(bare)?.match(/"style": "(\w+)"/)?.[1] ?? 'standard').toBe(
      keeps('free') ? style : 'standard',
    )
    given.add(style)
  }
  fc.assert(fc.property(fc.nat(), property), { seed: 5, numRuns: 400 })
  expect(given).toEqual(new Set(STYLES))
})

const square = gridFrom('SPASM', 'ALGAE', 'CARTS', 'KNEES', 'SEEDY')
const withCell = (text) => ({ ...clued(square), solution: square.with(0, square[0].with(0, text)) })

it('says what is wrong with a solution', () => {
  expect(refusal(withCell('.'))).toBe('One cell is still empty.')
  expect(refusal(withCell('s'))).toContain('“s” at row 1, column 1')
  expect(refusal(withCell('#'))).toContain('disagree about a block at row 1, column 1')
  expect(refusal({ ...clued(square), solution: square.slice(1) })).toBe(
    'The solution is not the size of the grid.',
  )
  expect(refusal(withCell('CLASS'))).toBeUndefined()
})

it('refuses EAT with EATS in a standard grid, but not in a vocabulary puzzle', () => {
  expect(refusal(clued(gridFrom('EATS', 'AΒΓΔ', 'TΖΘΛ')))).toContain(
    'EATS (1 Across) and EAT (1 Down) are forms of one word.',
  )
  expect(refusal(clued(gridFrom('EATS', 'A###', 'T###'), { style: 'vocabulary' }))).toBeUndefined()
})

it('wants one clue for each entry, and no other', () => {
  const { across, down } = clued(square).puzzle.clues
  const withAcross = (list) => refusal(clued(square, { clues: { across: list, down } }))
  expect(withAcross(across.slice(1))).toContain('1 Across has no clue.')
  expect(withAcross(across.with(1, { number: 6, text: ' ' }))).toContain('6 Across has no clue.')
  expect(withAcross([...across, { number: 2, text: 'Stray' }])).toContain('The clue for 2 Across')
  expect(withAcross([...across, across[0]])).toContain('The clue for 1 Across')
})

it('refuses a ragged grid and a circle outside the grid', () => {
  expect(refusal(clued(gridFrom('ABC', 'DE')))).toBe('Row 2 has 2 cells, and the first row has 3.')
  expect(refusal(clued(square, { circles: [[5, 0]] }))).toBe('Row 6, column 1 is outside the grid.')
})

it('rates familiar words easier than unlisted ones, and an open grid harder than a blocked one', () => {
  const rating = (...rows) => finish(crossword.examine(clued(gridFrom(...rows)), assets)).rating
  const [familiar, odd] = [rating('BOW', 'ICE', 'TEN'), rating('BOW', 'ICE', 'QQQ')]
  expect(familiar.signals.listed).toBeGreaterThan(odd.signals.listed)
  const [open, blocked] = [rating('ΑΒΓΔ', 'ΕΖΗΘ', 'ΙΚΛΜ', 'ΝΞΟΠ'), rating('#ΒΓΔ', 'ΕΖΗΘ', 'ΙΚΛΜ', 'ΝΞΟ#')]
  expect([open.signals.openness, blocked.signals.openness]).toEqual([25, 14.3])
  expect(open.score).toBeGreaterThan(blocked.score)
  expect(familiar.score).toBeLessThan(odd.score)
})

describe('a puzzle whose answers were withheld', () => {
  const verdicts = (candidate) =>
    finish(crossword.examine(candidate, assets)).gates.map(({ gate, verdict }) => `${gate} ${verdict}`)
  const { puzzle } = clued(square)
  const SOUND = ['crossword-grid pass', 'crossword-clues pass', 'answers unknown']

  it('goes through the gates that need none, from a file or from a project', () => {
    expect(verdicts({ puzzle })).toEqual(SOUND)
    expect(verdicts(crossword.compile(crossword.toDraft({ puzzle })).candidate)).toEqual(SOUND)
    const givens = [{ row: 0, column: 0, text: 'S' }]
    const solution = puzzle.grid.with(0, puzzle.grid[0].with(0, 'S'))
    expect(verdicts({ puzzle: { ...puzzle, givens }, solution })).toEqual(SOUND)
  })

  it('still fails for a missing clue', () => {
    const clues = { ...puzzle.clues, down: [] }
    expect(verdicts({ puzzle: { ...puzzle, clues } })).toEqual(SOUND.with(1, 'crossword-clues fail'))
  })

  it('is not one that is partly filled, or whose solution has another shape', () => {
    const failing = ['crossword-grid pass', 'crossword-answers fail', 'crossword-clues pass']
    expect(verdicts({ puzzle, solution: puzzle.grid.with(0, square[0]) })).toEqual(failing)
    expect(verdicts({ puzzle, solution: puzzle.grid.slice(1) })).toEqual(failing)
    expect(verdicts({ puzzle, solution: puzzle.grid.with(0, puzzle.grid[0].with(0, '#')) })).toEqual(failing)
  })
})

const lattice = gridFrom('CLAMP', 'R#D#L', 'AROMA', 'N#R#N', 'EVENT')

it.each([
  ['a newspaper grid', undefined, clued(square)],
  ['a cell that takes either letter', undefined, withCell('S/C')],
  ['a lattice', 'british', clued(lattice)],
  [
    'a grid with bars',
    'barred',
    clued(gridFrom('ATME', 'SOAR'), { bars: [{ row: 0, column: 1, side: 'right' }] }),
  ],
  ['a criss-cross', 'vocabulary', clued(gridFrom('EATS', 'A###', 'T###'))],
  ['a word square', 'free', clued(gridFrom('BAT', 'ARE', 'TEN'))],
  ['two forms of one word', 'free', clued(gridFrom('ATE', 'ΑΒA', 'ΓΔT'))],
  ['a symbol in a cell', 'free', withCell('$')],
])('imports %s with the style %s, which passes and survives a project', (_, style, candidate) => {
  const imported = adopted(candidate)
  expect([imported.puzzle.style, refusal(imported)]).toEqual([style, undefined])
  const draft = crossword.schemas.draft.parse(JSON.parse(JSON.stringify(crossword.toDraft(imported))))
  expect(crossword.compile(draft)).toMatchObject({ candidate: imported })
  expect([usesNewStyle(draft), usesNewStyle(imported.puzzle)]).toEqual(
    Array(2).fill(style !== undefined && style !== 'vocabulary'),
  )
})

it('imports an unfinished puzzle with the style of its grid', () => {
  const unclued = (solution) => clued(solution, { clues: { across: [], down: [] } })
  expect(adopted(unclued(square)).puzzle.style).toBeUndefined()
  expect(adopted(unclued(lattice.with(0, patternOf(lattice)[0]))).puzzle.style).toBe('british')
})

it('tells a project without a style which one it keeps, and says the place once', () => {
  const [problem] = crossword.compile(crossword.toDraft(clued(lattice))).problems
  expect(t(locatedProblem(problem))).toBe(
    '12 cells are in only one word, the first at row 1, column 2. ' +
      'The puzzle would pass with its rules set to “British lattice” ("style": "british").',
  )
})

describe('a free puzzle', () => {
  const { across, down } = clued(lattice).puzzle.clues
  const free = (clues, extra) => refusal(clued(lattice, { style: 'free', clues, ...extra }))
  const unplaced = (list) => list.map((clue) => ({ ...clue, number: clue.number + 10, label: '', cells: [] }))

  it('may leave an entry unclued only if other clues lead to its cells', () => {
    const clues = { ...clued(square).puzzle.clues, down: [] }
    expect(refusal(clued(square, { style: 'free', clues }))).toBeUndefined()
    expect(free({ across: across.slice(1), down })).toBe(
      '2 cells are in no entry that has a clue, the first at row 1, column 2.',
    )
  })

  it('may give letters in place of a clue', () => {
    const givens = [1, 3].map((column) => ({ row: 0, column, text: lattice[0][column] }))
    expect(free({ across: across.slice(1), down }, { givens })).toBeUndefined()
  })

  it('may leave its clues for the solver to place, if there are enough of them', () => {
    expect(free({ across: unplaced(across), down })).toBeUndefined()
    expect(free({ across: unplaced(across.slice(1)), down })).toContain('in no entry that has a clue')
  })

  it('may be a codeword, or leave a run without a number on purpose', () => {
    const coded = cellsOf(lattice)
      .filter(([row, column]) => lattice[row][column] !== '#')
      .map(([row, column]) => ({ row, column, text: String(lattice[row][column].charCodeAt(0) - 64) }))
    expect(free({ across: [], down: [] }, { labels: coded })).toBeUndefined()
    const labels = [0, 2, 4].map((column, at) => ({ row: 0, column, text: String(at + 1) }))
    expect(free({ across: [across[0]], down }, { labels })).toBeUndefined()
    expect(free({ across: [], down }, { labels })).toContain('2 cells are in no entry')
  })
})
