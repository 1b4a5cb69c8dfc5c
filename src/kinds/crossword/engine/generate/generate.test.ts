import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { generate } from '@/core/generation'
import { hashText, hashValue } from '@/core/hash'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { Random } from '@/core/generation/random'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'
import { crossword } from '../..'
import { checkClue } from '../../rules/clues/clue-checks'
import { unmatchedBlocks } from '../../rules/checks/grid-rules'
import { answerOf, entriesOf } from '../../rules/entries/numbering'
import { chooseClues } from './clues'

const assets = new AssetStore(readResource)
const t = createTranslator('en', [coreCatalog, crossword.catalog])
const attempt = (params, index = 0) =>
  finish(generate(crossword, { params: crossword.schemas.params.parse(params), seed: 'test', index }, assets))
const make = (params, index) => attempt(params, index).entry
const answersIn = (grid) => entriesOf(grid).map((entry) => answerOf(grid, entry))
const run = (name, input) =>
  finish(crossword.tasks[name].run(crossword.tasks[name].input.parse(input), assets))

function listOf(text) {
  assets.attach(hashText(text), text)
  return { useDefault: false, lists: [hashText(text)] }
}

/** An invented language, so that what it yields does not depend on the default list. */
const invented = [
  ...new Set(
    Array.from({ length: 12_000 }, (_, index) => {
      const random = new Random('word', index >> 6)
      const length = 3 + ((index >> 6) % 9)
      let digits = Math.imul(index + random.below(1000), 0x9e3779b1) >>> 0
      return Array.from({ length }, () => 'ΑΓΛΞΩ'[(digits = Math.floor(digits / 5)) % 5]).join('')
    }),
  ),
]
const greek = listOf(
  `answer,score,clue\n${invented.map((word, index) => `${word},${30 + (index % 50)},Clue ${index}`).join('\n')}`,
)

describe('a recipe', () => {
  // If one of these changes, raise the generator's version.
  it.each([
    [{ size: 5 }, '05a0edca7d7a'],
    [{ size: 9, symmetry: 'mirror' }, 'ad976a074b21'],
    [{ size: 15 }, '82a440ccf567'],
    [{ size: 11, theme: [{ answer: 'ΑΛΑΓΩΞΑ', clue: 'Theme' }], maxShared: 5 }, '086bfed42ea2'],
  ])('gives the same puzzle on every machine: %j', (params, hash) => {
    const { puzzle, solution, recipe } = make({ ...params, words: greek })
    expect([recipe.generatorVersion, hashValue({ puzzle, solution }).slice(0, 12)]).toEqual([1, hash])
  })
})

describe('a pattern', () => {
  it('keeps to a newspaper’s limits at 15×15, and differs from the others', () => {
    const puzzles = Array.from({ length: 6 }, (_, index) => make({}, index))
    for (const { puzzle, evidence } of puzzles) {
      expect(evidence.signals.words).toBeLessThanOrEqual(78)
      expect(evidence.signals.blocks).toBeLessThanOrEqual(42)
      expect(unmatchedBlocks(puzzle.grid, 'rotational')).toEqual([])
      expect(entriesOf(puzzle.grid).filter(({ cells }) => cells.length >= 8).length).toBeGreaterThanOrEqual(2)
    }
    expect(new Set(puzzles.map(({ puzzle }) => String(puzzle.grid))).size).toBe(6)
  })

  it.each(Array.from({ length: 17 }, (_, index) => [5 + index, ['rotational', 'mirror', 'none'][index % 3]]))(
    'is found at size %i with symmetry %s',
    (size, symmetry) => {
      const { grid } = make({ size, symmetry }).puzzle
      expect([grid.length, grid[0].length, unmatchedBlocks(grid, symmetry)]).toEqual([size, size, []])
    },
  )
})

describe('a theme', () => {
  const theme = (...answers) => answers.map((answer) => ({ answer, clue: 'Weather report' }))

  it('is kept, placed symmetrically and clued as given', () => {
    const { puzzle, solution } = make({ theme: theme('rain check', 'snowballs', 'windfalls') })
    const [first, middle, last] = ['RAINCHECK', 'SNOWBALLS', 'WINDFALLS'].map((answer) =>
      entriesOf(solution).find((entry) => answerOf(solution, entry) === answer),
    )
    expect(last.cells.map(([row, column]) => [14 - row, 14 - column]).reverse()).toEqual(first.cells)
    expect(middle.cells[4]).toEqual([7, 7])
    expect(puzzle.clues.across).toContainEqual({
      number: first.number,
      text: 'Weather report',
      enumeration: '4,5',
    })
  })

  it.each(['rotational', 'mirror', 'none'])(
    'may have entries of unequal lengths with symmetry %s',
    (symmetry) => {
      const { solution } = make({ symmetry, theme: theme('thunderstorm', 'lightning') })
      expect(answersIn(solution)).toEqual(expect.arrayContaining(['THUNDERSTORM', 'LIGHTNING']))
      expect(unmatchedBlocks(solution, symmetry)).toEqual([])
    },
  )

  it('is refused with the reason when an entry is too long or has no clue', () => {
    expect(t(attempt({ size: 5, theme: theme('thunder') }).reason)).toContain('THUNDER has 7 letters')
    const unclued = () => {
      try {
        return attempt({ theme: [{ answer: 'zzyzx road' }] })
      } catch (error) {
        return t(reasonOf(error))
      }
    }
    expect(unclued()).toContain('ZZYZXROAD needs a clue')
  })

  it('gives the workbench a pattern with only the theme written in', () => {
    const grid = run('pattern', { seed: 'a', theme: ['snowballs'] })
    expect(grid.flat().join('').replace(/[#.]/g, '')).toBe('SNOWBALLS')
  })
})

describe('a generated puzzle', () => {
  it.each([5, 15])('reaches every level at size %i, with less familiar words as it gets harder', (size) => {
    const levels = DIFFICULTIES.map((difficulty) => make({ size, difficulty }).evidence)
    expect(levels.map(({ grade }) => grade)).toEqual(DIFFICULTIES)
    expect(levels[0].signals.familiarity).toBeGreaterThan(levels[3].signals.familiarity + 5)
  })

  it('has a sound clue for every answer', () => {
    const { puzzle, solution } = make({})
    const clues = [...puzzle.clues.across, ...puzzle.clues.down]
    expect(answersIn(solution).flatMap((answer, index) => checkClue(answer, clues[index].text))).toEqual([])
  })

  it('uses only the words and clues of a list that stands alone', () => {
    const { puzzle, solution } = make({ size: 7, words: greek })
    expect(invented).toEqual(expect.arrayContaining(answersIn(solution)))
    for (const { text } of puzzle.clues.across) expect(text).toMatch(/^Clue \d+$/)
  })

  it('takes default clues for a list without any, and keeps to the words that have one', () => {
    const common = ['???', '????', '?????'].flatMap(
      (pattern) => run('lookUp', { pattern, limit: 3000 }).words,
    )
    const answers = common.map(({ answer }) => answer)
    const { solution } = make({
      size: 5,
      words: listOf([...answers, ...invented.map((word) => `${word};99`)].join('\n')),
    })
    expect(answers).toEqual(expect.arrayContaining(answersIn(solution)))
  })

  it('is refused, saying that clues are lacking, when no word of the list has one', () => {
    expect(t(attempt({ size: 5, words: listOf(invented.join('\n')) }).reason)).toContain(
      'Only words that have a clue are used',
    )
  })

  it('avoids a clue that names another answer, or that is already used', () => {
    const bank = { LION: ['Big cat', 'Rival of a tiger'], TIGER: ['Big cat', 'Striped hunter'] }
    for (let seed = 0; seed < 10; seed++) {
      expect(chooseClues(['LION', 'TIGER'], (answer) => bank[answer], new Random(seed))).toEqual([
        'Big cat',
        'Striped hunter',
      ])
    }
  })
})
