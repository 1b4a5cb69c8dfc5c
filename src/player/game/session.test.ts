import { describe, expect, it } from 'vitest'
import { eventsOf, MAX_EVENTS, startGame } from '@/core/play/game'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { saveOf } from '@/core/play/saved-game'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { readPlayed } from '@/documents/played/save'
import { kinds } from '@/kinds'
import { playerCatalog } from '../locales'
import { announcementOf } from './announce'
import { intentOf } from './keys'
import { stepAfter } from './lesson-steps'
import { readSaveText } from './read-progress'
import { openSession, Session } from './session'
import { inSlices } from './slices'
import { Stopwatch } from './stopwatch'

const catalogs = [coreCatalog, playerCatalog, ...kinds.map(({ catalog }) => catalog)]
const [en, es] = ['en', 'es'].map((locale) => createTranslator(locale, catalogs))

describe.each(kinds.filter(({ play }) => play))('a session of the $id kind', ({ play }) => {
  const { candidate, steps } = play.lesson('en')
  const open = (progress) => finish(openSession({ play }, candidate, { id: 'lesson' }, progress))
  const savedText = (session) =>
    JSON.stringify(saveOf(session.game.value, session.origin.value, session.screenState('en')))

  async function followHint(session) {
    const { state } = session.game.value
    while (session.game.value.state === state) {
      await session.askHint('en', en)
      session.applyHint()
    }
  }

  it('gives a hint one tier at a time, counts it once, and applies it only at its end', async () => {
    const session = open()
    await session.askHint('en', en)
    const { tiers } = session.wholeHint.value
    for (let tier = 1; tier < tiers.length; tier++) {
      session.applyHint()
      expect(session.hint.value).toMatchObject({ tier, lines: tiers[tier - 1].lines })
      await session.askHint('en', en)
    }
    await session.askHint('en', en)
    expect(session.game.value).toMatchObject({ length: tiers.length, results: { hints: 1 } })
    session.applyHint()
    expect(session.hint.value).toBeUndefined()
    expect(session.game.value.past).toBeDefined()
  })

  it('brings a closed hint back without giving more away', async () => {
    const session = open()
    await session.askHint('en', en)
    session.hintClosed.value = true
    expect(session.hint.value).toBeUndefined()
    expect(readPlayed(kinds, JSON.parse(savedText(session))).stored.hintClosed).toBe(true)
    await session.askHint('en', en)
    expect([session.hint.value.tier, session.game.value.length]).toEqual([1, 1])
  })

  it('words the hint on show in a new language, at the same tier and with no new count', async () => {
    const session = open()
    await session.askHint('en', en)
    const before = session.hint.value
    await session.rewordHint('es', es)
    expect(session.hint.value).toMatchObject({ locale: 'es', tier: 1, places: before.places })
    expect(session.hint.value.lines).not.toEqual(before.lines)
    expect(session.game.value.results.hints).toBe(1)
  })

  it('drops a hint that arrives after the player has moved on', async () => {
    const session = open()
    const { move } = finish(play.hint(candidate, session.game.value.state, en))
    const asked = session.askHint('en', en)
    session.act({ type: 'move', move })
    await asked
    expect([session.hint.value, session.thinking.value]).toEqual([undefined, false])
  })

  it('goes on from a save with the same board, log, hint and things to redo', async () => {
    const session = open()
    await followHint(session)
    await followHint(session)
    session.act({ type: 'undo' })
    session.configure({ autoCheck: true })
    await session.askHint('en', en)
    const restored = open(readSaveText(savedText(session)).progress)
    expect(restored.game.value).toEqual(session.game.value)
    expect(restored.hint.value).toEqual(session.hint.value)
  })

  it('refuses a damaged, newer or foreign save with its cause', async () => {
    const session = open()
    await followHint(session)
    const text = savedText(session)
    const refusal = (change) => {
      try {
        return open(readSaveText(change(JSON.parse(text))).progress)
      } catch (error) {
        return en(reasonOf(error))
      }
    }
    const changed = (fields) => refusal((save) => JSON.stringify({ ...save, ...fields }))
    expect(refusal(() => text.slice(0, -9))).toMatch(/cut short/)
    expect(changed({ formatVersion: 2 })).toMatch(/later version/)
    expect(changed({ puzzle: { ...candidate.puzzle, extra: 1 } })).toMatch(/damaged at “puzzle”/)
    expect(
      changed({
        events: [
          { type: 'undo', at: 0 },
          { type: 'hint', at: 0 },
        ],
      }),
    ).toMatch(/events\[1\]/)
    expect(changed({ events: [{ type: 'move', at: 0, move: 7 }] })).toMatch(/Move 1 does not fit/)
  })

  it('retries with the same puzzle and settings, and nothing else', async () => {
    const session = open()
    session.configure({ autoCheck: true })
    await followHint(session)
    session.retry()
    expect(eventsOf(session.game.value).map(({ type }) => type)).toEqual(['settings'])
    expect(session.game.value).toMatchObject({
      candidate,
      settings: { autoCheck: true },
      results: { hints: 0 },
    })
    expect(session.started.value).toBe(false)
  })

  it('takes no event past the limit, so that its save can always be read', async () => {
    const session = new Session(
      { play },
      { ...startGame(play, candidate), length: MAX_EVENTS - 1 },
      { id: 'a' },
    )
    await session.askHint('en', en)
    await session.askHint('en', en)
    expect([session.game.value.length, session.atLimit.value]).toEqual([MAX_EVENTS, true])
  })

  it('never leaves its lesson waiting for something once the board is solved, and says that it is', async () => {
    const session = open()
    expect(stepAfter(steps, 0, session.game.value)).toBe(0)
    while (session.game.value.status !== 'solved') await followHint(session)
    expect(steps.slice(stepAfter(steps, 0, session.game.value)).filter(({ isDone }) => isDone)).toEqual([])
    expect(announcementOf(session.game.value, en)).toMatch(play.isRevealed ? / Revealed\.$/ : / Solved\.$/)
  })
})

it('counts time only while the stopwatch runs', () => {
  let now = 0
  const stopwatch = new Stopwatch(500, () => now)
  for (const running of [true, true, false, true]) {
    stopwatch.run(running)
    now += 1000
  }
  expect(stopwatch.elapsed).toBe(3500)
})

it('lets the page run during endless work, and stops when told', async () => {
  function* endless() {
    for (;;) yield 1
  }
  const controller = new AbortController()
  const running = inSlices(endless(), controller.signal)
  controller.abort('enough')
  await expect(running).rejects.toBe('enough')
})

it('knows the undo and redo keys of each system, and leaves AltGr alone', () => {
  expect(intentOf({ key: 'z', ctrlKey: true })).toBe('undo')
  expect(intentOf({ key: 'Z', metaKey: true, shiftKey: true })).toBe('redo')
  expect(intentOf({ key: 'y', ctrlKey: true })).toBe('redo')
  expect(intentOf({ key: 'z', ctrlKey: true, altKey: true })).toBeUndefined()
  expect(intentOf({ key: 'z' })).toBeUndefined()
})
