import { describe, expect, it } from 'vitest'
import { DIFFICULTIES } from '@/core/kind/difficulty'
import { advance, startGame } from '@/core/play/game'
import { generate } from '@/core/generation'
import { coreCatalog } from '@/core/locales'
import { createTranslator, LOCALES } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'
import { kinds } from '.'

const assets = new AssetStore(readResource)
const viaJson = (value) => JSON.parse(JSON.stringify(value))

describe.each(kinds.filter(({ play }) => play))('playing the $id kind', (kind) => {
  const { play } = kind
  const translators = LOCALES.map((locale) => createTranslator(locale, [coreCatalog, kind.catalog]))
  const made = new Map()

  function make(difficulty) {
    const params = kind.schemas.params.parse({ difficulty })
    if (!made.has(difficulty)) {
      const { puzzle, solution } = finish(generate(kind, { params, seed: 'play', index: 0 }, assets)).entry
      made.set(difficulty, { puzzle, solution })
    }
    return made.get(difficulty)
  }

  /** The game before each hint is followed, and at the end. */
  function followHints(candidate, t = translators[0]) {
    const games = [startGame(play, candidate)]
    for (let game = games[0]; game.status !== 'solved'; games.push(game)) {
      const { type, tiers, move } = finish(play.hint(candidate, game.state, t))
      expect(type).toBe('step')
      for (const { lines } of tiers) expect(lines.join('')).toMatch(/\p{L}/u)
      expect(play.readMove(candidate.puzzle, viaJson(move))).toEqual(move)
      expect(play.describe(candidate.puzzle, move, t).text).not.toBe('')
      const next = advance(game, { type: 'move', move, at: 0 })
      expect(next).not.toBe(game)
      expect(next.mistake).toBeUndefined()
      game = next
    }
    return games
  }

  it.each(kind.logic ? DIFFICULTIES : [undefined])('is finished by hints alone at level %s', (level) => {
    const candidate = make(level)
    const t = translators[DIFFICULTIES.indexOf(level) % 2 === 0 ? 0 : 1]
    const { state } = followHints(candidate, t).at(-1)
    expect(finish(play.hint(candidate, state, t))).toBeUndefined()
  })

  const easiest = kind.logic ? DIFFICULTIES[0] : undefined

  it('is back at the start when everything is undone, and at the end when it is redone', () => {
    const games = followHints(make(easiest))
    let game = games.at(-1)
    while (game.past) game = advance(game, { type: 'undo', at: 0 })
    expect([game.state, game.status]).toEqual([play.start(make(easiest).puzzle), 'open'])
    while (game.future) game = advance(game, { type: 'redo', at: 0 })
    expect([game.state, game.status]).toEqual([games.at(-1).state, 'solved'])
  })

  it('gives the same hint for the same state', () => {
    const { state } = followHints(make(easiest))[2]
    const [t] = translators
    const again = finish(play.hint(viaJson(make(easiest)), structuredClone(state), t))
    expect(finish(play.hint(make(easiest), state, t))).toEqual(again)
  })

  it('refuses junk as a move', () => {
    const candidate = make(easiest)
    const { move } = finish(play.hint(candidate, play.start(candidate.puzzle), translators[0]))
    const junk = [null, undefined, 7, 'x', [], {}, { type: 'constructor' }]
    for (const key of Object.keys(move)) {
      for (const value of [null, {}, [null], 0.5, 1e99]) junk.push({ ...move, [key]: value })
    }
    for (const value of junk)
      expect(play.readMove(candidate.puzzle, value), JSON.stringify(value)).toBeUndefined()
  })

  it.runIf(play.solve)('works out the solution from the bare puzzle', () => {
    expect(finish(play.solve(make(easiest).puzzle))).toEqual(make(easiest).solution)
  })

  describe.each(LOCALES)('in %s', (locale) => {
    const t = translators[LOCALES.indexOf(locale)]

    it('has words for its rules and its glossary', () => {
      const terms = play.glossary.flatMap((name) => [
        `${kind.id}-term-${name}`,
        `${kind.id}-term-${name}-meaning`,
      ])
      for (const key of [...play.rules(make(easiest).puzzle), ...terms]) expect(t(key)).toMatch(/\p{L}/u)
    })

    it('has a lesson whose every task is open at first and done once its puzzle is solved', () => {
      const { candidate, steps } = play.lesson(locale)
      const games = followHints(candidate, t)
      const tasks = steps.filter(({ isDone }) => isDone)
      expect(tasks.length).toBeGreaterThan(1)
      for (const { text } of steps) expect(t(text)).toMatch(/\p{L}/u)
      for (const task of tasks) {
        expect([task.isDone(games[0].state), task.isDone(games.at(-1).state)]).toEqual([false, true])
      }
    })
  })
})
