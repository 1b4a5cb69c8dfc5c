import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { ref } from 'vue'
import { useTimedFading } from './fading'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

it('fades only an answer that stays stale, and starts the delay afresh each time', async () => {
  const stale = ref(false)
  const style = useTimedFading(() => stale.value)
  async function isFadedAfter(isStale, ms) {
    stale.value = isStale
    await vi.advanceTimersByTimeAsync(ms)
    return style.value['--fresh-opacity'] === undefined
  }
  expect(await isFadedAfter(true, 150)).toBe(false)
  expect(await isFadedAfter(false, 10)).toBe(false)
  expect(await isFadedAfter(true, 150)).toBe(false)
  expect(await isFadedAfter(true, 100)).toBe(true)
  expect(await isFadedAfter(false, 0)).toBe(false)
})
