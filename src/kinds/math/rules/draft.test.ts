import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createTranslator } from '@/core/messages/translator'
import { mathCatalog } from '../locales'
import { compile, essence } from './compile'
import { draftSchema, puzzleOf, toDraft, withTiles, type DraftCell, type MathDraft } from './draft'
import * as edit from './edits'
import { EVALUATIONS, OPERATORS } from './model'
import { puzzleSchema } from './schema'
import { parseBoard } from './notation/parse'
import { textOf } from './notation/print'
import { tokenizeLine } from './notation/tokens'
import { blankDraft, draftFromText } from './samples'
import { validate } from './validate'

const t = createTranslator('en', [mathCatalog])
const rowsOf = (text: string) => puzzleOf(draftFromText(text)).grid.map((line) => line.join(' '))
const complaints = (draft: MathDraft) => compile(draft).problems.map(({ message }) => t(message))

describe('a puzzle from a file', () => {
  const valid = { kind: 'math', range: { min: 1, max: 20 }, grid: [['3', '+', '?', '=', '7']] }
  const line = (text: string) => ({ grid: [text.split(' ')] })

  it('needs no evaluation, and may have keys that we do not know', () => {
    const puzzle = puzzleSchema.parse({ ...valid, title: 'Mine' })
    expect(puzzle).toEqual({ ...valid, evaluation: 'precedence' })
    expect(validate(puzzle)).toEqual([])
  })

  it.each([
    [{ grid: [] }, ['grid'], 'no cells'],
    [{ grid: [['1', '#'], ['#']] }, ['grid', 1], 'Row 2 has 1 cell,'],
    [{ grid: [Array(52).fill('#')] }, ['grid'], 'the limit is 51×51'],
    [line('3 + 1.5 = 7'), ['grid', 0, 2], '“1.5” is not a cell'],
    [line('3 + 9007199254740993 = ?'), ['grid', 0, 2], 'the limit is 1,000,000'],
    [line('7 = 3 + ?'), ['grid', 0, 1], 'B1 should be +, −, × or ÷'],
    [line('3 + 4 + ?'), ['grid', 0, 3], 'D1 should be an equals sign'],
    [line('3 + + = ?'), ['grid', 0, 2], 'C1 should be a number or a hole'],
    [line('3 + 4 = ? = 7'), ['grid', 0, 5], 'it should end before F1'],
    [line('3 + 4 + ? ='), ['grid', 0, 5], 'a result should follow F1'],
    [{ range: { min: 5, max: 1 } }, ['range'], 'starts at 5'],
    [{ range: { min: 1, max: 1e9 } }, ['range', 'max'], 'the limit is 1,000,000'],
  ])('is refused with the place and the cause: %j', (change, path, cause) => {
    const [problem] = validate(puzzleSchema.parse({ ...valid, ...change }))
    expect(problem).toMatchObject({ severity: 'error', place: { path } })
    expect(t(problem.message)).toContain(cause)
  })

  it('is only warned of a bank that cannot fit, so that it counts as having no solution', () => {
    const problems = validate(puzzleSchema.parse({ ...valid, bank: [4, 40] }))
    expect(problems.map(({ severity }) => severity)).toEqual(['warning', 'warning'])
  })

  it('keeps its own tiles through a draft, even with a solution that uses others', () => {
    const candidate = {
      puzzle: puzzleSchema.parse({ ...valid, bank: [5] }),
      solution: [['3', '+', '4', '=', '7']],
    }
    expect(compile(toDraft(candidate)).candidate).toEqual(candidate)
    expect(complaints(toDraft(candidate))).toEqual([
      'The tiles of the bank are not the values under the holes.',
    ])
  })
})

describe('editing the board', () => {
  const full = draftFromText('bank: on\n3 + 4 = 7')

  it('keeps the value under a dug hole, and the bank follows', () => {
    const dug = edit.dig(edit.dig(full, [0, 4]), [0, 2])
    expect(puzzleOf(dug)).toMatchObject({ grid: [['3', '+', '?', '=', '?']], bank: [4, 7] })
    expect(edit.toggleHole(edit.restore(dug, [0, 4]), [0, 2])).toEqual(full)
    expect(puzzleOf(edit.setBank(dug, false)).bank).toBeUndefined()
  })

  it('keeps a typed bank in step with the holes', () => {
    const typed = draftFromText('bank: 4\n3 + ? = 7')
    expect(edit.restore(typed, [0, 2])).toBe(typed)
    expect(puzzleOf(edit.dig(typed, [0, 0])).bank).toEqual([3, 4])
    expect(edit.restore(typed, [0, 2], 4)).toEqual(full)
    expect(edit.adoptSolution(typed, puzzleOf(full).grid)).toEqual(edit.dig(full, [0, 2]))
    expect(puzzleOf(edit.setUnknown(edit.dig(full, [0, 2]), [0, 2]))).toEqual(puzzleOf(typed))
    expect(puzzleOf(edit.setTiles(typed, [9])).bank).toEqual([9])
  })

  it('marks a false equation where it is, and can still be counted', () => {
    const { candidate, problems } = compile(edit.setOperator(full, [0, 1], '*'))
    expect(candidate).toBeDefined()
    expect(problems).toMatchObject([
      { place: { type: 'cells', cells: [0, 1, 2, 3, 4].map((column) => [0, column]) } },
    ])
    expect(t(problems[0].message)).toBe('A1 across, 3 × 4 = 7, is false: the left side comes to 12.')
  })

  it('marks a malformed equation, and has nothing to count', () => {
    const { candidate, problems } = compile(edit.setEquals(full, [0, 1]))
    expect(candidate).toBeUndefined()
    expect(problems).toMatchObject([{ severity: 'error', place: { type: 'cells' } }])
    expect(complaints(edit.setBlock(full, [0, 2]))[0]).toContain('4 cells are in no equation')
  })

  it('follows a new range or rule of evaluation', () => {
    const draft = draftFromText('2 + 3 x 4 = [14]')
    expect(complaints(edit.setEvaluation(draft, 'left-to-right'))[0]).toContain('comes to 20')
    expect(complaints(edit.setRange(draft, { min: 1, max: 9 }))[0]).toContain('The value under G1 is 14')
  })

  it('grows with blocks and shrinks back', () => {
    expect(puzzleOf(edit.resize(full, 2, 6)).grid).toEqual([[...'3+4=7#'], [...'######']])
    expect(edit.resize(edit.resize(full, 9, 9), 1, 5)).toEqual(full)
  })

  it('needs no new analysis for a lock', () => {
    const locked = edit.setLocked(full, [0, 0], true)
    expect(essence(compile(locked).candidate!)).toEqual(essence(compile(full).candidate!))
    expect(edit.setLocked(locked, [0, 0], false)).toEqual(full)
  })
})

describe('the text form', () => {
  it.each([
    ['9-4=5', '9 - 4 = 5'],
    ['3x?=12', '3 * ? = 12'],
    ['12 : _ × 2 − 1 = 7', '12 / ? * 2 - 1 = 7'],
    ['8÷2+−1=[ ]', '8 / 2 + -1 = ?'],
    ['\uFEFF| 3 | + | 4 | = | 7 |\r\n', '3 + 4 = 7'],
    ['3,+,4,=,7', '3 + 4 = 7'],
  ])('reads %j', (text, row) => {
    expect(parseBoard(text).problems).toEqual([])
    expect(rowsOf(text)).toEqual([row])
  })

  it('infers the blocks of a board that leaves them out', () => {
    const lattice = ['1 + 2 = 3', '+ # + # +', '? + 5 = 19', '= # = # =', '15 + 7 = ?']
    expect(rowsOf('1+2=3\n+ + +\n?+5=19\n= = =\n15+7=?')).toEqual(lattice)
    expect(rowsOf(' 1 + 2 =  3\n +   +    +\n ? + 5 = 19\n =   =    =\n15 + 7 =  ?')).toEqual(lattice)
    const hook = ['1 + 2 = 3', '# # + # #', '# # ? # #', '# # = # #', '# # 7 # #']
    expect(rowsOf('1\t+\t2\t=\t3\n\t\t+\n\t\t?\n\t\t=\n\t\t7')).toEqual(hook)
    expect(rowsOf('1 + 2 = 3\n    +\n    ?\n    =\n    7')).toEqual(hook)
  })

  it('reads the settings in either language', () => {
    const expected = { range: { min: -5, max: 9 }, evaluation: 'left-to-right', bank: [2, 3] }
    expect(parseBoard('Range: -5 to 9\nevaluation = left to right\nbank: 2, 3')).toMatchObject(expected)
    expect(parseBoard('rango: -5 a 9\nevaluación: de izquierda a derecha\nbanco: 2 3')).toMatchObject(
      expected,
    )
  })

  it('keeps half-typed text, and says where it cannot be read', () => {
    const text = 'range: 1..\n\n3 + [4 = 7'
    const draft = edit.setText(blankDraft(), text)
    expect(textOf(draftSchema.parse(JSON.parse(JSON.stringify(draft))))).toBe(text)
    expect(
      compile(draft)
        .problems.slice(0, 2)
        .map(({ place }) => place),
    ).toEqual([
      { type: 'text', line: 1, column: 8, endColumn: 11 },
      { type: 'text', line: 3, column: 5, endColumn: 7 },
    ])
    expect(textOf(edit.setValue(draft, [0, 2], 4))).toContain('3 + 4 = 7')
  })

  it('gives tokens to highlight', () => {
    expect(
      tokenizeLine('[3]! x 4 = . ab')
        .map(({ type }) => type)
        .join(),
    ).toBe('hole,operator,given,equals,block,invalid')
  })

  const value = fc.integer({ min: -99, max: 999 })
  const locked = fc.constant(true)
  const cell: fc.Arbitrary<DraftCell> = fc.oneof(
    fc.record({ type: fc.constant('given'), value, locked }, { requiredKeys: ['type', 'value'] }),
    fc.record({ type: fc.constant('hole'), value, locked }, { requiredKeys: ['type'] }),
    fc.record({ type: fc.constant('operator'), operator: fc.constantFrom(...OPERATORS) }),
    fc.constantFrom({ type: 'equals' }, { type: 'block' }),
  )
  const drafts = fc.integer({ min: 1, max: 6 }).chain((width) =>
    fc.record({
      cells: fc.array(fc.array(cell, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 6 }),
      range: fc.record({ min: value, max: value }),
      evaluation: fc.constantFrom(...EVALUATIONS),
      bank: fc.boolean(),
    }),
  )

  it('writes any board so that it reads back the same', () => {
    fc.assert(
      fc.property(drafts, fc.option(fc.array(value)), (plain, tiles) => {
        const draft = plain.bank && tiles ? withTiles(plain, tiles) : plain
        for (const locale of ['en', 'es']) expect(draftFromText(textOf(draft, locale))).toEqual(draft)
        expect(textOf(draft, 'es')).toMatch(/^rango: .*\nevaluación: .*\nbanco: /)
      }),
      { seed: 5, numRuns: 1000 },
    )
  })

  it('makes a draft that can be saved and compiled from any text', () => {
    const unit = fc.constantFrom(
      ...'0123456789 \t\n\n+-x:=?[]!.#é😀',
      'bank',
      'range:',
      'constructor',
      '9'.repeat(12),
    )
    fc.assert(
      fc.property(fc.string({ unit, size: 'medium' }), (text) => {
        const draft = edit.setText(blankDraft(), text)
        expect(draftSchema.parse(draft)).toEqual(draft)
        const { candidate, problems } = compile(draft)
        expect(candidate !== undefined || problems.length > 0).toBe(true)
        for (const problem of problems) t(problem.message)
      }),
      { seed: 5, numRuns: 300 },
    )
  })
})
