import { readFileSync } from 'node:fs'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { Random } from '@/core/generation/random'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { readResource } from '@/node/resources'
import { fill } from './engine/fill'
import { storeFor } from './engine/fill/simd-store'
import { Store } from './engine/fill/store'
import { lexiconOf } from './engine/lexicon'
import { gridTasks } from './engine/tasks'
import { loadWords, wordSourcesSchema } from './engine/words'
import { readGrid } from './rules/grid-text'
import { sharedFill } from './shared-fill'

const assets = new AssetStore(readResource)
const words = wordSourcesSchema.parse({})
const gridNamed = (name) => readGrid(readFileSync(`bench/grids/${name}.txt`, 'utf8'))
const run = (task, input) => finish(gridTasks[task].run(gridTasks[task].input.parse(input), assets))

afterEach(() => vi.unstubAllGlobals())

describe('a fill that is shared between engines', () => {
  /** JobProcesses that answer in a seeded order of their own. */
  function runners(count, attempts) {
    const random = new Random('delays', count)
    return Array.from({ length: count }, (_, runner) => async (task, input, signal) => {
      for (let turns = random.below(40); turns > 0; turns--) await Promise.resolve()
      signal.throwIfAborted()
      attempts.push({ runner, index: input.attempt.index })
      return run(task, input)
    })
  }

  it.each([
    ['filled', { grid: gridNamed('medium-04'), seed: 'b' }],
    ['out-of-budget', { grid: gridNamed('medium-10'), seed: 'a', budget: 125_000_000 }],
  ])('ends as it does on one, when that is %s', async (status, fields) => {
    const request = { ...fields, words }
    const alone = run('fill', request)
    expect(alone.status).toBe(status)
    const attempts = []
    expect(await sharedFill(runners(3, attempts), request, new AbortController().signal)).toEqual(alone)
    expect(new Set(attempts.map(({ runner }) => runner)).size).toBeGreaterThan(1)
  })

  it('leaves the other engines alone when the grid is easy', async () => {
    const attempts = []
    const request = { grid: readGrid('...\n...\n...'), seed: 'a', words }
    expect(await sharedFill(runners(3, attempts), request, new AbortController().signal)).toEqual(
      run('fill', request),
    )
    expect(attempts).toEqual([{ runner: 0, index: 0 }])
  })
})

describe('the WebAssembly loops', () => {
  const bank = finish(loadWords(words, assets))
  const freshLexicon = () => finish(lexiconOf({ ...bank, familyOf: (answer) => bank.familyOf(answer) }))
  const jobs = ['easy-01', 'easy-02', 'medium-01', 'big-01', 'unsat-01'].map((name, seed) => ({
    grid: gridNamed(name),
    seed,
    budget: 8_000_000,
    polish: 500_000,
  }))

  it('give what the plain loops give, even while several searches take turns', () => {
    const fast = freshLexicon()
    expect(storeFor(fast, []).constructor).not.toBe(Store)
    const searches = jobs.map((job) => fill(fast, job))
    const outcomes = jobs.map(() => undefined)
    while (outcomes.includes(undefined)) {
      searches.forEach((search, index) => {
        const next = outcomes[index] ? undefined : search.next()
        if (next?.done) outcomes[index] = next.value
      })
    }

    vi.stubGlobal('WebAssembly', undefined)
    const plain = freshLexicon()
    expect(storeFor(plain, []).constructor).toBe(Store)
    expect(outcomes).toEqual(jobs.map((job) => finish(fill(plain, job))))
  })
})
