import type { Game } from '@/core/play/game'
import type { LessonStep } from '@/core/play'

/**
 * The step to show, from `at` on. What the player has already done is passed over, together with the reading that
 * leads up to it, so running ahead never leaves the lesson behind. Past the last step, the lesson is over.
 */
export function stepAfter(steps: readonly LessonStep[], at: number, { state, status }: Game): number {
  let shown = at
  for (let index = at; index < steps.length; index++) {
    if (!steps[index].isDone) continue
    if (status !== 'solved' && !steps[index].isDone?.(state)) break
    shown = index + 1
  }
  return shown
}
