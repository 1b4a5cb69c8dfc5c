import { expect, test } from 'vitest'
import { LOCALES } from '@/core/translator'
import { blankDraft, compileDraft, toDraft } from './draft'
import { riddleSamples } from './samples'

test.each(LOCALES)(
  'every sample, and a new riddle, reads without a problem and survives saving (%s)',
  (locale) => {
    for (const draft of [blankDraft(locale), ...riddleSamples(locale).map((sample) => sample.draft)]) {
      const { candidate, problems } = compileDraft(draft)
      expect(problems).toEqual([])
      expect(compileDraft(toDraft(candidate!)).candidate).toEqual(candidate)
    }
  },
)
