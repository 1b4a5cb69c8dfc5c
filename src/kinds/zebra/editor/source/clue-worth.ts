import { computed, type ComputedRef } from 'vue'
import { useAdvice } from '@/studio/workbench/advice'
import type { LineBadge } from '@/studio/widgets/code/types'
import { t } from '@/studio/widgets/i18n'
import type { reviewTasks } from '../../engine/review'
import { intendedOf } from '../../rules/draft'
import { falseClues } from '../../rules/intended'
import type { Worth } from '../../rules/review'
import type { RiddleBench } from '../riddle-bench'

export type ClueBadge = Omit<LineBadge, 'line'>

const LARGEST_SHOWN = 99

/** By clue index: what is wrong with a clue if anything is, and otherwise what it is worth. */
export function useClueBadges(bench: RiddleBench): ComputedRef<readonly (ClueBadge | undefined)[]> {
  const { source, draft, conflict } = bench
  const worths = useAdvice<typeof reviewTasks, Worth[], typeof draft.value>(
    bench,
    () => 'worth',
    (call, asked, signal) => call('worth', asked, signal),
  )

  return computed(() => {
    const { riddle, clues } = source.value
    const intended = riddle && intendedOf(draft.value, riddle)
    const untrue = riddle && intended ? falseClues(riddle, intended) : []
    const parts = conflict.pending.value ? [] : (conflict.answer.value?.parts ?? [])
    const conflicting = parts.map(({ place }) => (place?.type === 'text' ? place.line : 0))
    return clues.map(({ line }, index): ClueBadge | undefined => {
      if (untrue.includes(index)) return { text: '≠', tone: 'bad', meaning: t('zebra-worth-false') }
      if (conflicting.includes(line)) return { text: '×', tone: 'bad', meaning: t('zebra-worth-conflict') }
      const worth = worths.pending.value ? undefined : worths.answer.value?.at(index)
      return worth && badgeOf(worth)
    })
  })
}

function badgeOf(worth: Worth): ClueBadge {
  switch (worth.type) {
    case 'required': {
      const { without: count, exact } = worth
      const text = count > LARGEST_SHOWN ? `${LARGEST_SHOWN}+` : String(count)
      return {
        text,
        tone: 'plain',
        meaning: t(exact ? 'zebra-worth-required' : 'zebra-worth-required-many', { count }),
      }
    }
    case 'foothold':
      return { text: '↑', tone: 'good', meaning: t('zebra-worth-foothold') }
    case 'noise':
      return { text: '–', tone: 'warn', meaning: t('zebra-worth-noise') }
    case 'duplicate':
      return {
        text: `≈${worth.of + 1}`,
        tone: 'warn',
        meaning: t('zebra-worth-duplicate', { number: worth.of + 1 }),
      }
    case 'unknown':
      return { text: '?', tone: 'plain', meaning: t('zebra-worth-unknown') }
  }
}
