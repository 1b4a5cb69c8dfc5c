import { gzipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { audit, differs, withTodaysAnswers } from '@/core/play/audit'
import { advance, MAX_EVENTS, restoreGame, shownHint, startGame } from '@/core/play/game'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { coreCatalog } from '@/core/locales'
import { reasonOf } from '@/core/messages'
import { Random } from '@/core/generation/random'
import { rebuild } from '@/core/generation/rebuild'
import { checksumOf, codeOf } from '@/core/play/report-code'
import { reportOf, saveOf } from '@/core/play/saved-game'
import { createTranslator } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { looksLikeCase, readCase } from './cases'
import { documentsCatalog } from '../locales'
import { writePlayed } from './save'

const assets = new AssetStore(readResource)
const catalogs = [coreCatalog, documentsCatalog, ...kinds.map((kind) => kind.catalog)]
const translators = { en: createTranslator('en', catalogs), es: createTranslator('es', catalogs) }
const plain = (value) => JSON.parse(JSON.stringify(value))
const read = (value) => readCase(kinds, typeof value === 'string' ? value : JSON.stringify(value))
const audited = (value) => {
  const { kind, play, puzzle, stored } = read(value)
  return finish(audit(kind, play, { ...stored, puzzle }, assets))
}

function refusal(value) {
  try {
    read(value)
  } catch (error) {
    expect(error.name).toBe('InputError')
    return translators.en(reasonOf(error))
  }
  return 'accepted'
}

const made = (kind, seed) =>
  finish(generate(kind, { params: kind.schemas.params.parse({}), seed, index: 0 }, assets)).entry

/** A game of hints in both languages, their moves, undos, redos and changes of setting, in a seeded order. */
function played(kind, seed, length = 14) {
  const entry = made(kind, seed)
  const random = new Random(seed, 0, 0)
  let game = startGame(kind.play, { puzzle: entry.puzzle, solution: entry.solution })
  const act = (action) => (game = advance(game, { ...action, at: game.length * 700 }))
  for (let turn = 0; turn < length; turn++) {
    const locale = random.pick(['en', 'es'])
    const hint = finish(kind.play.hint(game.candidate, game.state, translators[locale]))
    if (!hint) break
    act({ type: 'hint', hint: shownHint(hint, game.hintTier + 1, locale) })
    const settings = { ...game.settings, autoCheck: !game.settings.autoCheck }
    const move = { type: 'move', move: hint.move }
    act(
      turn === 0
        ? move
        : random.pick([move, move, move, { type: 'undo' }, { type: 'redo' }, { type: 'settings', settings }]),
    )
  }
  const origin = { id: entry.id, level: entry.evidence.grade, recipe: entry.recipe }
  const screenState = { locale: 'es', elapsed: 65_000, linear: false }
  const report = plain(
    reportOf(game, origin, screenState, { appVersion: '1.2.3', comment: 'Señal “rara” </script>' }),
  )
  return { entry, game, report, save: plain(saveOf(game, origin, screenState)) }
}

describe.each(kinds.filter((kind) => kind.play).map((kind) => [kind.id, kind]))('a %s game', (_id, kind) => {
  const { entry, report, save } = played(kind, 'case')

  it.each(['a', 'b', 'c', 'd'])('means the same when it is saved and restored (seed %s)', (seed) => {
    const { game, save: written } = played(kind, seed)
    const { play, stored } = read(writePlayed(written))
    expect(plain(stored)).toEqual(written)
    expect(restoreGame(play, game.candidate, stored.events)).toEqual(game)
  })

  it('is saved without its solution, and reported with it only if it cannot be worked out', () => {
    expect(save).not.toHaveProperty('solution')
    expect(report.solution).toEqual(kind.logic ? undefined : entry.solution)
  })

  it('replays as it was recorded, from a report, its code or a save', () => {
    for (const source of [report, codeOf(report), save]) {
      const result = audited(source)
      expect(result.hints.map(({ verdict }) => verdict)).toEqual(
        report.events.filter(({ type }) => type === 'hint').map(() => 'same'),
      )
      expect(result.outcome).toEqual(report.outcome)
      expect(result.recipe.same).toBe(true)
      expect(differs(result)).toBe(false)
    }
  })

  it('shows a hint or an outcome that differs, and can be made to expect today’s', () => {
    const reworded = plain(report)
    reworded.events[0].hint.lines = ['Look elsewhere.']
    const elsewhere = plain(report)
    elsewhere.events[0].hint.places = ['nowhere']
    for (const changed of [reworded, elsewhere, { ...report, outcome: { ...report.outcome, hints: 99 } }]) {
      const result = audited(changed)
      expect(differs(result)).toBe(true)
      expect(plain(withTodaysAnswers(changed, result))).toEqual(report)
    }
  })

  it('goes on with the stored puzzle when the seed makes another', () => {
    const result = audited({ ...report, recipe: { ...report.recipe, seed: 'other', generatorVersion: 77 } })
    expect(translators.en(result.recipe.reason)).toContain('version 77 of the generator')
    expect(differs(result)).toBe(false)
  })

  it('is refused with the cause when it is damaged or mismatched', () => {
    const other = made(kind, 'another').puzzle
    const badMove = { type: 'move', move: { type: 'teleport' }, at: 1 }
    expect(refusal({ ...report, puzzle: other })).toMatch(/^puzzle: This is not the puzzle/)
    expect(refusal({ ...report, events: [...report.events.slice(0, 2), badMove] })).toBe(
      'events[2]: Move 3 does not fit this puzzle.',
    )
    expect(refusal({ ...report, recipe: { ...report.recipe, kind: 'sudoku' } })).toMatch(/^recipe: /)
    if (!kind.logic)
      expect(refusal({ ...report, solution: report.solution.slice(1) })).toMatch(/^solution: These answers/)
    expect(refusal({ ...report, formatVersion: 2 })).toContain('format version 2')
    expect(refusal({ ...save, events: undefined })).toBe('events: This field is missing.')
    expect(refusal({ ...save, puzzle: {}, puzzleHash: hashValue({}) })).toMatch(/^puzzle.kind: /)
    expect(refusal(writePlayed(report).slice(0, -40))).toContain('This is not valid JSON')
    expect(refusal({ ...save, events: Array(MAX_EVENTS + 1).fill({ type: 'undo', at: 0 }) })).toContain(
      '100,000 moves',
    )
  })

  it('is rebuilt from a bare recipe, or says why not', () => {
    const rebuilt = (fields) => {
      const { recipe } = read({
        kind: kind.id,
        settings: {},
        seed: 'case',
        version: kind.generator.version,
        ...fields,
      })
      return finish(rebuild(kind, recipe, assets))
    }
    expect(rebuilt({}).entry).toEqual(entry)
    expect(finish(rebuild(kind, read(entry.recipe).recipe, assets)).entry).toEqual(entry)
    expect(rebuilt({ version: 77 }).reason.key).toBe('recipe-other-version')
    expect(rebuilt({ sources: { theme: 'changed' } }).reason.key).toBe('recipe-other-source')
    expect(rebuilt({ sources: { ...entry.recipe.sources, avoided: 'hash' } }).reason.key).toBe(
      'recipe-needs-plan',
    )
    expect(refusal({ kind: kind.id, settings: { levl: 'hard' }, seed: 'x', version: 1 })).toContain('levl')
  })
})

describe('a report’s code', () => {
  const { report } = played(
    kinds.find((kind) => kind.play),
    'code',
    2,
  )
  const code = codeOf(report)

  it('survives being quoted and wrapped in an e-mail', () => {
    const mail = `Hello, it broke:\r\n> "${code.replace(/(?<=^.{40,})(.{60})/g, '$1\r\n> ')}".\r\nThanks`
    expect(looksLikeCase(mail)).toBe(true)
    expect(plain(read(mail).stored)).toEqual(report)
  })

  it('is refused wherever it is cut or changed', () => {
    for (let at = 4; at < code.length; at += 7) {
      expect(refusal(code.slice(0, at))).toContain('cut short')
      expect(refusal(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1))).toMatch(
        /damaged|cut short/,
      )
    }
    expect(refusal(code.replace('GW1', 'GW2'))).toContain('later Gridwright')
  })

  it('is stopped when it unpacks to more than the limit', () => {
    const body = Buffer.from(gzipSync(new Uint8Array(33 * 2 ** 20).fill(32), { level: 1 })).toString(
      'base64url',
    )
    expect(refusal(`GW1-${body}.${checksumOf(body)}`)).toContain('32 MiB')
  })
})

it('takes no puzzle, record or list for a case', () => {
  const entry = made(kinds[0], 'plain')
  for (const value of [entry, entry.puzzle, [entry], { ...entry.puzzle, seed: 1 }]) {
    expect(looksLikeCase(JSON.stringify(value))).toBe(false)
  }
})
