import { readFileSync } from 'node:fs'
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest'
import { eventsOf } from '@/core/play/game'
import { Random } from '@/core/generation/random'
import { saveOf } from '@/core/play/saved-game'
import { finish } from '@/core/work'
import { kinds } from '@/kinds'
import { readSaveText } from '../game/read-progress'
import { openSession } from '../game/session'
import { puzzleOfSave } from './contents'
import { GameKeeper } from './game-keeper'
import { ProgressStore } from './progress-store'
import { keysOf } from './puzzle-keys'

/** Four puzzles, and what the first release stored and saved as they were played. */
const RELEASED = JSON.parse(readFileSync('src/compatibility/released-player.json', 'utf8'))
const [math, riddle, words, other] = RELEASED.puzzles

const playOf = ({ puzzle }) => kinds.find(({ id }) => id === puzzle.kind).play
const listed = (entry) => ({ ...entry, ...keysOf(playOf(entry), entry) })

function edited(entry, edit) {
  const copy = structuredClone(entry)
  edit(copy.puzzle, copy)
  return copy
}
const rewordedWords = edited(words, ({ clues }) => (clues.across[0].text = 'Poker kitty'))
const rewordedRiddle = edited(riddle, ({ clues }) => (clues[1].text = 'House two is the Brazilian’s.'))
const refilled = edited(words, ({ clues }, { solution }) => {
  solution[0][2] = 'H'
  for (const clue of [...clues.across, ...clues.down]) clue.text += '?'
})
const otherLogic = edited(riddle, ({ clues }) => (clues[1].position = 1))

let items
let room
const storage = {
  get length() {
    return items.size
  },
  key: (index) => [...items.keys()][index],
  getItem: (key) => items.get(key) ?? null,
  setItem(key, text) {
    if ([...new Map(items).set(key, text).values()].join('').length > room) {
      throw new DOMException('', 'QuotaExceededError')
    }
    items.set(key, text)
  },
}
beforeEach(() => {
  items = new Map()
  room = Infinity
  vi.useFakeTimers()
})
afterEach(() => vi.useRealTimers())

function visit(entries, { at = 'file:///a.html', ...header } = {}, reach = () => storage) {
  const puzzles = entries.map(listed)
  const store = new ProgressStore({ ...header, puzzles }, at, playOf, reach)
  const progress = (index = 0) => store.progressOf(puzzles[index]).progress
  function open(index = 0) {
    const stored = typeof progress(index) === 'object' ? progress(index) : undefined
    const session = finish(openSession({ play: playOf(puzzles[index]) }, puzzles[index], {}, stored))
    session.attempt = store.progressOf(puzzles[index]).attempt
    session.stopwatch.run(true)
    return { session, keeper: new GameKeeper(store, puzzles[index], session) }
  }
  const statuses = () => puzzles.map((puzzle) => store.summaryOf(puzzle)?.status)
  return { progress, open, statuses }
}

function act({ session }, action) {
  session.stopwatch.run(true)
  vi.advanceTimersByTime(0)
  session.act(action)
}
const write = (window, cell, letter) =>
  act(window, { type: 'move', move: { type: 'write', at: `cell:${cell}`, letters: [letter] } })
const lettersOf = ({ session }) =>
  session.game.value.state.flatMap((row) => row.map(({ text }) => text)).join('')

/** Makes the moves that hints give, and leaves. */
function play(page, index = 0, moves = 1) {
  const { session, keeper } = page.open(index)
  for (let count = 0; count < moves; count++) {
    const { play, candidate, state } = session.game.value
    session.act({ type: 'move', move: finish(play.hint(candidate, state, () => '')).move })
  }
  keeper.close()
}

function retry(page, index = 0) {
  const { session, keeper } = page.open(index)
  session.retry()
  keeper.close()
}

describe('two windows on one puzzle', () => {
  const twoWindows = () => [visit([words]).open(), visit([words]).open()]

  it('keep each other’s answers, though neither heard of the other’s', () => {
    const [one, two] = twoWindows()
    for (const [column, letter] of [...'STONE'].entries()) write(one, `1,${column}`, letter)
    one.keeper.close()
    write(two, '2,0', 'P')
    two.keeper.close()
    expect(lettersOf(visit([words]).open())).toBe('STONEP')
  })

  it('lose nothing when one that only looked on is closed last', () => {
    const [one, two] = twoWindows()
    two.session.configure({ autoCheck: true })
    write(one, '1,0', 'S')
    one.keeper.close()
    two.keeper.close()
    expect(visit([words]).progress().events).toHaveLength(1)
  })

  it('never undo each other’s move unseen', () => {
    const [one, two] = twoWindows()
    write(one, '1,0', 'S')
    one.keeper.keep()
    write(two, '1,1', 'T')
    two.keeper.keep()
    one.session.act({ type: 'undo' })
    one.keeper.keep()
    expect(lettersOf(one)).toContain('T')
  })

  it('keep an undo of a move that the other has not seen', () => {
    const [one, two] = twoWindows()
    write(two, '1,1', 'T')
    two.keeper.keep()
    write(one, '1,0', 'X')
    one.session.act({ type: 'undo' })
    one.keeper.keep()
    expect(lettersOf(one)).toBe('T')
  })

  it('both start again after a Retry in one', () => {
    const [one, two] = twoWindows()
    write(one, '1,0', 'S')
    one.keeper.keep()
    two.keeper.catchUp()
    one.session.retry()
    one.keeper.close()
    two.keeper.close()
    expect([lettersOf(two), visit([words]).statuses()]).toEqual(['', [undefined]])
  })

  it.each(['a', 'b', 'c', 'd'])(
    'settle on one log, even if they write at the same instant (seed %s)',
    (seed) => {
      const random = new Random(seed)
      const windows = [...twoWindows(), visit([words]).open()]
      const cells = [1, 2, 3].flatMap((row) => [0, 1, 2, 3, 4].map((column) => [row, column]))
      let earlier = new Map(items)
      for (const [row, column] of cells) {
        const window = windows[random.below(3)]
        write(window, `${row},${column}`, words.solution[row][column])
        // It reads the storage as it was before the latest write.
        if (random.below(3) === 0) items = earlier
        earlier = new Map(items)
        window.keeper.keep()
      }
      for (const { keeper } of [...windows, ...windows]) keeper.keep()
      expect(windows.map(lettersOf)).toEqual(Array(3).fill('STONEPRICERUNES'))
      expect(eventsOf(windows[0].session.game.value)).toHaveLength(cells.length)
    },
  )
})

describe.each(['file:///puzzles/', 'https://example.org/'])('bundles under %s', (folder) => {
  const [here, there] = [`${folder}a.html`, `${folder}b.html`]

  it.each([
    ['other titles', { title: 'Monday' }, { title: 'Club', at: there }],
    ['no titles', {}, { at: there }],
    ['one title', { title: 'Puzzles' }, { title: 'Puzzles', at: there }],
    ['one address, in turn', { title: 'Monday' }, { title: 'Club' }],
    ['one path', { at: `${here}?id=1` }, { at: `${here}?id=2` }],
    ['no address', { at: 'about:srcdoc' }, { at: 'about:srcdoc' }],
  ])('with %s neither share nor erase the progress of a puzzle in both', (_, first, second) => {
    const one = () => visit([words, math], { at: here, ...first })
    const two = () => visit([words, riddle], { at: here, ...second })
    play(one(), 0, 2)
    expect(two().progress()).toBe('none')
    play(two())
    retry(two())
    expect([one().progress().events.length, two().statuses()[0]]).toEqual([2, undefined])
  })

  it('are apart when one is a single puzzle of the other, or all of it under another title', () => {
    play(visit([words], { title: 'Puzzles', at: here }))
    expect(visit([words, math], { title: 'Puzzles', at: there }).progress()).toBe('none')
    expect(visit([words], { title: 'Club', at: `${folder}c.html` }).progress()).toBe('none')
  })

  it.each([
    ['reworded clues', [rewordedWords, rewordedRiddle], {}],
    ['more puzzles, and a new number', [words, riddle, math, other], { version: '2' }],
    ['a corrected title and a reworded clue', [rewordedWords, riddle, math], { title: 'Monday' }],
    ['reworded clues, in another file', [rewordedWords, rewordedRiddle], { at: there }],
    ['more puzzles, in another file', [words, riddle, math], { at: there }],
    ['a tracking query and a fragment', [words, riddle], { at: `${here}?from=mail#puzzle=1` }],
  ])('keep their games in an edition with %s', (_, entries, change) => {
    const header = { title: 'Mondya', at: here }
    for (const index of [0, 1]) play(visit([words, riddle], header), index)
    expect(
      visit(entries, { ...header, ...change })
        .statuses()
        .slice(0, 2),
    ).toEqual(['started', 'started'])
  })

  it('start afresh only the puzzles whose answers, grid or logic have changed', () => {
    for (const index of [0, 1, 2, 3]) play(visit([words, riddle, math, other], { at: here }), index)
    const otherGiven = edited(math, ({ grid }) => (grid[0][0] = '8'))
    const statuses = visit([refilled, otherLogic, otherGiven, other], { at: here }).statuses()
    expect(statuses).toEqual([undefined, undefined, undefined, 'started'])
  })
})

describe('stored progress', () => {
  const keyOf = (entry) => [...items.keys()].find((key) => key.includes(listed(entry).key))

  it('stays under the names that players’ browsers hold', () => {
    for (const index of [0, 1, 2]) play(visit([math, riddle, words], { title: 'Kept' }), index)
    expect([...items.keys()]).toMatchInlineSnapshot(`
      [
        "gridwright-page:25921a160795c779",
        "gridwright-progress:97dd7845a199b299/89edd2604a4ba64e/1",
        "gridwright-progress:97dd7845a199b299/a0699cd89e15afe2/1",
        "gridwright-progress:97dd7845a199b299/cb8899fff427cd12/1",
      ]
    `)
  })

  it('is apart for one grid that a bundle has with two sets of clues', () => {
    play(visit([words, rewordedWords]), 1)
    expect(visit([words, rewordedWords]).statuses()).toEqual([undefined, 'started'])
  })

  it('is there at the next visit, and damage to one game costs no other', () => {
    for (const index of [0, 1]) play(visit([math, words]), index, 2)
    items.set(keyOf(math), '{"format')
    expect(visit([math, words]).progress(0)).toBe('damaged')
    expect(visit([math, words]).progress(1).events).toHaveLength(2)
  })

  it('is left untouched if a later version stored it', () => {
    play(visit([math]))
    items.set(keyOf(math), '{"formatVersion":3}')
    expect(visit([math]).progress()).toBe('newer')
    play(visit([math]))
    expect(items.get(keyOf(math))).toBe('{"formatVersion":3}')
  })

  it('lasts as long as the page where storage is forbidden', () => {
    const page = visit([math], {}, () => {
      throw new DOMException('', 'SecurityError')
    })
    play(page)
    expect(page.progress().events).toHaveLength(1)
  })

  it('makes room by forgetting the moves of a solved puzzle, but not that it was solved', () => {
    play(visit([math, words]), 0, 4)
    room = [...items.values()].join('').length + 80
    play(visit([math, words]), 1)
    retry(visit([math, words]))
    const page = visit([math, words])
    expect([page.statuses(), page.progress()]).toEqual([['solved', 'started'], 'none'])
  })
})

describe('what the first release stored', () => {
  beforeEach(() => (items = new Map(Object.entries(RELEASED.storage))))

  it('carries over, with a revealed grid told from a solve', () => {
    const page = visit(RELEASED.puzzles)
    expect(page.statuses()).toEqual(['started', 'started', 'started', 'revealed'])
    for (const [index, { events, cursor }] of RELEASED.saves.entries()) {
      const { session } = page.open(index)
      expect([eventsOf(session.game.value), session.cursor.value]).toEqual([events, cursor])
    }
  })

  it('carries over into a reworded crossword, and into no other in its grid', () => {
    expect(visit([rewordedWords, refilled]).statuses()).toEqual(['started', undefined])
  })

  it('carries over into a reworded riddle, once its first wording has been seen', () => {
    visit([riddle])
    expect(visit([rewordedRiddle]).statuses()).toEqual(['started'])
  })

  it('is cleared by Retry for good, and for that bundle alone', () => {
    retry(visit([words], { title: 'Monday' }))
    expect(visit([rewordedWords], { title: 'Monday' }).statuses()).toEqual([undefined])
    expect(lettersOf(visit([words], { title: 'Club', at: 'file:///b.html' }).open())).toBe('POT')
    expect(Object.fromEntries(items)).toMatchObject(RELEASED.storage)
  })
})

describe('a save', () => {
  const find = (save, entries) =>
    puzzleOfSave(entries.map(listed), readSaveText(JSON.stringify(save)), playOf)?.puzzle
  const today = (entry) => saveOf(visit([entry]).open().session.game.value, entry, { elapsed: 0 })

  it.each([
    ['the first release', RELEASED.saves[1], RELEASED.saves[2]],
    ['today', undefined, undefined],
  ])(
    'from %s loads into a rewording of its puzzle, and into no other',
    (_, ofRiddle = today(riddle), ofWords = today(words)) => {
      const page = [math, otherLogic, refilled, other, rewordedRiddle, rewordedWords]
      expect([find(ofRiddle, page), find(ofWords, page)]).toEqual([
        rewordedRiddle.puzzle,
        rewordedWords.puzzle,
      ])
      expect([find(ofRiddle, page.slice(0, 4)), find(ofWords, page.slice(0, 4))]).toEqual([
        undefined,
        undefined,
      ])
      expect(find(ofWords, [rewordedWords, words])).toEqual(words.puzzle)
    },
  )

  it('knows its crossword by the answers when every clue is new', () => {
    expect(find(today(words), [{ ...refilled, solution: words.solution }])).toEqual(refilled.puzzle)
  })

  it('costs a game only if that is further on, or has gone another way', () => {
    const [blank, short, long, astray] = ['', 'ST', 'STO', 'SX'].map((word) => {
      const events = [...word].map((letter, at) => ({
        type: 'move',
        at,
        move: { type: 'write', at: `cell:1,${at}`, letters: [letter] },
      }))
      return finish(openSession({ play: playOf(words) }, words, {}, { events, elapsed: 0 }))
    })
    expect([blank, short, long, astray].map((game) => game.wouldLoseTo(short))).toEqual([
      false,
      false,
      true,
      true,
    ])
    expect(short.wouldLoseTo(long)).toBe(false)
  })
})
