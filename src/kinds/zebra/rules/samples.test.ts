import { expect, test } from 'vitest'
import { LOCALES } from '@/core/messages/translator'
import { finish } from '@/core/work'
import { countSolutions } from '../engine/count'
import { blankDraft, compileDraft, toDraft } from './draft'
import { riddleSamples, sampleText } from './samples'

test.each(LOCALES)(
  'every sample, and a new riddle, reads without a problem and survives saving (%s)',
  (locale) => {
    for (const draft of [blankDraft(locale), ...riddleSamples(locale).map((sample) => sample.draft)]) {
      const { candidate, problems } = compileDraft(draft)
      expect(problems.filter(({ message }) => message.key !== 'zebra-two-readings')).toEqual([])
      expect(compileDraft(toDraft(candidate!)).candidate).toEqual(candidate)
    }
  },
)

function solutionsOf(text: string) {
  const count = finish(countSolutions(compileDraft({ text }).candidate!.puzzle, 10))
  expect(count.exhausted).toBe(true)
  return count.solutions
}

test.each(LOCALES)('every sample has one solution, but the loose one (%s)', (locale) => {
  expect(riddleSamples(locale).map(({ draft }) => solutionsOf(draft.text).length)).toEqual([1, 1, 7, 1, 1])
})

test.each(LOCALES)('the loose fish riddle intends the solution of the strict one (%s)', (locale) => {
  const { draft } = riddleSamples(locale).find(({ id }) => id === 'fish-loose')!
  expect([draft.intended]).toEqual(solutionsOf(sampleText('fish', locale)))
})

test('in 1962 the Japanese owns the zebra, and the Norwegian drinks water', () => {
  const [{ nationality, pet, drink }] = solutionsOf(sampleText('zebra-1962', 'en'))
  expect(nationality[pet.indexOf('zebra')]).toBe('Japanese')
  expect(nationality[drink.indexOf('water')]).toBe('Norwegian')
})

test('the fish is the German’s, and "somewhere left" leaves seven solutions', () => {
  const text = sampleText('fish', 'en')
  const [{ nationality, pet }] = solutionsOf(text)
  expect(nationality[pet.indexOf('fish')]).toBe('German')
  expect(solutionsOf(text.replace('directly left', 'somewhere left'))).toHaveLength(7)
})
