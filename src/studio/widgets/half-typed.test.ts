import { beforeEach, expect, it, vi } from 'vitest'

async function afterCrash(typing) {
  const { recoverKept, keptJson } = await import('./kept')
  recoverKept(JSON.stringify({ typing }))
  return { halfTyping: (await import('./half-typed')).useHalfTyping(), keptJson }
}

beforeEach(() => {
  vi.resetModules()
  vi.useRealTimers()
})

it('gives half-typed text back to its own field only, and only once', async () => {
  const { halfTyping } = await afterCrash({ field: 'item-2', label: 'Item', text: 'axolo' })
  const stranded = halfTyping.stranded()
  expect(['item-1', 'item-2', 'item-2'].map((field) => halfTyping.recover(field))).toEqual([
    undefined,
    'axolo',
    undefined,
  ])
  expect(await stranded).toBeUndefined()
})

it('hands over text whose field never shows, as in a backup that names no field', async () => {
  const typing = { label: 'Puzzle title', rank: 0, text: 'Martes y tre', caret: 12, uncommitted: true }
  const { halfTyping, keptJson } = await afterCrash(typing)
  vi.useFakeTimers()
  const stranded = halfTyping.stranded()
  expect(keptJson()).toContain('Martes y tre')
  await vi.runAllTimersAsync()
  expect(await stranded).toEqual({ label: 'Puzzle title', text: 'Martes y tre' })
  expect(halfTyping.isUnderWay.value).toBe(false)
})
