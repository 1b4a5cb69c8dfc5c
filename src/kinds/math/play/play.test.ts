import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { generate } from '@/core/generation'
import { cellAt } from '@/core/grid/cells'
import { coreCatalog } from '@/core/locales'
import { Random } from '@/core/generation/random'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { math } from '..'
import { playingCatalog } from '../locales/playing'
import { faceAt } from '../board/play-view'
import { cellName, equationsOf } from '../rules/equations'
import { holesOf } from '../rules/model'
import { SIZES } from '../rules/params'
import { play } from '.'
import { cellToward, holeBeside, placeOfCursor, readCursor } from './cursor'
import { START } from './state'
import { isComplete, moveFor, movesForText, readNumber, typed } from './typing'
import { survey } from './visible'
import { workingFor } from './working'

// The web player's own catalogue, so that a message left out of it is noticed.
const [t, es] = ['en', 'es'].map((locale) => createTranslator(locale, [coreCatalog, playingCatalog]))

function board(rows, extra = {}) {
  const grid = rows.map((row) => row.split(' '))
  const puzzle = { kind: 'math', range: { min: 1, max: 9 }, evaluation: 'precedence', grid, ...extra }
  return { puzzle, solution: finish(play.solve(puzzle)) }
}
const entered = (values, notes = {}) => ({ values, notes })
const hintFor = (candidate, state, translate = t) => finish(play.hint(candidate, state, translate))
const textOf = ({ tiers }) => tiers.flatMap(({ lines }) => lines).join(' ')

const chain = board(['2 + ? = 5', '# # + # #', '# # ? # #', '# # = # #', '# # 7 # #'])
const fourWays = board(['? + ? = 5', '+ # + # #', '? + ? = 9', '= # = # #', '6 # 8 # #'])
const ring = board(['? + ? = 5', '+ # + # #', '? - ? = 1', '= # = # #', '7 # 7 # #'])

/** Each hint on the way to the end, or to being stuck. */
function followHints(candidate, state, translate = t) {
  const hints = []
  while (play.status(candidate, state) !== 'solved' && hints.at(-1)?.type !== 'stuck') {
    const hint = hintFor(candidate, state, translate)
    hints.push(hint)
    if (!hint.move) break
    const next = play.apply(candidate, state, hint.move)
    expect(next).not.toBe(state)
    state = next
  }
  return { hints, state }
}

describe('judging', () => {
  it('accepts any valid filling of a board with several solutions', () => {
    expect(fourWays.solution).toBeUndefined()
    expect(play.status(fourWays, entered({ A1: 1, C1: 4, A3: 5, C3: 4 }))).toBe('solved')
    expect(play.status(fourWays, entered({ A1: 2, C1: 3, A3: 4, C3: 5 }))).toBe('solved')
    expect(play.status(fourWays, entered({ A1: 2, C1: 3, A3: 4, C3: 6 }))).toBe('full')
  })

  it('holds true equations to the range and the bank too', () => {
    expect(play.status(fourWays, entered({ A1: 0, C1: 5, A3: 6, C3: 3 }))).toBe('full')
    const banked = board(['? + ? = 4'], { bank: [1, 3] })
    expect(play.status(banked, entered({ A1: 2, C1: 2 }))).toBe('full')
    expect(play.status(banked, entered({ A1: 3, C1: 1 }))).toBe('solved')
  })

  it('follows the stored rule of evaluation', () => {
    for (const [evaluation, value] of [
      ['precedence', 14],
      ['left-to-right', 20],
    ]) {
      const candidate = board(['2 + 3 * 4 = ?'], { evaluation, range: { min: 1, max: 30 } })
      const solved = [14, 20].filter((G1) => play.status(candidate, entered({ G1 })) === 'solved')
      expect(solved).toEqual([value])
      expect(play.rules(candidate.puzzle).map(({ key }) => key)).toContain(`math-rule-${evaluation}`)
    }
  })

  it('tells a slip in arithmetic from one in logic, and counts neither twice', () => {
    const enter = (state, cell, value) => play.judge(chain, state, { type: 'enter', cell, value })
    expect(enter(START, 'C1', 4)).toBe('arithmetic')
    expect(enter(START, 'C3', 5)).toBe('logic')
    expect(enter(entered({ C3: 5 }), 'C1', 3)).toBeUndefined()
  })

  it('shows a false equation always, and a wrong value only under auto-check', () => {
    const face = (state, autoCheck, cell, candidate = chain) =>
      faceAt(
        { candidate, state, settings: { autoCheck }, highlight: [], t },
        survey(chain.puzzle, state),
        cell,
      )
    expect(face(entered({ C1: 4 }), false, [0, 3], { puzzle: chain.puzzle }).text).toBe('≠')
    const guess = entered({ C3: 5 })
    expect(face(guess, false, [2, 2])).toEqual(face(guess, false, [2, 2], { puzzle: chain.puzzle }))
    expect(face(guess, true, [2, 2])).toMatchObject({
      label: 'C3: 5, your entry',
      note: 'Wrong. C1 down: ? + 5 = 7.',
    })
  })
})

describe('hints', () => {
  const settings = SIZES.flatMap((size, row) =>
    DIFFICULTIES.map((difficulty, column) => ({
      size,
      difficulty,
      layout: size > 5 && (row + column) % 2 ? 'sparse' : 'lattice',
      evaluation: column % 2 ? 'left-to-right' : 'precedence',
    })),
  )

  it.each(settings)(
    'finish a $difficulty board of size $size, from the start and from a muddle',
    (setting) => {
      const params = math.schemas.params.parse(setting)
      const { entry } = finish(generate(math, { params, seed: 'hints', index: 0 }, undefined))
      const { hints, state } = followHints(entry, START)
      expect(hints.map(({ tiers }) => tiers.length)).toEqual(holesOf(entry.puzzle.grid).map(() => 4))
      expect(survey(entry.puzzle, state).grid).toEqual(entry.solution)

      const random = new Random(`${setting.size}${setting.difficulty}`)
      const muddle = entered({}, {})
      const [noted, ...holes] = random.shuffled(holesOf(entry.puzzle.grid))
      muddle.notes[cellName(noted)] = [Number(cellAt(entry.solution, noted)) + 1]
      holes.slice(0, holes.length >> 1).forEach((cell, index) => {
        muddle.values[cellName(cell)] = Number(cellAt(entry.solution, cell)) + Number(index % 3 === 0)
      })
      const mended = followHints(entry, muddle, es)
      expect(mended.hints.map(({ type }) => type).join(' ')).toMatch(/^(mistake )+step( step)*$/)
      expect(survey(entry.puzzle, mended.state).grid).toEqual(entry.solution)
    },
  )

  it('say where, then how, then why, and only then the value', () => {
    const hint = hintFor(chain, START)
    expect(hint.tiers.map(({ lines }) => lines.join(' '))).toEqual([
      'Look at A1 across.',
      'One unknown. An equation with one hole left gives its value. It gives C1, which leaves C3 as the only hole in its equation.',
      'In 2 + C1 = 5, everything but C1 is known. Work out 5 − 2.',
      'C1 is 3.',
    ])
  })

  it.each([
    ['28 + 1 + 30 - ? = 38', 'precedence', '59 − G1 = 38'],
    ['? * 3 - 4 * 2 = 7', 'precedence', 'A1 × 3 − 8 = 7'],
    ['9 - 8 / ? + 1 = 8', 'precedence', '10 − 8 ÷ E1 = 8'],
    ['2 + 3 * ? - 1 = 19', 'left-to-right', '5 × E1 − 1 = 19'],
    ['8 / ? = 2', 'precedence', '8 ÷ 2'],
    ['? - -3 = 7', 'precedence', '7 + (−3)'],
  ])('simplify %s by %s to %s', (row, evaluation, simpler) => {
    const { puzzle } = board([row], { evaluation })
    expect(Object.values(workingFor(puzzle, equationsOf(puzzle.grid)[0]).args)).toEqual([simpler])
  })

  it('point at a wrong value, and never build on it', () => {
    for (const candidate of [chain, { puzzle: chain.puzzle }]) {
      const hint = hintFor(candidate, entered({ C1: 4 }))
      expect(hint).toMatchObject({ type: 'mistake', move: { type: 'erase', cell: 'C1' } })
      expect(textOf(hint)).toContain('2 + 4 = 5, which is false')
    }
  })

  it('blame the wrong one of two entries in a false equation', () => {
    for (const candidate of [chain, { puzzle: chain.puzzle }]) {
      expect(hintFor(candidate, entered({ C1: 3, C3: 5 })).move).toEqual({ type: 'erase', cell: 'C3' })
    }
  })

  it('follow pencil marks and a what-if through to a value', () => {
    const { hints, state } = followHints(ring, START)
    expect(state.values).toEqual({ A1: 2, C1: 3, A3: 5, C3: 4 })
    expect(hints[0].tiers[1].lines[0]).toMatch(/^What-if/)
    expect(hints[0].tiers[2].lines.length).toBeGreaterThan(1)
  })

  it('are honestly stuck on a board with several solutions, until the player chooses one', () => {
    expect(hintFor(fourWays, START)).toMatchObject({ type: 'stuck' })
    expect(hintFor(board(['? * 0 = 0']), START)).toMatchObject({ type: 'stuck' })
    expect(followHints(fourWays, entered({ A1: 1 })).state.values).toEqual({ A1: 1, C1: 4, A3: 5, C3: 4 })
    expect(hintFor(fourWays, entered({ A1: 7 }))).toMatchObject({ type: 'mistake', move: { cell: 'A1' } })
    expect(hintFor(fourWays, entered({}, { A1: [7, 8] }))).toMatchObject({
      type: 'mistake',
      move: { values: [] },
    })
  })

  it.each(['? + 9 = 3', '0 / 0 = ?', '7 / 2 = ?'])(
    'say that %s has no solution, whatever is entered',
    (row) => {
      const candidate = board([row])
      const cell = cellName(holesOf(candidate.puzzle.grid)[0])
      for (const state of [START, entered({ [cell]: 1 })]) {
        expect(textOf(followHints(candidate, state).hints.at(-1))).toMatch(/no solution/)
      }
    },
  )

  it('blame no entry that a larger ambiguous board allows', () => {
    const rows = ['? + ? = 5', '# # # # #', '? + ? = 9']
    expect(hintFor(board(rows), entered({ A1: 1, A3: 2, C3: 2 })).move.cell).toMatch(/3$/)
  })
})

describe('typing', () => {
  const wide = board(['30 - ? = 18', '# # # # #', '? + ? = 3'], { range: { min: -20, max: 20 } })
  const waits = (buffer, pencil = false) => !isComplete(wide.puzzle, START, [0, 2], buffer, pencil)

  it('waits for the rest of a number, so its first digit is no mistake', () => {
    expect(['-', '1', '-1', '7'].filter((buffer) => !waits(buffer))).toEqual([])
    expect(['12', '-12', '35'].filter((buffer) => waits(buffer))).toEqual([])
    expect([waits('1', true), waits('7', true)]).toEqual([true, false])
  })

  it('takes a sign at any point, and nothing but whole numbers', () => {
    expect([...'1-2'].reduce(typed, '')).toBe('-12')
    expect(['−7', ' 7 ', '-0', '-', '1.5', '1e3', '9'.repeat(20)].map(readNumber)).toEqual([
      -7,
      7,
      0,
      undefined,
      undefined,
      undefined,
      undefined,
    ])
  })

  it('rubs out a pencil mark that is made twice, and keeps the marks under a value', () => {
    let state = START
    for (const value of [4, 2, 9, 4]) state = play.apply(chain, state, moveFor(state, 'C1', value, true))
    expect(state.notes).toEqual({ C1: [2, 9] })
    const filled = play.apply(chain, state, moveFor(state, 'C1', 3, false))
    expect(play.apply(chain, filled, { type: 'erase', cell: 'C1' })).toEqual(state)
  })

  it('reads a text field as a value, as pencil marks or as a fault', () => {
    const after = (text) =>
      movesForText(entered({ C1: 1 }), 'C1', text)?.reduce(
        (state, move) => play.apply(chain, state, move),
        entered({ C1: 1 }),
      )
    expect(['3', '6 2', '2,', '', 'x'].map(after)).toEqual([
      entered({ C1: 3 }),
      entered({}, { C1: [2, 6] }),
      entered({}, { C1: [2] }),
      START,
      undefined,
    ])
  })

  it('refuses a move on a cell that is no hole', () => {
    for (const cell of ['A1', 'B1', 'Z9', '__proto__']) {
      expect(play.readMove(chain.puzzle, { type: 'enter', cell, value: 1 })).toBeUndefined()
    }
  })
})

describe('the cursor', () => {
  const { grid } = chain.puzzle

  it('steps from number to number, and stops at the edge', () => {
    expect(cellToward(grid, [0, 2], [1, 0])).toEqual([2, 2])
    expect(cellToward(grid, [0, 2], [0, -1])).toEqual([0, 0])
    expect(cellToward(grid, [0, 0], [-1, 0])).toBeUndefined()
  })

  it('tabs through the holes, and then lets go', () => {
    expect(holeBeside(grid, [0, 0], false)).toEqual([0, 2])
    expect(holeBeside(grid, [0, 2], false)).toEqual([2, 2])
    expect([holeBeside(grid, [2, 2], false), holeBeside(grid, [0, 2], true)]).toEqual([undefined, undefined])
  })

  it('survives being stored, and starts on the first hole otherwise', () => {
    const cursor = { cell: [2, 2], pencil: true }
    expect(readCursor(grid, placeOfCursor(cursor))).toEqual(cursor)
    expect(readCursor(grid, 'nonsense')).toEqual({ cell: [0, 2], pencil: false })
  })
})

it('teaches on a 5×5 in which each value opens the equation that crosses it', () => {
  const { candidate } = play.lesson('en')
  expect([play.sizeOf(candidate.puzzle), finish(play.solve(candidate.puzzle))]).toEqual([
    '5×5',
    candidate.solution,
  ])
  expect(
    finish(math.logic.explain(candidate.puzzle)).steps.map(({ moves, depth }) => [moves, depth]),
  ).toEqual([
    [1, 1],
    [1, 2],
    [1, 3],
  ])
})
