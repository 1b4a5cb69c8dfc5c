import { describe, expect, it } from 'vitest'
import { ref } from 'vue'
import { delayed, useLatest } from './latest'

const settle = () => new Promise(setImmediate)

/** Questions that the test answers by hand, in any order, whether or not they were cancelled. */
function follow(first) {
  const key = ref(first)
  const scope = ref('one')
  const asked = []
  const latest = useLatest(() => ({
    key: key.value,
    scope: scope.value,
    ask: (signal) => new Promise((resolve, reject) => asked.push({ signal, resolve, reject })),
  }))
  const shown = () => [latest.answer.value, latest.pending.value]
  return { key, scope, asked, latest, shown }
}

describe('the latest answer', () => {
  it('is never replaced by a slower, older one', async () => {
    const { key, asked, shown } = follow('slow')
    key.value = 'quick'
    await settle()
    expect(asked[0].signal.aborted).toBe(true)
    asked[1].resolve('new')
    await settle()
    asked[0].resolve('old')
    await settle()
    expect(shown()).toEqual(['new', false])
  })

  it('stays on show as stale from the moment of an edit, but not for another puzzle', async () => {
    const { key, scope, asked, shown } = follow('a')
    asked[0].resolve('A')
    await settle()
    key.value = 'b'
    expect(shown()).toEqual(['A', true])
    scope.value = 'two'
    expect(shown()).toEqual([undefined, true])
  })

  it('comes back without a new request after an undo', async () => {
    const { key, asked, shown } = follow('a')
    asked[0].resolve('A')
    key.value = 'b'
    await settle()
    key.value = 'a'
    await settle()
    expect([asked.length, ...shown()]).toEqual([2, 'A', false])
  })

  it('gives way to the reason when the request fails', async () => {
    const { asked, latest, shown } = follow('a')
    asked[0].reject(new Error('broken'))
    await settle()
    expect([latest.failure.value.args.detail, ...shown()]).toEqual(['broken', undefined, false])
  })
})

describe('a delayed answer', () => {
  it('leaves the one before on show as pending, and skips one that was overtaken', async () => {
    const { key, asked, latest } = follow('first')
    const waits = []
    const late = delayed(latest, () => new Promise((resolve) => waits.push(resolve)))
    const after = async (action) => {
      action()
      await settle()
      return [late.answer.value, late.pending.value]
    }
    expect(await after(() => asked[0].resolve('one'))).toEqual([undefined, true])
    expect(await after(() => waits[0]())).toEqual(['one', false])
    for (const [index, answer] of ['two', 'three'].entries()) {
      await after(() => (key.value = answer))
      expect(await after(() => asked[index + 1].resolve(answer))).toEqual(['one', true])
    }
    expect(await after(() => waits[2]())).toEqual(['three', false])
    expect(await after(() => waits[1]())).toEqual(['three', false])
  })
})
