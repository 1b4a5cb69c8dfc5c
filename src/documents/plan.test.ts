import { readFileSync } from 'node:fs'
import Ajv2020 from 'ajv/dist/2020'
import { describe, expect, it } from 'vitest'
import { coreCatalog } from '@/core/locales'
import { createTranslator } from '@/core/messages/translator'
import { kinds } from '@/kinds'
import { documentsCatalog } from './locales'
import { planJsonSchema, readPlan, writePlan } from './plan'
import { describeQuota, puzzlesIn, quotasOf } from '@/batch/quotas'

const t = createTranslator('en', [coreCatalog, documentsCatalog, ...kinds.map(({ catalog }) => catalog)])
const planOf = (...quotas) => readPlan(kinds, JSON.stringify({ quotas }))
const example = (name) => readFileSync(`resources/plans/${name}.json`, 'utf8')
const riddles = { kind: 'zebra', count: 2 }

function faultIn(document) {
  try {
    quotasOf(kinds, readPlan(kinds, JSON.stringify(document)))
  } catch (error) {
    return t(error.reason)
  }
}

describe('a plan', () => {
  const schema = planJsonSchema(kinds)

  it('has its schema published', async () => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      '../../resources/schemas/plan.schema.json',
    )
  })

  it('matches that schema by another validator, unless a setting is misspelt', () => {
    const matches = new Ajv2020({ strict: false }).compile(schema)
    for (const text of [example('book'), example('dailies'), writePlan(readPlan(kinds, example('book')))]) {
      expect(matches(JSON.parse(text))).toBe(true)
    }
    expect(matches({ quotas: [{ kind: 'math', layout: 'sparse', count: 1 }] })).toBe(true)
    expect(matches({ quotas: [{ kind: 'math', layuot: 'sparse', count: 1 }] })).toBe(false)
  })

  it('comes with examples for a book of 100 and for a leap year', () => {
    const [book, dailies] = ['book', 'dailies'].map((name) => readPlan(kinds, example(name)))
    expect(puzzlesIn(book)).toBe(100)
    expect(puzzlesIn(dailies)).toBeGreaterThanOrEqual(366)
    for (const { kind, params } of [book, dailies].flatMap((plan) => quotasOf(kinds, plan))) {
      expect(kind.generator.objection(params)).toBeUndefined()
    }
  })

  it('is the same after it is saved', () => {
    const plan = planOf(
      { ...riddles, size: ['4x3', '5'], level: 'hard', locale: ['en', 'es'], mix: { same: 1 } },
      { kind: 'crossword', theme: [{ answer: 'ORBIT' }], count: 1 },
    )
    expect(readPlan(kinds, writePlan(plan))).toEqual(plan)
  })

  it('stands for a quota for each combination of its lists', () => {
    const plan = planOf({
      ...riddles,
      size: ['4×3', 5],
      difficulty: ['easy', 'hard'],
      theme: 'reef',
      locale: 'es',
    })
    const quotas = quotasOf(kinds, plan)
    expect(
      quotas.map(({ params, count }) => [params.positions, params.categories, params.difficulty, count]),
    ).toEqual([
      [4, 3, 'easy', 2],
      [4, 3, 'hard', 2],
      [5, 5, 'easy', 2],
      [5, 5, 'hard', 2],
    ])
    expect(t(describeQuota(quotas[0].kind, quotas[0].params))).toMatch(/Easy, 4×3, Coral reef, Spanish$/)
  })

  it('gives each quota seeds of its own, which other quotas leave alone', () => {
    const seeds = (...lines) => quotasOf(kinds, planOf(...lines)).map(({ tag }) => tag)
    const three = seeds({ kind: 'math', count: 1 }, riddles, riddles)
    expect(new Set(three).size).toBe(3)
    expect(seeds({ ...riddles, count: 9 })).toEqual([three[1]])
  })

  it('names a word list by its file', () => {
    const plan = planOf({ kind: 'crossword', words: { lists: ['file:mine.txt'] }, count: 1 })
    expect(quotasOf(kinds, plan, [{ name: 'mine.txt', hash: 'abc' }])[0].params.words.lists).toEqual(['abc'])
  })

  it.each([
    [{ ...riddles, kind: 'sudoku' }, 'quotas[1].kind: Found "sudoku"'],
    [{ ...riddles, count: 0 }, 'quotas[1].count: 0 is too small'],
    [{ ...riddles, size: '12x4' }, 'quotas[1].size: "12x4" is not a size of this kind'],
    [{ kind: 'math', size: '5x7', count: 1 }, 'Give 5, 7, 9 or 11.'],
    [{ ...riddles, size: 4, positions: 5 }, 'quotas[1].positions: “size” already sets this.'],
    [{ ...riddles, level: ['easy', 'brutal'] }, 'quotas[1].level[1]: Found "brutal"'],
    [{ ...riddles, theme: 'moon' }, 'quotas[1].theme: Found "moon"'],
    [{ kind: 'math', locale: 'es', count: 1 }, 'quotas[1].locale: This is not a setting'],
    [
      { kind: 'crossword', words: { minscore: 5 }, count: 1 },
      'quotas[1].words.minscore: This is not a setting',
    ],
    [{ kind: 'crossword', words: { lists: ['file:x'] }, count: 1 }, 'quotas[1].words.lists[0]: The file “x”'],
    [{ ...riddles, count: 1_000_000 }, 'the limit is 1,000,000'],
  ])('names the place of what is wrong with %j', (line, fault) => {
    expect(faultIn({ quotas: [riddles, line] })).toContain(fault)
  })

  it('cannot say where output goes, and is refused if it is newer or something else', () => {
    expect(faultIn({ output: 'x.json', quotas: [riddles] })).toContain('not known here: output')
    expect(faultIn({ formatVersion: 2, quotas: [] })).toContain('format version 2')
    expect(faultIn({ format: 'gridwright-bundle' })).toContain('not a plan')
  })
})
