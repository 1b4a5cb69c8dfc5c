import fc from 'fast-check'
import { expect, it } from 'vitest'
import { publish } from '@/core/publish'
import { Random } from '@/core/random'
import { createTranslator } from '@/core/translator'
import { finish } from '@/core/work'
import { AssetStore } from '@/host/assets'
import { readResource } from '@/node/resources'
import { crossword } from '..'
import { gridFrom } from '../rules/grid-text'
import { patternOf } from '../rules/model'
import { entriesOf } from '../rules/numbering'

const assets = new AssetStore(readResource)
const t = createTranslator('en', [crossword.catalog])

function clued(solution, extra) {
  const list = (direction) =>
    entriesOf(solution)
      .filter((entry) => entry.direction === direction)
      .map(({ number }) => ({ number, text: 'A clue' }))
  const clues = { across: list('across'), down: list('down') }
  return { puzzle: { kind: 'crossword', grid: patternOf(solution), clues, ...extra }, solution }
}

function refusal(candidate) {
  const { gate } = finish(publish(crossword, candidate, assets))
  return gate && t(gate.reason)
}

/** The rules again, on plain text. */
function obeysTheRules(grid, style) {
  const lines = [...grid, ...grid[0].map((_, column) => grid.map((row) => row[column]))]
  const runs = lines.flatMap((line) => line.join('').split('#')).filter(Boolean)
  const words = runs.filter(({ length }) => length > 1)
  const rest = grid.map((row) => [...row])
  const flood = (row, column) => {
    if ((rest[row]?.[column] ?? '#') === '#') return
    rest[row][column] = '#'
    for (const step of [-1, 1])
      for (const next of [
        [row + step, column],
        [row, column + step],
      ])
        flood(...next)
  }
  const start = grid.flat().findIndex((cell) => cell !== '#')
  flood(Math.floor(start / grid[0].length), start % grid[0].length)
  const whole = words.length > 0 && rest.flat().every((cell) => cell === '#')
  return (
    whole &&
    new Set(words).size === words.length &&
    (style === 'vocabulary' || runs.every(({ length }) => length > 2))
  )
}

it.each(['standard', 'vocabulary'])(
  'passes a %s grid exactly when a plain reading of the rules does',
  (style) => {
    const verdicts = new Set()
    const property = (seed) => {
      const random = new Random(seed)
      const [columns, density] = [random.between(1, 6), random.pick([0.05, 0.15, 0.4])]
      const cell = () => (random.chance(density) ? '#' : random.pick([...'ΑΒΓΔ']))
      const grid = Array.from({ length: random.between(1, 6) }, () => Array.from({ length: columns }, cell))
      const passes = refusal(clued(grid, { style })) === undefined
      expect(passes).toBe(obeysTheRules(grid, style))
      verdicts.add(passes)
    }
    fc.assert(fc.property(fc.nat(), property), { seed: 4, numRuns: 500 })
    expect(verdicts.size).toBe(2)
  },
)

const square = gridFrom('SPASM', 'ALGAE', 'CARTS', 'KNEES', 'SEEDY')
const withCell = (text) => ({ ...clued(square), solution: square.with(0, square[0].with(0, text)) })

it('says what is wrong with a solution', () => {
  expect(refusal(withCell('.'))).toBe('One cell is still empty.')
  expect(refusal(withCell('s'))).toContain('“s” at row 1, column 1')
  expect(refusal(withCell('#'))).toContain('disagree about a block at row 1, column 1')
  expect(refusal({ ...clued(square), solution: square.slice(1) })).toBe(
    'The solution is not the size of the grid.',
  )
  expect(refusal({ puzzle: clued(square).puzzle })).toBe('25 cells are still empty.')
  expect(refusal(withCell('CLASS'))).toBeUndefined()
})

it('refuses EAT with EATS in a standard grid, but not in a vocabulary puzzle', () => {
  expect(refusal(clued(gridFrom('EATS', 'AΒΓΔ', 'TΖΘΛ')))).toBe(
    'EATS (1 Across) and EAT (1 Down) are forms of one word.',
  )
  expect(refusal(clued(gridFrom('EATS', 'A###', 'T###'), { style: 'vocabulary' }))).toBeUndefined()
})

it('wants one clue for each entry, and no other', () => {
  const { across, down } = clued(square).puzzle.clues
  const withAcross = (list) => refusal(clued(square, { clues: { across: list, down } }))
  expect(withAcross(across.slice(1))).toBe('1 Across has no clue.')
  expect(withAcross(across.with(1, { number: 6, text: ' ' }))).toBe('6 Across has no clue.')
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
