import { expect, it } from 'vitest'
import { inOrder } from './in-order'

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate)
}

it('gives results in order, however they finish, and never gives a lane two items at once', async () => {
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
  for await (const result of inOrder(items, ['a', 'b', 'c'], work)) results.push(result)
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
    for await (const result of inOrder([0, 1, 2, 3], ['a', 'b', 'c'], work)) results.push(result)
  }
  await expect(read()).rejects.toThrow('third')
  expect(results).toEqual([0, 1])
})
