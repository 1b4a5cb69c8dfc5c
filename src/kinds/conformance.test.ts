import { describe, expect, it } from 'vitest'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { isError } from '@/core/messages/problem'
import { runGates } from '@/core/gates/run'
import { LOCALES, createTranslator } from '@/core/messages/translator'
import { coreCatalog } from '@/core/locales'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import rules from '@/kinds/registry?rules'
import { readResource } from '@/node/resources'
import { kinds } from '.'
import { outlines } from './outlines'

const assets = new AssetStore(readResource)
const viaJson = (value) => JSON.parse(JSON.stringify(value))

it('registers each kind under its own id', () => {
  expect(Object.keys(rules)).toEqual(kinds.map(({ id }) => id))
})

it('outlines each kind for the menus and file dialogs', () => {
  expect(outlines).toEqual(
    kinds.map(({ id, catalog, files, formatVersionOf }) => ({ id, catalog, files, formatVersionOf })),
  )
})

describe.each(kinds)('the $id kind', (kind) => {
  const params = kind.schemas.params.parse({})
  const make = (seed, index = 0) => {
    const result = finish(generate(kind, { params, seed, index }, assets))
    if (result.type !== 'generated') throw new Error(JSON.stringify(result))
    return result.entry
  }

  it('has default settings that survive being stored', () => {
    expect(kind.schemas.params.parse(viaJson(params))).toEqual(params)
  })

  it('makes the same puzzle from the same seed, and another from another', () => {
    expect(make('a')).toEqual(make('a'))
    expect(make('a').puzzle).not.toEqual(make('b').puzzle)
    expect(make('a').puzzle).not.toEqual(make('a', 1).puzzle)
  })

  it('makes the same puzzles when two jobs take turns', () => {
    const jobs = ['a', 'b'].map((seed) => generate(kind, { params, seed, index: 0 }, assets))
    const results = jobs.map((job) => job.next())
    while (results.some(({ done }) => !done)) {
      jobs.forEach((job, index) => (results[index] = results[index].done ? results[index] : job.next()))
    }
    expect(results.map(({ value }) => value.entry)).toEqual([make('a'), make('b')])
  })

  it('has the signals that the shell charts, if it is solved by deduction', () => {
    const charted = { depth: expect.any(Number), stalls: expect.any(Number) }
    expect(make('a').evidence.signals).toMatchObject(kind.logic ? charted : {})
  })

  it('binds the evidence to the puzzle as it is stored', () => {
    const { puzzle, evidence } = make('a')
    expect(evidence.puzzleHash).toBe(hashValue(viaJson(puzzle)))
  })

  it('publishes the same puzzle after a trip through a saved draft', () => {
    const entry = make('a')
    const { candidate } = kind.compile(kind.schemas.draft.parse(viaJson(kind.toDraft(entry))))
    const gateRun = finish(runGates(kind, candidate, assets))
    expect(gateRun.proven).toEqual({
      puzzle: entry.puzzle,
      solution: entry.solution,
      evidence: entry.evidence,
    })
  })

  describe.each(LOCALES)('in %s', (locale) => {
    const t = createTranslator(locale, [coreCatalog, kind.catalog])

    it('has drafts to start from that survive being stored', () => {
      for (const draft of [kind.blankDraft(locale), ...kind.samples(locale).map((sample) => sample.draft)]) {
        expect(kind.schemas.draft.parse(viaJson(draft))).toEqual(draft)
      }
    })

    it('has titled samples, of which the first is ready to export', () => {
      const samples = kind.samples(locale)
      for (const { title, summary } of samples) expect([t(title), t(summary)]).not.toContain('')
      const { candidate, problems } = kind.compile(samples[0].draft)
      expect(problems.filter(isError)).toEqual([])
      expect(finish(runGates(kind, candidate, assets)).type).toBe('published')
    })

    it('has words for all of its evidence', () => {
      const { puzzle, evidence } = make('a')
      const explanation = kind.logic && finish(kind.logic.explain(puzzle))
      const words = [
        t(`${kind.id}-name`),
        t(`${kind.id}-summary`),
        t(kind.generator.describe(params)),
        ...Object.keys(evidence.signals).map((name) => t(`${kind.id}-signal-${name}`)),
        ...evidence.gates.flatMap(({ gate }) => [t(`stage-${gate}`), t(`stage-${gate}-advice`)]),
        ...(explanation?.steps.map(({ technique }) => t(`${kind.id}-technique-${technique}`)) ?? []),
        ...(kind.logic?.narrate(puzzle, explanation, t) ?? []),
      ]
      for (const text of words) expect(text).toMatch(/[\p{L}\d]/u)
    })
  })
})
