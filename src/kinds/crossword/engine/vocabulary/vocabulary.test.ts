import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { runGates } from '@/core/gates/run'
import { Random } from '@/core/generation/random'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'
import { vocabularyTasks } from '.'
import { crossword } from '../..'
import type { Grid } from '../../rules/model'
import { DefaultList } from '../words/default-list'
import { arrange } from './arrange'

const assets = new AssetStore(readResource)
const layOut = (text: string, seed = 'a') =>
  finish(vocabularyTasks.layOutVocabulary.run({ text, seed }, assets))
const clued = (words: string) => words.replace(/\w+/g, '$&,Some kind of hint').replaceAll('hint ', 'hint\n')

function runsOf(grid: Grid) {
  const columns = grid[0].map((_, column) => grid.map((row) => row[column]))
  return [...grid, ...columns]
    .flatMap((line) => line.join('').split('#'))
    .filter((run) => run.length > 1)
    .sort()
}

function isConnected(grid: Grid) {
  const left = new Set(
    grid.flatMap((cells, row) => cells.flatMap((cell, column) => (cell === '#' ? [] : [row * 999 + column]))),
  )
  const queue = [...left].slice(0, 1)
  left.delete(queue[0])
  for (const cell of queue)
    queue.push(...[cell - 1, cell + 1, cell - 999, cell + 999].filter((next) => left.delete(next)))
  return left.size === 0
}

/** Tries every way to cross the words one by one, and judges only the finished grid. */
function canPlaceAll(words: string[]) {
  const grow = (cells: Map<number, string>, rest: string[]): boolean => {
    if (rest.length === 0) {
      const grid = Array.from({ length: 30 }, (_, row) =>
        Array.from({ length: 30 }, (_, column) => cells.get(row * 30 + column) ?? '#'),
      )
      return runsOf(grid).join() === words.toSorted().join()
    }
    return rest.some((word) =>
      [...cells.keys()].some((cell) =>
        [1, 30].some((step) =>
          [...word].some((_, index) => {
            const placed = [...word].map((letter, at) => [cell + (at - index) * step, letter] as const)
            const fits = placed.every(([at, letter]) => (cells.get(at) ?? letter) === letter)
            return (
              fits &&
              grow(
                new Map([...cells, ...placed]),
                rest.filter((other) => other !== word),
              )
            )
          }),
        ),
      ),
    )
  }
  return grow(new Map([...words[0]].map((letter, at) => [15 * 30 + 14 + at, letter])), words.slice(1))
}

describe('a vocabulary layout', () => {
  it('leaves out a word that shares no letter', () => {
    const { candidate, leftOut } = layOut(clued('CAT TAR ZOO'))
    expect(runsOf(candidate!.solution)).toEqual(['CAT', 'TAR'])
    expect(leftOut).toEqual([
      {
        line: 3,
        word: 'ZOO',
        reason: { key: 'crossword-vocabulary-no-shared-letter', args: { answer: 'ZOO' } },
      },
    ])
  })

  it('keeps one group of words and reports the other', () => {
    const { candidate, leftOut } = layOut(clued('CAT TAR DOG GOD'))
    expect(runsOf(candidate!.solution)).toEqual(['CAT', 'TAR'])
    expect(leftOut.map(({ reason }) => reason.args)).toEqual([
      { answer: 'DOG', others: 'GOD' },
      { answer: 'GOD', others: 'DOG' },
    ])
  })

  it('proves that three words cannot all cross at their one shared letter', () => {
    expect(layOut(clued('CAT HAM BAD')).leftOut).toMatchObject([
      { reason: { key: 'crossword-vocabulary-no-room' } },
    ])
  })

  it('finds a layout in which words must lie side by side', () => {
    const words = ['ABC', 'DEF', 'GHI', 'ADG', 'BEH', 'CFI']
    expect(runsOf(finish(arrange(words, new Random(1))).grid)).toEqual(words.toSorted())
  })

  it('places all the words exactly when trying every layout can', () => {
    const word = fc.string({ unit: fc.constantFrom(...'ABCDEFG'), minLength: 2, maxLength: 3 })
    const lists = fc.uniqueArray(word, { minLength: 3, maxLength: 4 })
    fc.assert(
      fc.property(lists, (words) => {
        expect(finish(arrange(words, new Random(1))).omissions.size === 0).toBe(canPlaceAll(words))
      }),
      { seed: 4, numRuns: 60 },
    )
  })

  it.each([3, 5, 8, 12, 20, 35, 60])('is connected and spells only its %i answers', (count) => {
    const random = new Random(count)
    const words = random.shuffled(DefaultList.of(assets).answers).slice(0, count)
    const { grid, omissions } = finish(arrange(words, random))
    expect([...runsOf(grid), ...omissions.keys()].sort()).toEqual(words.toSorted())
    expect(isConnected(grid)).toBe(true)
    if (count < 8) return
    expect(omissions.size).toBe(0)
    expect(grid.flat().filter((cell) => cell !== '#').length / grid.flat().length).toBeGreaterThan(0.35)
  })

  it('passes the gates, with its title, clues and enumerations', () => {
    const { candidate } = layOut(
      'Science\nWord;Clue\ncell wall;Plant armor\nniño;Boy, in Spanish\nCO2;Fizz gas\nneon;Sign gas',
    )
    expect(finish(runGates(crossword, candidate!, assets)).type).toBe('published')
    const { title, clues } = candidate!.puzzle
    expect(title).toBe('Science')
    expect([...clues.across, ...clues.down].filter(({ enumeration }) => enumeration)).toMatchObject([
      { text: 'Plant armor', enumeration: '4,4' },
    ])
  })

  it('is the same for the same seed, and differs for another', () => {
    const text = clued('planet comet orbit meteor saturn rocket')
    expect(layOut(text, 'one')).toEqual(layOut(text, 'one'))
    expect(layOut(text, 'one').candidate).not.toEqual(layOut(text, 'two').candidate)
  })

  it('has no puzzle when no row can be used', () => {
    expect(layOut('').candidate).toBeUndefined()
  })
})
