import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { advance, eventsOf, restoreGame, startGame } from '@/core/play/game'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { play } from '.'
import { catalog } from '../locales'
import { gridFrom } from '../rules/grid-text'
import { patternOf } from '../rules/model'
import { SWEEPS, write } from './moves'
import { cellPlace, cellsAt, entryPlace, entryIndexOf } from './entry-index'

const t = createTranslator('en', [catalog])
const candidateOf = (solution, more = {}) => ({
  puzzle: { kind: 'crossword', grid: patternOf(solution), clues: { across: [], down: [] }, ...more },
  solution,
})
const { candidate: ring } = play.lesson('en')
const after = (candidate, ...moves) =>
  moves.reduce((game, move) => advance(game, { type: 'move', move, at: 0 }), startGame(play, candidate))
const hintFor = ({ candidate, state }) => finish(play.hint(candidate, state, t))
const standings = ({ state }, row) => state[row].map(({ text, standing = '' }) => `${text}${standing}`)

describe('check and reveal', () => {
  it('mark what they find, count as hints, and leave empty cells to a reveal', () => {
    const checked = after(ring, write('across:0,0', ['C', 'U', '']), { type: 'check', at: 'across:0,1' })
    expect(standings(checked, 0)).toEqual(['Cright', 'Uwrong', ''])
    const revealed = advance(checked, { type: 'move', move: { type: 'reveal', at: 'grid' }, at: 0 })
    expect(standings(revealed, 0)).toEqual(['Cright', 'Arevealed', 'Trevealed'])
    expect(revealed).toMatchObject({ status: 'solved', results: { hints: 2, mistakes: { letter: 1 } } })
  })

  it('keep a confirmed letter from being typed over or erased', () => {
    const reveal = { type: 'reveal', at: 'cell:0,0' }
    const game = after(ring, reveal, write('cell:0,0', ['X']), { type: 'clear', at: 'grid' })
    expect([game.length, standings(game, 0)[0]]).toEqual([1, 'Crevealed'])
  })
})

it('counts no mistake for a letter in pencil, and one when it is inked', () => {
  const guess = write('cell:0,0', ['X'], true)
  expect(after(ring, guess).results.mistakes).toEqual({})
  expect(after(ring, guess, write('cell:0,0', ['X'])).results.mistakes).toEqual({ letter: 1 })
})

it('tells Ñ from N, forgives a stress accent, and wants the whole of a rebus', () => {
  const candidate = candidateOf([['Ñ', 'É', 'ONE']])
  const statusOf = (...letters) => after(candidate, write('across:0,0', letters)).status
  expect([statusOf('Ñ', 'E', 'ONE'), statusOf('N', 'E', 'ONE'), statusOf('Ñ', 'E', 'O')]).toEqual([
    'solved',
    'full',
    'full',
  ])
  expect(hintFor(after(candidate, write('cell:0,2', ['O']))).tiers[1].lines[1]).toContain('rebus')
})

it('takes either letter in a cell such as B/C, but only the whole of 1/2', () => {
  const statusOf = (answer, text) =>
    after(candidateOf([[answer, 'Y']]), write('across:0,0', [text, 'Y'])).status
  expect(['B', 'C', 'B/C', 'D'].map((text) => statusOf('B/C', text))).toEqual([
    'solved',
    'solved',
    'solved',
    'full',
  ])
  expect(statusOf('1/2', '1')).toBe('full')
})

it.each([[undefined], [ring.puzzle.grid]])(
  'lets a puzzle without answers be filled, and never judges it',
  (solution) => {
    const game = after({ puzzle: ring.puzzle, solution }, write('grid', [...'ABCDEFGH']), {
      type: 'check',
      at: 'grid',
    })
    expect(game).toMatchObject({ status: 'open', length: 1 })
    expect(game.results.mistakes).toEqual({})
    expect(hintFor(game)).toEqual({
      type: 'stuck',
      tiers: [{ lines: [t('crossword-no-answers')], places: [] }],
    })
  },
)

describe('a hint', () => {
  it('points at the wrong answer before anything else, and then at its letter', () => {
    const { type, tiers, move } = hintFor(after(ring, write('down:0,2', [...'TIN'])))
    expect([type, move]).toEqual(['mistake', { type: 'clear', at: 'cell:1,2' }])
    expect(tiers).toEqual([
      { lines: ['2 Down has 2 wrong letters.'], places: ['down:0,2'] },
      { lines: ['The I at row 2, column 3 is wrong. Erase it.'], places: ['cell:1,2'] },
    ])
  })

  it('names the entry that is nearest and helps most, says why, and then gives a letter at a crossing', () => {
    const { tiers, move } = hintFor(after(ring, write('across:0,0', [...'CAT']), write('cell:1,2', ['O'])))
    expect(tiers.map(({ lines }) => lines.join(' '))).toEqual([
      'Try 2 Down: Doll or spinning top You have 2 of its 3 letters. Solving it gives a letter to one crossing entry.',
      'Cell 3 of 2 Down holds Y. It is the crossing with 3 Across, so it helps there too.',
    ])
    expect(move).toEqual(write('cell:2,2', ['Y']))
  })
})

describe('an imported puzzle', () => {
  const diagonal = [0, 1, 2].map((index) => [index, index])
  const candidate = candidateOf(gridFrom('ABC', 'DEF', 'GHI'), {
    givens: [{ row: 0, column: 1, text: 'B' }],
    clues: {
      across: [
        { number: 1, text: 'Top', enumeration: '1,2' },
        { number: 9, label: 'A', heading: 'Diagonals', text: 'Slope', cells: diagonal },
        { number: 10, text: 'Nowhere', cells: [] },
      ],
      down: [],
    },
  })

  it('starts with its given letters, which cannot be changed', () => {
    expect(standings(after(candidate, write('across:0,0', [...'XYZ'])), 0)).toEqual(['X', 'Bgiven', 'Z'])
  })

  it('lists every clue, and names an entry that shares its cells with another of its direction', () => {
    const { lists, entries } = entryIndexOf(candidate.puzzle)
    expect(lists.map((list) => list.entries.map(({ label }) => label).join())).toEqual([
      '1,4,5,10',
      '1,2,3',
      'A',
    ])
    expect([entries[0].clue, t(entries.at(-1).name)]).toEqual(['Top\u00a0(1,2)', 'Diagonals A'])
    expect(cellsAt(candidate.puzzle, entryPlace(candidate.puzzle, entries.at(-1)))).toEqual(diagonal)
  })
})

it.each([
  write('cell:1,1', ['A']),
  write('cell:9,0', ['A']),
  write('down:0,1', ['A']),
  write('across:0,0', ['A']),
  write('cell:0,0', ['#']),
  write('cell:0,0', ['A'.repeat(65)]),
])('refuses a move that the grid cannot take: %j', (move) => {
  expect(play.readMove(ring.puzzle, move)).toBeUndefined()
})

it('in any grid and after any moves: hints finish it, a log restores it, and undoing restores the start', () => {
  const cell = fc.constantFrom('A', 'B', 'Ñ', 'ONE', '#')
  const grids = fc
    .integer({ min: 1, max: 5 })
    .chain((width) =>
      fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 5 }),
    )
  const action = fc.tuple(fc.nat(), fc.constantFrom('A', 'B', '', ...SWEEPS), fc.boolean())
  fc.assert(
    fc.property(grids, fc.array(action), (solution, actions) => {
      const candidate = candidateOf(solution, { bars: [{ row: 0, column: 0, side: 'right' }] })
      const { puzzle } = candidate
      const { cells, entries } = entryIndexOf(puzzle)
      fc.pre(cells.length > 0)
      const places = [...cells.map(cellPlace), ...entries.map((entry) => entryPlace(puzzle, entry))]
      let game = after(
        candidate,
        ...actions.map(([pick, type, pencil]) => {
          const at = places[pick % places.length]
          return SWEEPS.includes(type)
            ? { type, at }
            : write(
                at,
                cellsAt(puzzle, at).map(() => type),
                pencil,
              )
        }),
      )
      for (let left = 2 * cells.length; left > 0 && game.status !== 'solved'; left--) {
        game = advance(game, { type: 'move', move: hintFor(game).move, at: 0 })
        expect(game.mistake).toBeUndefined()
      }
      expect(game.status).toBe('solved')
      expect(restoreGame(play, candidate, JSON.parse(JSON.stringify(eventsOf(game)))).state).toEqual(
        game.state,
      )
      while (game.past) game = advance(game, { type: 'undo', at: 0 })
      expect(game.state).toEqual(play.start(puzzle))
    }),
    { seed: 6, numRuns: 150 },
  )
})
