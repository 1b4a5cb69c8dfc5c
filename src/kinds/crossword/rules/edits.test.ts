import { describe, expect, it } from 'vitest'
import { createTranslator } from '@/core/messages/translator'
import { catalog } from '../locales'
import { compile, essence, toDraft } from './compile'
import { draftOf } from './draft'
import * as edit from './edits'
import { gridFrom } from './grid-text'
import { entriesOf, entryAt } from './entries/numbering'
import { samples } from './samples'

const t = createTranslator('en', [catalog])
const draft = (...rows) => draftOf(gridFrom(...rows))
const rowsOf = ({ grid }) => grid.map((row) => row.join(''))
const entry = ({ grid }, cell, direction = 'across') => entryAt(entriesOf(grid), cell, direction)
const acrossClues = (of) => compile(of).candidate.puzzle.clues.across
const problems = (of) =>
  compile(of).problems.map(({ severity, message, place }) => [severity, t(message), place.cells])

describe('editing the grid', () => {
  it('takes letters in any case or alphabet, several for a rebus, and nothing else', () => {
    const start = draft('..#')
    const typed = (text, cell = [0, 0]) => edit.typeInCell(start, cell, text)
    expect(['ñ', '7', 'heart'].map((text) => typed(text).grid[0][0])).toEqual(['Ñ', '7', 'HEART'])
    for (const same of [typed('#'), typed('a', [0, 2]), typed('a', [4, 0])]) expect(same).toBe(start)
  })

  it.each([
    ['rotational', ['#..', '...', '..#']],
    ['mirror', ['#.#', '...', '...']],
    ['none', ['#..', '...', '...']],
  ])('toggles a block with symmetry %s', (symmetry, rows) => {
    const start = { ...draft('...', '...', '...'), symmetry }
    const blocked = edit.toggleBlock(start, [0, 0])
    expect(rowsOf(blocked)).toEqual(rows)
    expect(edit.toggleBlock(blocked, [0, 0])).toEqual(start)
  })

  it('never changes a locked entry until it is unlocked', () => {
    const start = draft('CAT', 'ORE', 'WED')
    const { cells } = entry(start, [0, 0])
    const locked = edit.setLocked(start, cells, true)
    expect(edit.typeInCell(locked, [0, 1], 'x')).toBe(locked)
    expect(edit.toggleBlock(locked, [2, 2])).toBe(locked)
    expect(rowsOf(edit.clearCells(locked))).toEqual(['CAT', '...', '...'])
    expect(rowsOf(edit.clearCells(edit.setLocked(locked, cells, false)))).toEqual(['...', '...', '...'])
  })

  it('writes a candidate around a rebus cell, and a fill only into empty cells', () => {
    const rebus = draftOf([['.', 'ART', '.']])
    expect(edit.writeAnswer(rebus, entry(rebus, [0, 0]), 'PARTY').grid).toEqual([['P', 'ART', 'Y']])
    expect(edit.writeAnswer(rebus, entry(rebus, [0, 0]), 'PARTIES')).toBe(rebus)
    expect(rowsOf(edit.applyFill(draft('C.#'), gridFrom('DOG')))).toEqual(['CO#'])
  })

  it('toggles circles and bars, and drops those that a resize crops', () => {
    const bar = { row: 1, column: 1, side: 'right' }
    const marked = edit.toggleBar(
      edit.toggleCircle(edit.toggleCircle(draft('AB', 'CD'), [0, 0]), [1, 1]),
      bar,
    )
    expect(edit.toggleBar(edit.toggleCircle(marked, [1, 1]), bar)).toMatchObject({
      circles: [[0, 0]],
      bars: [],
    })
    expect(edit.resize(marked, 1, 3)).toMatchObject({ grid: [['A', 'B', '.']], circles: [[0, 0]], bars: [] })
  })

  it('warns of a banned word', () => {
    const start = draft('CAT#', 'O###', 'WEBS')
    const banned = { ...start, banned: ['CAT'] }
    expect(problems(banned).map(([, text]) => text)).toContain('CAT (1 Across) is banned.')
    expect(edit.allowWord(banned, 'CAT').banned).toEqual([])
  })
})

describe('a clue', () => {
  const start = { ...draft('....', '....', 'DOGS'), symmetry: 'none' }
  const clued = edit.setClue(start, entry(start, [2, 0]), 'Pack members', '4')

  it('survives renumbering', () => {
    expect(acrossClues(clued)).toEqual([{ number: 6, text: 'Pack members', enumeration: '4' }])
    expect(acrossClues(edit.toggleBlock(clued, [0, 0]))).toEqual([
      { number: 5, text: 'Pack members', enumeration: '4' },
    ])
  })

  it('stays while its answer is retyped, leaves with it, and comes back with it', () => {
    const changed = edit.typeInCell(clued, [2, 0], 'l')
    const reclued = edit.setClue(changed, entry(changed, [2, 0]), 'Firewood')
    expect(acrossClues(edit.clearCells(clued, [[2, 0]]))).toEqual(acrossClues(clued))
    expect(acrossClues(changed)).toEqual([])
    expect(acrossClues(reclued)).toEqual([{ number: 6, text: 'Firewood' }])
    expect(acrossClues(edit.typeInCell(reclued, [2, 0], 'd'))).toEqual(acrossClues(clued))
  })

  it('follows its answer to another place', () => {
    expect(
      acrossClues({ ...clued, grid: gridFrom('DOGS', '....', '....') }).map(({ number }) => number),
    ).toEqual([1])
  })

  it('may be written before its answer, replaced and removed', () => {
    const early = edit.setClue(start, entry(start, [0, 0]), 'First')
    expect(acrossClues(edit.writeAnswer(early, entry(start, [0, 0]), 'ONCE'))).toEqual([
      { number: 1, text: 'First' },
    ])
    expect(edit.setClue(early, entry(start, [0, 0]), 'Second').clues).toHaveLength(1)
    expect(edit.setClue(early, entry(start, [0, 0]), '').clues).toEqual([])
  })
})

describe('compiling', () => {
  it('marks each broken rule at its cells', () => {
    expect(problems(draft('..#.', '..##'))).toEqual(
      expect.arrayContaining([
        ['error', 'The white cell at row 1, column 4 is cut off from the rest.', [[0, 3]]],
        [
          'error',
          '1 Across has fewer than three letters.',
          [
            [0, 0],
            [0, 1],
          ],
        ],
        [
          'warning',
          '3 blocks break the rotational symmetry.',
          [
            [0, 2],
            [1, 2],
            [1, 3],
          ],
        ],
      ]),
    )
    expect(problems(draft('...', '.#.', '...'))).toEqual([
      [
        'error',
        '4 cells are in only one word, the first at row 1, column 2.',
        [
          [0, 1],
          [1, 0],
          [1, 2],
          [2, 1],
        ],
      ],
    ])
  })

  it('marks repeats, plurals, missing clues and clues that give the answer away', () => {
    const texts = (of) => problems(of).map(([, text]) => text)
    expect(texts(draft('CAT', 'A..', 'T..'))).toEqual([
      'CAT is both 1 Across and 1 Down.',
      '2 entries have no clue: 1 Across, 1 Down.',
    ])
    expect(texts(draft('EATS', 'A...', 'T...'))).toContain(
      'EATS (1 Across) and EAT (1 Down) are forms of one word.',
    )
    const cat = draft('CAT', '...', '...')
    expect(texts(edit.setClue(cat, entry(cat, [0, 0]), 'A cat'))).toEqual([
      expect.stringMatching(/^1 Across: .*CAT/),
    ])
  })

  it('keeps credits, circles, bars and rebus cells through a draft', () => {
    const puzzle = {
      kind: 'crossword',
      title: 'T',
      author: 'A',
      copyright: 'C',
      notes: 'N',
      style: 'vocabulary',
      grid: gridFrom('....'),
      clues: {
        across: [
          { number: 1, text: 'Same' },
          { number: 2, text: 'Same', enumeration: '1,1' },
        ],
        down: [],
      },
      circles: [[0, 1]],
      bars: [{ row: 0, column: 1, side: 'right' }],
    }
    const candidate = { puzzle, solution: [['HEART', 'H', 'O', 'K']] }
    expect(compile(toDraft(candidate)).candidate).toEqual(candidate)
  })

  it('needs no new analysis for a changed title', () => {
    const [{ draft: mini }] = samples()
    expect(essence(compile({ ...mini, title: 'New' }).candidate)).toEqual(essence(compile(mini).candidate))
  })

  it('finds no error in the samples', () => {
    for (const sample of samples())
      expect(problems(sample.draft).filter(([severity]) => severity === 'error')).toEqual([])
  })
})
