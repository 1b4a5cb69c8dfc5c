import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Random } from '@/core/generation/random'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { catalog } from '../../locales'
import { gridFrom } from '../../rules/grid-text'
import { answerOf, entriesOf } from '../../rules/entries/numbering'
import { answerOfFill } from '../fill-answer'
import { lexiconOf } from '../lexicon'
import { fill } from '.'
import { suggest, survey } from './advice'
import { runAttempt } from './attempt'

const t = createTranslator('en', [catalog])
const singular = (answer) => answer.replace(/S$/, '')

function lexicon(answers, scores = answers.map(() => 50)) {
  return finish(lexiconOf({ answers, scores, familyOf: singular }))
}
const filled = (words, grid, options) =>
  finish(
    fill(Array.isArray(words) ? lexicon(words) : words, {
      grid,
      seed: 1,
      budget: 1e9,
      polish: 0,
      ...options,
    }),
  )
const rowsOf = ({ grid }) => grid.map((row) => row.join(''))
const answersIn = (grid) => entriesOf(grid).map((entry) => answerOf(grid, entry))

function randomWords(random, alphabet, counts) {
  const word = (length) => Array.from({ length }, () => random.pick(alphabet)).join('')
  return [
    ...new Set(
      Object.entries(counts).flatMap(([length, count]) => Array.from({ length: count }, () => word(+length))),
    ),
  ]
}

/** The plain reference: every fill, by trying each word in each entry. */
function* everyFill(
  grid,
  words,
  clashes,
  entries = entriesOf(grid)
    .filter((entry) => !answerOf(grid, entry))
    .sort((a, b) => a.number - b.number),
  used = answersIn(grid).filter(Boolean),
) {
  if (entries.length === 0) return yield grid
  const [{ cells }, ...rest] = entries
  for (const word of words) {
    const letters = [...word]
    if (letters.length !== cells.length || used.some((other) => clashes(word, other))) continue
    if (!cells.every(([row, column], at) => ['.', letters[at]].includes(grid[row][column]))) continue
    const next = grid.map((row) => [...row])
    cells.forEach(([row, column], at) => (next[row][column] = letters[at]))
    yield* everyFill(next, words, clashes, rest, [...used, word])
  }
}
const related = (a, b) => singular(a) === singular(b)

function smallCase(seed, alphabet = ['A', 'B', 'S'], padding = []) {
  const random = new Random(seed)
  const [rows, columns] = [random.between(2, 4), random.between(2, 4)]
  const cell = () => (random.chance(0.15) ? '#' : random.chance(0.06) ? random.pick(alphabet) : '.')
  const grid = Array.from({ length: rows }, () => Array.from({ length: columns }, cell))
  const counts = { 2: random.between(3, 12), 3: random.between(5, 25), 4: random.between(10, 35) }
  const given = answersIn(grid).filter(Boolean)
  fc.pre(new Set(given.map(singular)).size === given.length)
  return { grid, words: [...randomWords(random, alphabet, counts), ...padding] }
}

function agreesWithBruteForce({ grid, words }, options, clashes, seen) {
  const outcome = filled(words, grid, options)
  const usable = words.filter((word) => !options.banned?.includes(word))
  seen.add(outcome.status)
  expect(outcome.status).toBe(everyFill(grid, usable, clashes).next().done ? 'impossible' : 'filled')
  if (outcome.status === 'impossible') return expect(t(outcome.failure.message)).toMatch(/Across|Down/)
  grid.flat().forEach((cell, at) => cell === '.' || expect(outcome.grid.flat()[at]).toBe(cell))
  const answers = answersIn(outcome.grid)
  answersIn(grid).forEach((given, at) => {
    if (given) return
    expect(usable).toContain(answers[at])
    expect(answers.filter((other, index) => index !== at && clashes(answers[at], other))).toEqual([])
  })
}

describe('against brute force on small grids', () => {
  const shareThree = (a, b) =>
    [a.slice(0, 3), a.slice(1, 4)].some((run) => run.length === 3 && b.includes(run))
  // Thirty-one common letters leave one lane for all the letters that the grid can use.
  const common = Array.from({ length: 31 }, (_, index) => String.fromCodePoint(0x410 + index).repeat(400))

  it.each([
    ['with no two forms of one word', (seed) => smallCase(seed), {}, related],
    ['with forms of one word allowed', (seed) => smallCase(seed), { allowRelated: true }, (a, b) => a === b],
    [
      'with a limit on shared letters',
      (seed) => smallCase(seed),
      { maxShared: 2 },
      (a, b) => related(a, b) || shareThree(a, b),
    ],
    ['with banned words', (seed) => smallCase(seed), { banned: ['AB', 'ABA', 'BAB', 'SAS'] }, related],
    ['while looking for better words', (seed) => smallCase(seed), { polish: 3000 }, related],
    [
      'in an alphabet of more than 32 letters',
      (seed) => smallCase(seed, ['Ñ', '𝐀', '7'], common),
      {},
      related,
    ],
  ])('it finds a fill exactly when there is one, %s', (_, make, options, clashes) => {
    const seen = new Set()
    fc.assert(
      fc.property(fc.nat(), (seed) => void agreesWithBruteForce(make(seed), options, clashes, seen)),
      { seed: 4, numRuns: 80 },
    )
    expect([...seen].sort()).toEqual(['filled', 'impossible'])
  })

  it('it agrees on open squares, where its word sets are bit sets', () => {
    const seen = new Set()
    for (let seed = 0; seed < 8; seed++) {
      const words = randomWords(new Random(seed), [...'ABCDEFGHI'], { 4: 60 + 10 * seed })
      const prefixes = new Set(words.flatMap((word) => [1, 2, 3, 4].map((length) => word.slice(0, length))))
      const columns = (rows) => [0, 1, 2, 3].map((at) => rows.map((row) => row[at]).join(''))
      const extends_ = (rows) =>
        columns(rows).every((column) => prefixes.has(column)) &&
        (rows.length === 4
          ? new Set([...rows, ...columns(rows)]).size === 8
          : words.some((word) => extends_([...rows, word])))
      const { status } = filled(words, gridFrom('....', '....', '....', '....'))
      expect(status).toBe(words.some((word) => extends_([word])) ? 'filled' : 'impossible')
      seen.add(status)
    }
    expect(seen.size).toBe(2)
  })

  it('every word of some fill is a candidate, and the heat map counts every letter of one', () => {
    const property = (seed) => {
      const { grid, words } = smallCase(seed)
      const entry = entriesOf(grid).find((each) => !answerOf(grid, each))
      const fills = []
      for (const each of everyFill(grid, words, related)) if (fills.push(each) === 50) break
      fc.pre(entry !== undefined && fills.length > 0)
      const offered = finish(suggest(lexicon(words), { grid }, entry.cells[0], entry.direction, 100)).words
      expect(offered.map(({ answer }) => answer)).toEqual(
        expect.arrayContaining(fills.map((each) => answerOf(each, entry))),
      )
      const { heat, dead } = finish(survey(lexicon(words), { grid }))
      expect(dead).toEqual([])
      for (const [row, column] of entry.cells.filter(([y, x]) => grid[y][x] === '.')) {
        expect(heat[row][column]).toBeGreaterThanOrEqual(new Set(fills.map((each) => each[row][column])).size)
      }
    }
    fc.assert(fc.property(fc.nat(), property), { seed: 4, numRuns: 60 })
  })
})

describe('a fill', () => {
  const random = new Random('large')
  const words = randomWords(random, [...'AEILNORT'], { 3: 300, 4: 900, 5: 2500, 7: 9000 })
  const large = lexicon(
    words,
    words.map(() => random.between(20, 80)),
  )
  const grid = gridFrom('...#...', '...#...', '.......', '##...##', '.......', '...#...', '...#...')

  it('is the same for the same seed, and another for another', () => {
    expect(filled(large, grid)).toEqual(filled(large, grid))
    expect(filled(large, grid, { seed: 2 }).grid).not.toEqual(filled(large, grid).grid)
  })

  it('gets better words for more work', () => {
    const [quick, better] = [0, 2e6].map((polish) => filled(large, grid, { polish }))
    expect(better.meanScore).toBeGreaterThan(quick.meanScore + 2)
    expect(words).toEqual(expect.arrayContaining(answersIn(better.grid)))
    expect(new Set(answersIn(better.grid)).size).toBe(entriesOf(grid).length)
  })

  it('of one selected corner changes no cell outside it, and leaves the rest fillable', () => {
    const region = [0, 1, 2].flatMap((row) => [0, 1, 2].map((column) => [row, column]))
    const outcome = filled(large, grid, { region, polish: 1e5 })
    expect(rowsOf(outcome).map((row) => row.replace(/[A-Z]/g, 'x'))).toEqual([
      'xxx#...',
      'xxx#...',
      'xxx....',
      '##...##',
      '.......',
      '...#...',
      '...#...',
    ])
    expect(filled(large, outcome.grid).status).toBe('filled')
  })

  it('of a corner is not stopped by a dead slot elsewhere', () => {
    const broken = gridFrom('...#...', '...#...', '.......', '##...##', '.......', '...#...', '...#.ZZ')
    expect(filled(large, broken).status).toBe('impossible')
    expect(
      filled(large, broken, {
        region: [
          [0, 0],
          [0, 1],
        ],
      }).status,
    ).toBe('filled')
  })

  it('keeps a theme entry that the list lacks, and reads a rebus cell as all its letters', () => {
    expect(rowsOf(filled(['ZOO'], gridFrom('ZQX', '.##', '.##')))).toEqual(['ZQX', 'O##', 'O##'])
    const rebus = [
      ['HEART', '.'],
      ['.', '#'],
    ]
    expect(filled(['HEARTH', 'HEARTY', 'AT'], rebus).grid.flat().sort()).toEqual(['#', 'H', 'HEART', 'Y'])
  })

  it('goes back past more decisions than it can blame one by one', () => {
    const many = randomWords(new Random('many'), [...'ABCDEFGH'], { 2: 300, 3: 2500 })
    const strips = Array.from({ length: 60 }, (_, row) => [...(row % 2 ? '#'.repeat(12) : '...#'.repeat(3))])
    const wide = strips.map((row) => [...row, ...row])
    const outcome = filled(many, wide, { polish: 2e5 })
    expect(new Set(answersIn(outcome.grid)).size).toBe(180)
  })

  it('tells out of budget from impossible, and cancelled from both', async () => {
    expect(filled(large, grid, { budget: 1 }).status).toBe('out-of-budget')
    expect(await answerOfFill(Promise.reject(new Error('stop')), { aborted: true })).toEqual({
      status: 'cancelled',
    })
    await expect(answerOfFill(Promise.reject(new Error('fault')), { aborted: false })).rejects.toThrow(
      'fault',
    )
  })
})

describe('a failure', () => {
  const ring = gridFrom('...', '.#.', '...')

  it('names the slots and the length when the list has no three-letter words', () => {
    expect(t(filled(['FOUR'], ring).failure.message)).toBe(
      '1 Across, 3 Across, 1 Down, 2 Down need 4 different words of 3 letters, and the list has none.',
    )
  })

  it('names the slot and the letters that no word has', () => {
    expect(t(filled(['CAT'], gridFrom('Q.T')).failure.message)).toBe(
      'No word that may be used fits 1 Across as Q?T.',
    )
  })

  it('names the crossing that broke and the letters it needed', () => {
    const { failure } = filled(['CAT', 'DOG'], gridFrom('C..', '##.', '##G'))
    expect(failure).toMatchObject({ cause: 'crossing', cell: [0, 2], decisions: [] })
    expect(t(failure.message)).toMatch(/row 1, column 3, (2 Down allows only D|1 Across allows only T)\./)
  })

  it('lists the decisions that led there', () => {
    const { failure } = filled(['ABA', 'ACA', 'ADA', 'BXB', 'BYB', 'BZB'], ring)
    expect(failure.cause).toBe('repeat')
    expect(failure.decisions.length).toBeGreaterThan(0)
    for (const { letters } of failure.decisions) expect(letters).toMatch(/^[A-Z?]{3}$/)
  })

  it('says when the rule against EAT and EATS had a part in it', () => {
    const corner = gridFrom('....', '.###', '.###')
    expect(filled(['EAT', 'EATS'], corner)).toMatchObject({ related: true, failure: { cause: 'related' } })
    expect(filled(['EAT', 'EATS'], corner, { allowRelated: true }).status).toBe('filled')
    expect(filled(['CAT', 'DOGS'], corner)).toMatchObject({ status: 'impossible', related: false })
  })

  it('names an answer that is given twice', () => {
    expect(t(filled(['ANY'], gridFrom('CAT', 'A##', 'T##')).failure.message)).toBe(
      'CAT is both 1 Across and 1 Down.',
    )
  })
})

describe('live help', () => {
  const words = lexicon(['CAT', 'COW', 'CUB', 'TOE', 'WOE', 'WEB'], [40, 70, 90, 50, 50, 50])

  it('ranks by score the candidates that survive propagation', () => {
    const { words: found, untried } = finish(
      suggest(words, { grid: gridFrom('C..', '##.', '##.') }, [0, 1], 'across', 10),
    )
    expect(found).toEqual([
      { answer: 'COW', score: 70, room: 2 },
      { answer: 'CAT', score: 40, room: 1 },
    ])
    expect(untried).toBe(0)
  })

  it('marks every dead slot, and still maps the rest', () => {
    const { dead, heat } = finish(survey(words, { grid: gridFrom('Q..', '###', 'C..', '###', '.Z.') }))
    expect(dead.map(({ entry }) => entry.number)).toEqual([1, 3])
    expect([heat[0], heat[2]]).toEqual([
      [null, 0, 0],
      [null, 3, 3],
    ])
  })
})

it('loses no fill by starting from what an earlier attempt has proved', () => {
  let narrowed = 0
  const takesUp = (seed, budget) => {
    const { grid, words } = smallCase(seed)
    const [list, options] = [lexicon(words), { grid, seed, polish: 0 }]
    const start = finish(runAttempt(list, { ...options, budget: 1 }, { index: 1 })).findings
    const { findings } = finish(runAttempt(list, { ...options, budget }, { index: 1 }))
    fc.pre(findings !== undefined)
    if (String(findings.letters) !== String(start.letters)) narrowed++
    const { outcome } = finish(runAttempt(list, { ...options, budget: 1e9 }, { index: 2, findings }))
    expect(outcome.status).toBe(everyFill(grid, words, related).next().done ? 'impossible' : 'filled')
  }
  fc.assert(fc.property(fc.nat(), fc.integer({ min: 1000, max: 8000 }), takesUp), { seed: 1, numRuns: 400 })
  expect(narrowed).toBeGreaterThan(10)
})
