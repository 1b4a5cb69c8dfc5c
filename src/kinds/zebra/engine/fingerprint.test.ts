import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { Random } from '@/core/generation/random'
import { fingerprint } from './fingerprint'
import { bruteForce, randomStatement, riddleOf } from './fixtures'

const printOf = (puzzle) => fingerprint({ puzzle })
const seeds = fc.integer().map((seed) => new Random(seed))
const entity = (category, item) => `${'abcdefghij'[category]}:${'abcdefghij'[category]}${item + 1}`
const range = (length) => Array.from({ length }, (_, index) => index)

/** The same riddle under other names, with all that can be reordered or said backwards so changed. */
function disguised(riddle, random) {
  const names = new Map()
  const categories = random.shuffled(riddle.categories).map(({ name, items }, category) => {
    random.shuffled(items).forEach((item, at) => names.set(`${name}:${item}`, `c${category}:i${at}`))
    return { name: `c${category}`, items: random.shuffled(items.map((_, at) => `i${at}`)) }
  })
  const rename = (clue) => {
    if (clue.of) return { ...clue, of: random.shuffled(clue.of.map(rename)) }
    if (clue.clue) return { ...clue, clue: rename(clue.clue) }
    const [a, b, c] = [clue.a, clue.b, clue.c].map((each) => names.get(each))
    if (c) return { ...clue, a, b: c, c: b }
    if (!b) return { ...clue, a }
    if (clue.type === 'offset') return { ...clue, a: b, b: a, offset: -clue.offset }
    return ['before', 'immediately-left'].includes(clue.type) ? { ...clue, a, b } : { ...clue, a: b, b: a }
  }
  const clues = random.shuffled(riddle.clues.map(rename)).map((clue) => ({ ...clue, text: 'Other words.' }))
  return { ...riddle, categories, clues, theme: 'reef' }
}

function randomRiddle(random, positions, categories, clues) {
  const blank = riddleOf(positions, categories)
  return { ...blank, clues: range(clues).map(() => randomStatement(blank, random, 2)) }
}

/** Rings of neighbours, in which every item looks like every other to whoever only counts its clues. */
function rings(...lengths) {
  let first = 0
  const clues = lengths.flatMap((length) => {
    const start = (first += length) - length
    return range(length).map((at) => ({
      type: 'not-adjacent',
      a: entity(0, start + at),
      b: entity(0, start + ((at + 1) % length)),
    }))
  })
  return riddleOf(first, 1, clues)
}

describe("a riddle's fingerprint", () => {
  it('is the same with its items and categories renamed and its clues reordered', () => {
    const holds = (random) => {
      const riddle = randomRiddle(random, random.between(2, 6), random.between(1, 5), random.below(14))
      expect(printOf(disguised(riddle, random))).toBe(printOf(riddle))
    }
    fc.assert(fc.property(seeds, holds), { seed: 7, numRuns: 300 })
  })

  it('is the same, and tells riddles apart, even where all their items look alike', () => {
    const riddles = [rings(10), rings(3, 7), rings(4, 6), rings(5, 5), rings(3, 3, 4)]
    expect(new Set(riddles.map(printOf)).size).toBe(riddles.length)
    for (const riddle of riddles) {
      for (const seed of range(6)) expect(printOf(disguised(riddle, new Random(seed)))).toBe(printOf(riddle))
    }
  })

  it('is found for ten categories that can all be swapped', () => {
    const clues = range(30).map((at) => ({ type: 'at', a: entity(at % 10, at % 3), position: 1 + (at % 3) }))
    const riddle = riddleOf(4, 10, clues)
    expect(printOf(disguised(riddle, new Random(1)))).toBe(printOf(riddle))
  })

  it('is shared only by riddles with equally many solutions', () => {
    const counts = new Map()
    for (const seed of range(600)) {
      const riddle = randomRiddle(new Random(seed), 3, 2, 1 + (seed % 2))
      const count = bruteForce(riddle).length
      expect(counts.get(printOf(riddle)) ?? count).toBe(count)
      counts.set(printOf(riddle), count)
    }
    expect(counts.size).toBeLessThan(600)
  })

  it('differs when one clue points the other way', () => {
    const at = { type: 'at', a: 'a:a1', position: 2 }
    const [one, other] = [
      { type: 'before', a: 'a:a1', b: 'b:b1' },
      { type: 'before', a: 'b:b1', b: 'a:a1' },
    ].map((clue) => printOf(riddleOf(3, 2, [at, clue])))
    expect(one).not.toBe(other)
  })
})
