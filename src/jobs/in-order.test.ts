import { expect, it } from 'vitest'
import { inOrder } from './in-order'

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate)
}

function each(items, workers, work) {
  const series = { horizon: () => items.length, run: (index, worker) => work(items[index], worker) }
  return inOrder(workers, () => [series])
}

/** Its jobs end at once up to `quick`, and after that only when they are cancelled. */
function endless(name, quick, started = []) {
  const run = (index, _worker, signal) => {
    started.push({ job: name + index, signal })
    if (index < quick) return Promise.resolve(name + index)
    return new Promise((_resolve, reject) => signal.addEventListener('abort', () => reject(signal.reason)))
  }
  return { horizon: (taken) => taken + 2, run }
}

it('gives results in order, however they finish, and never gives a worker two items at once', async () => {
  const items = Array.from({ length: 600 }, (_, index) => index)
  const busy = new Set()
  const results = []
  const work = async (item, lane) => {
    expect(busy.has(lane)).toBe(false)
    busy.add(lane)
    await turns(item === 0 ? 1000 : item % 3)
    busy.delete(lane)
    return item
  }
  for await (const result of each(items, ['a', 'b', 'c'], work)) results.push(result)
  expect(results).toEqual(items)
})

it('gives what came before a failure, and then the failure', async () => {
  const results = []
  const work = async (item) => {
    await turns(5 - item)
    if (item === 2) throw new Error('third')
    return item
  }
  const read = async () => {
    for await (const result of each([0, 1, 2, 3], ['a', 'b', 'c'], work)) results.push(result)
  }
  await expect(read()).rejects.toThrow('third')
  expect(results).toEqual([0, 1])
})

it('works ahead on a later series, and cancels the jobs of one that is no longer wanted', async () => {
  const started = []
  const series = [endless('a', 2, started), endless('b', 1, started)]
  const results = []
  for await (const result of inOrder([1, 2, 3, 4], () => series)) {
    if (results.push(result) === 1) expect(started.map(({ job }) => job)).toContain('b0')
    if (result === 'b0') expect(started.find(({ job }) => job === 'a2').signal.aborted).toBe(true)
    if (result !== 'a0') series.shift()
  }
  expect(results).toEqual(['a0', 'a1', 'b0'])
  expect(started.filter(({ signal }) => !signal.aborted)).toEqual([])
})

it('ends quietly when it is told to, in the middle of a job', async () => {
  const stop = new AbortController()
  const series = [endless('a', 1)]
  const results = []
  void turns(3).then(() => stop.abort())
  for await (const result of inOrder([1], () => series, { signal: stop.signal })) results.push(result)
  expect(results).toEqual(['a0'])
})
