import { describe, expect, it } from 'vitest'
import { claimsOf } from '@/core/claims'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { finish } from '@/core/work'
import { AssetStore } from '@/host/assets'
import { kinds } from '@/kinds'
import { readResource } from '@/node/resources'
import { writeBundle } from './bundle'
import { readBundle } from './read-bundle'
import { verifyEntry } from './verify-entry'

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
