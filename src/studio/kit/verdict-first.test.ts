import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { effectScope, nextTick, ref, watch } from 'vue'
import { VerdictFirst } from './verdict-first'

const FRAME_MS = 16

vi.mock('./after-paint', () => ({
  afterPaint: () => new Promise((resolve) => setTimeout(resolve, FRAME_MS)),
  nextTask: () => Promise.resolve(),
}))
beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

function studio() {
  const [text, pending] = [ref(''), ref(false)]
  const verdictFirst = new VerdictFirst(pending)
  const drawn = []
  const pane = (name, hasFocus) => {
    const scope = effectScope()
    scope.run(() => watch(text, (now) => drawn.push(`${name} ${now}`)))
    verdictFirst.add({ scope, hasFocus: () => hasFocus })
    return scope
  }
  const panes = { editor: pane('editor', true), board: pane('board', false), trace: pane('trace', false) }
  const type = async (key) => {
    verdictFirst.edit(() => {
      text.value += key
      pending.value = true
    })
    await nextTick()
  }
  return { verdictFirst, pending, drawn, panes, type }
}

test('the pane with the focus is drawn at once, and the others once the verdict is painted', async () => {
  const { pending, drawn, type } = studio()
  await type('a')
  await vi.advanceTimersByTimeAsync(40)
  pending.value = false
  await vi.advanceTimersByTimeAsync(FRAME_MS - 1)
  expect(drawn).toEqual(['editor a'])
  await vi.advanceTimersByTimeAsync(1)
  expect(drawn).toEqual(['editor a', 'board a', 'trace a'])
})

test('panes that waited through several keys are drawn once, as things now stand', async () => {
  const { pending, drawn, type } = studio()
  await type('a')
  await type('b')
  pending.value = false
  await vi.advanceTimersByTimeAsync(1000)
  expect(drawn).toEqual(['editor a', 'editor ab', 'board ab', 'trace ab'])
})

test('a verdict that never comes, and a key that is held down, do not freeze the panes', async () => {
  const { drawn, type } = studio()
  for (let key = 0; key < 30; key++) {
    await type('a')
    await vi.advanceTimersByTimeAsync(30)
  }
  expect(drawn.filter((each) => each.startsWith('trace')).length).toBeGreaterThanOrEqual(5)
  await vi.advanceTimersByTimeAsync(200)
  expect(drawn.at(-1)).toBe(`trace ${'a'.repeat(30)}`)
})

test('the panes catch up at once when the user turns to something else', async () => {
  const { verdictFirst, drawn, type } = studio()
  await type('a')
  verdictFirst.catchUp()
  await nextTick()
  expect(drawn).toEqual(['editor a', 'board a', 'trace a'])
})

test('a pane that closes while it waits is not drawn, and keeps no other waiting', async () => {
  const { drawn, panes, type } = studio()
  await type('a')
  panes.board.stop()
  await vi.advanceTimersByTimeAsync(200)
  expect(drawn).toEqual(['editor a', 'trace a'])
})
