import { expect, test } from 'vitest'
import { ref } from 'vue'
import { verdictOf } from './verdict'

const latest = (result, pending = false) => ({
  answer: ref(result && { result }),
  pending: ref(pending),
  failure: ref(),
})
const counted = (found, exhausted) => ({ found, exhausted, solutions: [] })

function verdict(count, glance) {
  const trace = latest({ end: 'solved', grade: 'hard', guessing: false }, true)
  const compiled = ref({ candidate: {}, problems: [] })
  return verdictOf({ compiled, early: { count, glance, trace }, gateRun: latest() }).map(
    ({ text, stale, interim }) => [
      text.key,
      text.args?.count,
      stale ? 'stale' : interim ? 'interim' : 'final',
    ],
  )
}

test('a second solution is told while the rest are still being counted', () => {
  expect(verdict(latest(counted(1, true), true), latest(counted(2, false)))).toEqual([
    ['verdict-at-least', 2, 'interim'],
  ])
})

test('the full count takes its place', () => {
  expect(verdict(latest(counted(390, true)), latest(counted(2, false)))).toEqual([
    ['verdict-several', 390, 'final'],
  ])
})

test('a second solution of an earlier edit says nothing of this one', () => {
  expect(verdict(latest(counted(390, true), true), latest(counted(2, false), true))).toEqual([
    ['verdict-several', 390, 'stale'],
  ])
})
