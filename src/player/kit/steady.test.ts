import { expect, it } from 'vitest'
import { ref } from 'vue'
import { steady } from './steady'

it('gives a drawing the same object until its content changes', () => {
  const count = ref(2)
  const parity = steady(() => [count.value % 2])
  const even = parity.value
  count.value = 4
  expect(parity.value).toBe(even)
  count.value = 5
  expect(parity.value).toEqual([1])
})
