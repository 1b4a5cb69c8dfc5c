import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { audit, differs } from '@/core/play/audit'
import { advance, shownHint, startGame, verdictOf } from '@/core/play/game'
import { describeOutcome } from '@/core/play/log-words'
import { reportOf, saveOf } from '@/core/play/saved-game'
import { finish } from '@/core/work'
import { readPlayed } from '@/documents/played/save'
import { crossword } from '..'
import { play } from '.'

const RELEASED = JSON.parse(readFileSync('src/compatibility/released-player.json', 'utf8'))
const { puzzle, solution } = RELEASED.puzzles[2]
const ROWS = ['across:0,2', 'across:1,0', 'across:2,0', 'across:3,0', 'across:4,0']

const move = (made) => ({ type: 'move', move: made })
const reveal = (at) => move({ type: 'reveal', at })
const type = (at, row) => move({ type: 'write', at, letters: solution[row].filter((cell) => cell !== '#') })
const typed = ROWS.map(type)
const played = (actions) =>
  actions.reduce(
    (game, action, at) => advance(game, { ...action, at }),
    startGame(play, { puzzle, solution }),
  )

describe('a finished crossword', () => {
  it.each([
    ['revealed', 'the grid was revealed', [reveal('grid')]],
    ['revealed', 'the grid was revealed late', [...typed.slice(1), reveal('grid')]],
    ['revealed', 'each word was revealed', ROWS.map(reveal)],
    ['revealed', 'every word but one was revealed', [typed[0], ...ROWS.map(reveal)]],
    ['revealed', 'a reveal was undone and copied', [reveal('grid'), { type: 'undo' }, ...typed]],
    ['solved', 'one word was revealed', [...typed.slice(1), reveal(ROWS[0])]],
    ['solved', 'it was typed and checked', [...typed, move({ type: 'check', at: 'grid' })]],
  ])('is %s when %s', (verdict, _, actions) => {
    const { status, results } = played(actions)
    expect(verdictOf(status, results)).toBe(verdict)
  })

  it('is revealed when hints gave every letter', () => {
    let game = played([])
    while (game.status !== 'solved') {
      const hint = finish(play.hint(game.candidate, game.state, () => ''))
      game = advance(game, { type: 'hint', hint: shownHint(hint, 2, 'en'), at: 0 })
      game = advance(game, { ...move(hint.move), at: 0 })
    }
    expect(game.results.revealed).toBe(true)
  })

  it('says in its save and its report that it was revealed', () => {
    const parts = [played([reveal('grid')]), { id: 'a' }, { locale: 'en', elapsed: 0, linear: false }]
    const files = [saveOf(...parts), reportOf(...parts, { appVersion: '1', comment: '' })]
    const [save, report] = files.map(
      (file) => readPlayed([crossword], JSON.parse(JSON.stringify(file))).stored,
    )
    expect([save.revealed, report.outcome.revealed]).toEqual([true, true])
    expect(describeOutcome(play, report.outcome, (key) => key)).toMatch(/^log-status-revealed/)
  })

  it('replays without a difference from a report of the first release, which took it for solved', () => {
    const { stored } = readPlayed([crossword], { ...RELEASED.report, recipe: undefined })
    const audited = finish(audit(crossword, play, stored))
    expect([stored.outcome.revealed, audited.outcome.revealed, differs(audited)]).toEqual([
      undefined,
      true,
      false,
    ])
  })
})
