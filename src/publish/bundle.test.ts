import Papa from 'papaparse'
import { describe, expect, it } from 'vitest'
import { claimsOf } from '@/core/gates/claims'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { readAnswers, withoutAnswer, writeAnswers } from '@/documents/answers'
import { writeBundle } from '@/documents/bundle'
import { compareBundles } from './compare'
import { evidenceCsv } from './evidence-csv'
import { readBundle, withAnswers } from '@/documents/read-bundle'
import { openForVerifying, Repeats } from './verify/file'
import { verifyEntry } from './verify/entry'
import { verifyRemade } from './verify/recipe'

const assets = new AssetStore(readResource)
const settings = { zebra: { positions: 4, categories: 3 }, math: { size: 5 }, crossword: { size: 5 } }
const kindOf = ({ puzzle }) => kinds.find(({ id }) => id === puzzle.kind)
const entries = kinds.map((kind) => {
  const order = { params: kind.schemas.params.parse(settings[kind.id]), seed: 'a', index: 0 }
  return finish(generate(kind, order, assets)).entry
})
const [riddle, board, crossword] = entries
const header = { title: 'Winter "book"', authors: ['Ñ', 'B'], version: '1.2' }

describe('a bundle', () => {
  it('reads back with its header, its evidence and the mark of a fallback', () => {
    const marked = [{ ...riddle, fallback: { source: 'spare' } }, board, crossword]
    expect(readBundle(kinds, writeBundle(kinds, marked, header))).toEqual({
      header,
      contentHash: expect.any(String),
      entries: marked,
    })
  })

  it('has the hash of its puzzles, whatever its header', () => {
    for (const some of [[], [board], entries]) {
      const { puzzles, contentHash } = JSON.parse(writeBundle(kinds, some, header))
      expect(contentHash).toBe(hashValue(puzzles))
      expect(contentHash).toBe(JSON.parse(writeBundle(kinds, some)).contentHash)
    }
  })
})

describe('verifying an entry', () => {
  const checks = (entry) =>
    finish(verifyEntry(kindOf(entry), entry, assets)).failures.map(({ check }) => check)
  const withEvidence = (entry, change) => ({ ...entry, evidence: { ...entry.evidence, ...change } })

  it('finds no fault in what was generated, nor in a puzzle that claims nothing', () => {
    expect(entries.flatMap(checks)).toEqual([])
    expect(checks({ puzzle: riddle.puzzle, recipe: {}, evidence: {} })).toEqual([])
  })

  it('runs the gates although the evidence was forged to match', () => {
    const puzzle = { ...riddle.puzzle, clues: riddle.puzzle.clues.slice(0, 2) }
    expect(checks({ ...riddle, puzzle })).toEqual(['count', 'puzzle-hash'])
    expect(checks(withEvidence({ ...riddle, puzzle }, { puzzleHash: hashValue(puzzle) }))).toEqual(['count'])
  })

  it('names every false claim', () => {
    const solution = Object.fromEntries(
      Object.entries(riddle.solution).map(([name, row]) => [name, row.toReversed()]),
    )
    const forged = withEvidence({ ...riddle, solution, recipe: board.recipe }, { grade: 'expert', score: -1 })
    expect(checks(forged)).toEqual(['solution', 'grade', 'evidence', 'recipe'])
    expect(checks(withEvidence(board, { guessing: true }))).toEqual(['evidence'])
    expect(checks({ ...board, recipe: { ...board.recipe, params: { difficulty: 'easy' } } })).toEqual([
      'recipe',
    ])
  })

  it('takes the evidence of other checks, and reports a new grade', () => {
    const kind = { ...kindOf(board), checksVersion: board.evidence.checksVersion + 1 }
    const recipe = { ...board.recipe, params: { difficulty: 'expert' } }
    const stored = withEvidence({ ...board, recipe }, { grade: 'expert', score: 99, signals: { gone: 1 } })
    const { failures, changes, proven } = finish(verifyEntry(kind, stored, assets))
    expect(failures).toEqual([])
    expect(changes).toMatchObject([{ check: 'grade', reason: { key: 'verify-regraded' } }])
    expect(proven.evidence).toMatchObject({ grade: board.evidence.grade, checksVersion: kind.checksVersion })
  })

  it('reports a gate that is newer than the evidence, and excuses no other', () => {
    const text = 'The sentence says nothing that its logic does.'
    const puzzle = {
      ...riddle.puzzle,
      clues: riddle.puzzle.clues.with(0, { ...riddle.puzzle.clues[0], text }),
    }
    const found = (puzzle, checksVersion) => {
      const change = { puzzleHash: hashValue(puzzle), checksVersion, gates: [] }
      const entry = withEvidence({ ...riddle, puzzle }, change)
      const { failures, changes, unsound } = finish(verifyEntry(kindOf(riddle), entry, assets))
      return [failures, changes, unsound].map((list) => list.map(({ check }) => check).join())
    }
    expect(found(puzzle, undefined)).toEqual(['', 'wording', 'wording'])
    expect(found(puzzle, 2)).toEqual(['wording', '', 'wording'])
    expect(found(puzzle, 99)).toEqual(['wording', '', 'wording'])
    expect(found({ ...riddle.puzzle, clues: riddle.puzzle.clues.slice(0, 2) }, undefined)[0]).toBe('count')
  })

  it('needs the answers of a word crossword only', () => {
    expect(entries.map((entry) => checks({ ...entry, solution: undefined }))).toEqual([[], [], ['solution']])
  })
})

it('"one solution" and "no guessing" are claimed only where the evidence says so', () => {
  const claims = ({ puzzle }, evidence) => Object.values(claimsOf(puzzle, evidence))
  expect(claims(riddle, riddle.evidence)).toEqual([true, true])
  expect(claims(riddle, { ...riddle.evidence, guessing: true })).toEqual([true, false])
  expect(claims(riddle, board.evidence)).toEqual([false, false])
  expect(claims(riddle, undefined)).toEqual([false, false])
  expect(claims(crossword, crossword.evidence)).toEqual([false, false])
})

describe('verifying a file', () => {
  const text = writeBundle(kinds, entries, header)
  const hashOf = (file) => openForVerifying(kinds, file, 'file').contentHash

  it('notices a changed, dropped or moved puzzle by the content hash, but not other spacing or key order', () => {
    const document = JSON.parse(text)
    const withPuzzles = (puzzles) => JSON.stringify({ ...document, puzzles }, null, 3)
    const keysReversed = document.puzzles.map((entry) => Object.fromEntries(Object.entries(entry).reverse()))
    expect(hashOf(withPuzzles(keysReversed))).toBe('matches')
    expect(hashOf(withPuzzles(document.puzzles.slice(1)))).toBe('differs')
    expect(hashOf(withPuzzles(document.puzzles.toReversed()))).toBe('differs')
    expect(hashOf(text.replace('"seed":"a"', '"seed":"b"'))).toBe('differs')
    expect(hashOf(JSON.stringify({ ...document, contentHash: undefined }))).toBe('absent')
  })

  it('names a repeated id, and a transposed board as a duplicate', () => {
    const transpose = (grid) => grid[0].map((_, column) => grid.map((row) => row[column]))
    const turned = { id: 'turned', puzzle: { ...board.puzzle, grid: transpose(board.puzzle.grid) } }
    const repeats = new Repeats()
    const found = [board, turned, { ...riddle, id: board.id }].map((entry) =>
      repeats
        .add(entry.id, finish(verifyEntry(kindOf(entry), entry, assets)).fingerprint)
        .map(({ check }) => check),
    )
    expect(found).toEqual([[], ['repeat'], ['id']])
  })

  it('can make a puzzle again, to catch a recipe that is not its own', () => {
    const remake = (change) =>
      finish(verifyRemade(kindOf(board), { ...board, recipe: { ...board.recipe, ...change } }, assets))
    expect(remake({})).toMatchObject({ remade: true, failures: [] })
    expect(remake({ seed: 'b' })).toMatchObject({ remade: false, failures: [{ check: 'recipe' }] })
    expect(remake({ generatorVersion: 999 })).toMatchObject({ remade: false, failures: [] })
  })
})

describe('answers in a file of their own', () => {
  const bare = writeBundle(kinds, entries.map(withoutAnswer))
  const answers = readAnswers(writeAnswers(entries))

  it('leave no solution or seed in the bundle, which does not pass for one that a person wrote', () => {
    expect(bare).not.toMatch(/"solution"|"seed"|"authored"/)
    expect(JSON.parse(writeBundle(kinds, readBundle(kinds, bare).entries))).toEqual(JSON.parse(bare))
  })

  it('give the same bundle back', () => {
    const restored = withAnswers(kinds, readBundle(kinds, bare), answers)
    expect(JSON.parse(writeBundle(kinds, restored.entries))).toEqual(JSON.parse(writeBundle(kinds, entries)))
  })

  it('are refused for another puzzle with the same id, and when a newer release wrote them', () => {
    const other = readBundle(kinds, writeBundle(kinds, [withoutAnswer({ ...board, id: riddle.id })]))
    expect(() => withAnswers(kinds, other, answers)).toThrow('answers-other-puzzle')
    expect(() =>
      readAnswers(writeAnswers(entries).replace('"formatVersion":1', '"formatVersion":2')),
    ).toThrow('document-newer')
  })
})

describe('comparing with an earlier bundle', () => {
  it('lists what was changed, added and removed', () => {
    const edited = {
      ...riddle,
      title: 'New',
      puzzle: { ...riddle.puzzle, clues: riddle.puzzle.clues.toReversed() },
    }
    expect(compareBundles([riddle, board], [crossword, edited]).differences).toEqual([
      { id: riddle.id, title: 'New', change: 'changed', parts: ['puzzle', 'title'] },
      { id: crossword.id, change: 'added', parts: [] },
      { id: board.id, change: 'removed', parts: [] },
    ])
  })

  it('takes neither a new order nor absent answers for a changed puzzle', () => {
    expect(compareBundles(entries, entries.map(withoutAnswer).toReversed())).toEqual({
      differences: [],
      unchanged: 3,
      reordered: true,
    })
  })

  it('finds no change in puzzles that were only opened in the studio', () => {
    const reopened = entries.map((entry) => ({
      ...entry,
      ...kindOf(entry).compile(kindOf(entry).toDraft(entry)).candidate,
    }))
    expect(compareBundles(entries, reopened).differences).toEqual([])
  })
})

describe('the evidence as CSV', () => {
  const rowsOf = (text) => Papa.parse(text, { header: true, skipEmptyLines: true }).data

  it('has a row for each puzzle, and claims nothing for a word crossword', () => {
    expect(rowsOf(evidenceCsv(kinds, entries))).toMatchObject([
      { id: riddle.id, size: '4×3', grade: 'normal', oneSolution: 'true', noGuessing: 'true' },
      { kind: 'math', 'signals.depth': String(board.evidence.signals.depth) },
      { kind: 'crossword', oneSolution: '', puzzleHash: crossword.evidence.puzzleHash },
    ])
  })

  it('keeps =1+1 and </script> plain text, and —, ’, é and π as they are', () => {
    const formulas = ['=1+1', '+1', '-1', '@SUM(A1)', ' =1', '\t=1', '=1\n+1']
    const texts = ['</script>', 'a, "b"\r\nc', '— ’ é π', 'x;=1+1']
    const csv = evidenceCsv(
      kinds,
      [...formulas, ...texts].map((title) => ({ ...board, title })),
    )
    expect(rowsOf(csv).map(({ title }) => title)).toEqual([...formulas.map((text) => `'${text}`), ...texts])
    expect(csv).toContain('"x;=1+1"')
  })

  it('tells Excel that it is UTF-8, and can use semicolons with decimal commas', () => {
    const csv = evidenceCsv(
      kinds,
      [{ ...board, title: 'v1.5', evidence: { ...board.evidence, score: 1.5 } }],
      'semicolon',
    )
    expect(csv).toMatch(/^\uFEFFid;title;.*\r\n.*\r\n$/)
    expect(rowsOf(csv)).toMatchObject([{ title: 'v1.5', score: '1,5' }])
  })
})
