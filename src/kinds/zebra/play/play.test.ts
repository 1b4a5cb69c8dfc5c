import { describe, expect, it } from 'vitest'
import { advance, startGame } from '@/core/play/game'
import { generate } from '@/core/generation'
import { coreCatalog } from '@/core/locales'
import { Random } from '@/core/generation/random'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { zebra } from '..'
import { playingCatalog } from '../locales/playing'
import { PlayView } from '../board/play-view'
import { play } from '.'
import { blocksOf, cellToward, placeOfCursor, readCursor } from './cursor'
import { placeItem, setMark, toggleMark } from './marking'
import { PlayerMarkGrid } from './mark-grid'
import { keyOf, START } from './state'
import { placesIn } from './truth'

// The web player's own catalogue, so that a message left out of it is noticed.
const [t, es] = LOCALES.map((locale) => createTranslator(locale, [coreCatalog, playingCatalog]))

const lesson = play.lesson('en').candidate
const [ANA, BRUNO, CLARA, CAT, DOG, FISH] = [3, 4, 5, 6, 7, 8]
const marked = (yeses, nos = []) => ({
  struck: [],
  marks: Object.fromEntries([
    ...yeses.map((cell) => [keyOf(cell), 'yes']),
    ...nos.map((cell) => [keyOf(cell), 'no']),
  ]),
})
const hintFor = (candidate, state, translate = t) => finish(play.hint(candidate, state, translate))
const withClues = (clues) => {
  const puzzle = { ...lesson.puzzle, clues }
  return { puzzle, solution: finish(play.solve(puzzle)) }
}
const viewOf = (state, props = {}, wording = undefined) =>
  new PlayView(
    { candidate: lesson, state, settings: { consequences: true }, highlight: [], t, ...props },
    wording,
  )
const ANSWER = [
  [BRUNO, 0],
  [CLARA, 1],
  [ANA, 2],
  [CAT, BRUNO],
  [FISH, CLARA],
  [DOG, ANA],
]

function followHints(candidate, state, translate = t) {
  const hints = []
  for (let hint; (hint = hintFor(candidate, state, translate));) {
    hints.push(hint)
    if (!hint.move) break
    if (hint.type === 'step') expect(play.judge(candidate, state, hint.move)).toBeUndefined()
    const next = play.apply(candidate, state, play.readMove(candidate.puzzle, hint.move))
    expect(next).not.toBe(state)
    state = next
  }
  return { hints, state }
}

describe('consequences', () => {
  it('rule out the rest of a yes’s row and column, join yeses up, and go when their cause is undone', () => {
    let game = startGame(play, lesson)
    for (const cell of [
      [BRUNO, 0],
      [CAT, BRUNO],
    ])
      game = advance(game, { type: 'move', move: setMark(cell, 'yes'), at: 0 })
    const markGrid = new PlayerMarkGrid(lesson.puzzle, game.state)
    const cells = [
      [BRUNO, 0],
      [BRUNO, 1],
      [CAT, 0],
      [DOG, 0],
      [DOG, 1],
    ]
    expect(cells.map((cell) => [markGrid.markAt(cell), markGrid.isDerived(cell)])).toEqual([
      ['yes', false],
      ['no', true],
      ['yes', true],
      ['no', true],
      ['unknown', false],
    ])
    const undone = new PlayerMarkGrid(lesson.puzzle, advance(game, { type: 'undo', at: 0 }).state)
    expect([undone.markAt([CAT, 0]), undone.markAt([DOG, 0])]).toEqual(['unknown', 'unknown'])
  })

  it('are not drawn when they are switched off', () => {
    expect(new PlayerMarkGrid(lesson.puzzle, marked([[BRUNO, 0]]), false).markAt([BRUNO, 1])).toBe('unknown')
  })
})

describe('judging', () => {
  it('is solved once every item has a position, directly or through another', () => {
    expect(play.status(lesson, marked(ANSWER))).toBe('solved')
    expect(play.status(lesson, marked(ANSWER.slice(1)))).toBe('open')
  })

  it('is not solved while a clue is broken or marks contradict each other', () => {
    const swapped = marked([...ANSWER.slice(0, 3), [CAT, 1], [FISH, 0], [DOG, 2]])
    expect(new PlayerMarkGrid(lesson.puzzle, swapped)).toMatchObject({ status: 'full', brokenClues: [3] })
    expect(play.status(lesson, marked(ANSWER, [[CAT, 0]]))).toBe('full')
    expect(play.status(lesson, marked([...ANSWER, [CAT, 1]]))).toBe('full')
  })

  it('accepts any arrangement that an ambiguous riddle allows', () => {
    const loose = withClues(lesson.puzzle.clues.slice(0, 3))
    expect(loose.solution).toBeUndefined()
    expect(play.status(loose, marked(ANSWER))).toBe('solved')
    expect(play.status(loose, marked([...ANSWER.slice(0, 3), [CAT, 1], [FISH, 0], [DOG, 2]]))).toBe('solved')
  })

  it('counts a wrong yes and a wrong cross, and not the clearing of either', () => {
    const moves = [
      setMark([ANA, 0], 'yes'),
      setMark([ANA, 2], 'no'),
      setMark([ANA, 0], 'no'),
      setMark([ANA, 2], 'unknown'),
    ]
    expect(moves.map((move) => play.judge(lesson, START, move))).toEqual([
      'logic',
      'logic',
      undefined,
      undefined,
    ])
  })

  it('shows a wrong mark only under auto-check, and a clash always', () => {
    const guess = marked([[CAT, 2]])
    expect(viewOf(guess).faults).toEqual([])
    expect(viewOf(guess, { settings: { autoCheck: true } }).labelOf([CAT, 2])).toBe(
      'cat and position 3: yes. Wrong.',
    )
    expect(
      viewOf(
        marked([
          [CAT, 2],
          [CAT, 1],
        ]),
      ).faults,
    ).toHaveLength(2)
  })

  it('blames only the yeses that make a clash, however roundabout', () => {
    const state = marked([
      [ANA, 0],
      [CAT, ANA],
      [CAT, 1],
      [BRUNO, 2],
    ])
    expect(viewOf(state).faults).toEqual([
      [ANA, 0],
      [CAT, 1],
      [CAT, ANA],
    ])
    expect(
      viewOf(
        marked([
          [ANA, 0],
          [ANA, 1],
          [CAT, ANA],
        ]),
      ).faults,
    ).toEqual([
      [ANA, 0],
      [ANA, 1],
    ])
  })

  it('hands the counter the player’s marks as clues', () => {
    const count = (state) => finish(zebra.logic.count(play.withEntries(lesson.puzzle, state), 2)).found
    expect([marked(ANSWER), marked([[CAT, 2]]), marked([], [[CAT, BRUNO]])].map(count)).toEqual([1, 0, 0])
  })
})

describe('the board', () => {
  it('moves an item that is placed from the table, and ousts what was there', () => {
    const state = marked([
      [CAT, 0],
      [DOG, 1],
    ])
    const move = placeItem(new PlayerMarkGrid(lesson.puzzle, state), [CAT, 1])
    expect(play.apply(lesson, state, move)).toEqual(marked([[CAT, 1]]))
  })

  it('clears a mark that is made twice', () => {
    const state = marked([], [[CAT, 1]])
    expect(play.apply(lesson, state, toggleMark(state, [CAT, 1], 'no'))).toEqual(START)
  })

  it('strikes out one of two clues with the same text', () => {
    const [clue] = lesson.puzzle.clues
    expect(
      play.apply(withClues([clue, clue]), START, { type: 'strike', clue: 1, struck: true }).struck,
    ).toEqual([1])
  })

  it('highlights the items of the selected clue, and tells a cell’s clues', () => {
    expect(viewOf(START, { cursor: 'clue-3' }).selected).toEqual([CLARA, DOG])
    expect(viewOf(START).cluesAbout([DOG, 2])).toBe('Clue 3: The dog lives directly to the right of Clara.')
  })

  it('asks the closing question in the theme’s words, and answers it from the marks', () => {
    const wording = zebra.wording(lesson.puzzle)
    expect(viewOf(START, {}, wording).questions).toEqual([{ text: 'Who owns the fish?' }])
    expect(
      viewOf(
        marked([
          [FISH, 1],
          [CLARA, 1],
        ]),
      ).questions,
    ).toEqual([{ text: 'Who goes with “fish”?', answer: 'Clara' }])
  })

  it('words a clue that has no text of its own', () => {
    const candidate = withClues([{ type: 'at', a: 'name:Ana', position: 2 }])
    expect(viewOf(START, { candidate }, zebra.wording(candidate.puzzle)).clueText(0)).toMatch(/Ana.*second/)
  })

  it('reaches every cell by the arrows, and no other', () => {
    const markGrid = new PlayerMarkGrid(lesson.puzzle, START)
    const seen = new Map([['3.0', [3, 0]]])
    for (const cell of seen.values()) {
      for (const arrow of [
        [0, 1],
        [0, -1],
        [1, 0],
        [-1, 0],
      ]) {
        const next = cellToward(markGrid, cell, arrow)
        seen.set(keyOf(next), next)
      }
    }
    expect(seen.size).toBe(9 * blocksOf(markGrid).length)
    for (const cell of seen.values()) expect(play.readMove(lesson.puzzle, setMark(cell, 'no'))).toBeDefined()
  })

  it('keeps all that is selected in the cursor', () => {
    const cursor = { cell: [DOG, ANA], brush: 'no', clue: 2, table: true, zoomed: true }
    expect(readCursor(lesson.puzzle, placeOfCursor(cursor))).toEqual(cursor)
    expect(readCursor(lesson.puzzle, '99.1 clue-99')).toEqual(readCursor(lesson.puzzle))
  })

  it('refuses a mark outside the matrix', () => {
    for (const cell of [[1, 0], [ANA, BRUNO], [BRUNO, ANA], [0, ANA], [9, 0], [ANA, -1], [ANA, 0.5], [ANA]]) {
      expect(play.readMove(lesson.puzzle, setMark(cell, 'yes'))).toBeUndefined()
    }
  })
})

describe('hints', () => {
  it.each([
    [2, 2, 'easy'],
    [3, 3, 'normal'],
    [4, 3, 'hard'],
    [4, 4, 'expert'],
    [5, 5, 'hard'],
    [6, 3, 'expert'],
    [7, 5, 'normal'],
    [10, 3, 'easy'],
  ])('finish a %i×%i %s riddle, from the start and from a muddle', (positions, categories, difficulty) => {
    const params = zebra.schemas.params.parse({
      positions,
      categories,
      difficulty,
      theme: positions % 2 ? 'street' : 'space',
    })
    const { entry } = finish(generate(zebra, { params, seed: 'hints', index: 0 }, undefined))
    const { hints, state } = followHints(entry, START)
    expect(play.status(entry, state)).toBe('solved')
    for (const { tiers, move } of hints) {
      expect(tiers).toHaveLength(4)
      const early = tiers.slice(0, 3).flatMap(({ places }) => places)
      expect(early).not.toContain(tiers[3].places[0])
      expect(move.marks.map(({ cell }) => keyOf(cell))).toContain(tiers[3].places[0])
    }

    const random = new Random(`${positions}${difficulty}`)
    const places = placesIn(entry.puzzle, entry.solution)
    const cells = places.flatMap((_, row) =>
      places.slice(0, row - (row % positions)).map((_, column) => [row, column]),
    )
    const muddle = random
      .shuffled(cells)
      .slice(0, cells.length >> 2)
      .reduce((marks, cell, index) => {
        const isYes = (places[cell[0]] === places[cell[1]]) !== (index % 7 === 0)
        return play.apply(entry, marks, setMark(cell, isYes ? 'yes' : 'no'))
      }, START)
    const mended = followHints(entry, muddle, es)
    expect(mended.hints.map(({ type }) => type).join(' ')).toMatch(/^mistake( mistake)*( step)*$/)
    expect(play.status(entry, mended.state)).toBe('solved')
  })

  it('say where, then how, then why, and only then the mark', () => {
    const hint = hintFor(
      lesson,
      marked([
        [BRUNO, 0],
        [CLARA, 1],
        [ANA, 2],
      ]),
    )
    expect(hint.tiers.map(({ lines }) => lines.join(' '))).toEqual([
      'Look at clue 3.',
      'Anchor. One item of a clue is already placed, so the clue says where the other can be. It gives the position of dog.',
      'Since Clara is in position 2, clue 3 means that only one position is left for dog.',
      'Mark that dog is in position 3.',
    ])
  })

  it('are the same whatever order the marks were made in, and whatever is struck out', () => {
    const cells = [
      [CAT, 2],
      [DOG, 0],
      [BRUNO, 0],
    ]
    expect(hintFor(lesson, marked(cells))).toEqual(
      hintFor(lesson, { ...marked(cells.toReversed()), struck: [1] }),
    )
  })

  it('point at a wrong cross first, with or without the solution', () => {
    for (const candidate of [lesson, { puzzle: lesson.puzzle }]) {
      const hint = hintFor(
        candidate,
        marked(
          [[BRUNO, 0]],
          [
            [ANA, 1],
            [DOG, 2],
          ],
        ),
      )
      expect(hint).toMatchObject({ type: 'mistake', move: setMark([DOG, 2], 'unknown') })
    }
  })

  it('go as far as an ambiguous riddle allows, and then say so', () => {
    const loose = withClues(lesson.puzzle.clues.slice(0, 3))
    const { hints, state } = followHints(loose, START)
    expect(hints.at(-1).type).toBe('stuck')
    expect(new PlayerMarkGrid(loose.puzzle, state).markAt([DOG, 2])).toBe('yes')
    const chosen = play.apply(loose, state, setMark([CAT, 1], 'yes'))
    expect(play.status(loose, followHints(loose, chosen).state)).toBe('solved')
    expect(hintFor(withClues([]), START).type).toBe('stuck')
  })

  it('say that contradictory clues have no solution', () => {
    const impossible = withClues([...lesson.puzzle.clues, { type: 'at', a: 'name:Ana', position: 1 }])
    expect(hintFor(impossible, marked([[BRUNO, 0]])).tiers[0].lines[0]).toMatch(/no solution/)
  })
})

it.each(LOCALES)('teaches in %s on a riddle with one solution, where no task does the next', (locale) => {
  const { candidate, steps } = play.lesson(locale)
  expect(zebra.validate(candidate.puzzle)).toEqual([])
  expect(finish(play.solve(candidate.puzzle))).toEqual(candidate.solution)
  const tasks = steps.filter(({ isDone }) => isDone)
  const moves = [
    setMark([BRUNO, 0], 'yes'),
    setMark([ANA, 1], 'no'),
    setMark([CLARA, 1], 'yes'),
    setMark([DOG, 2], 'yes'),
  ]
  let state = START
  moves.forEach((move, index) => {
    expect(tasks[index].isDone(state)).toBe(false)
    state = play.apply(candidate, state, move)
    expect(tasks[index].isDone(state)).toBe(true)
  })
})
