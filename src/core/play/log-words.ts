import { verdictOf, type GameEvent } from './game'
import type { Place, Play } from './index'
import type { RecipeCheck } from '../generation/rebuild'
import type { GameOutcome } from './saved-game'
import type { Translate } from '../messages/translator'

/** One event of a log in a few words, and where on the board it happened. */
export function describeEvent(
  play: Play,
  puzzle: unknown,
  event: GameEvent,
  t: Translate,
): { readonly text: string; readonly places: readonly Place[] } {
  switch (event.type) {
    case 'move':
      return play.describe(puzzle, play.readMove(puzzle, event.move), t)
    case 'hint':
      return { text: t('log-hint', { tier: event.hint.tier }), places: event.hint.places }
    case 'settings': {
      const { autoCheck, consequences } = event.settings
      return {
        text: t('log-settings', { autoCheck: String(autoCheck), consequences: String(consequences) }),
        places: [],
      }
    }
    case 'undo':
    case 'redo':
      return { text: t(`log-${event.type}`), places: [] }
  }
}

export function describeOutcome(play: Play, outcome: GameOutcome, t: Translate): string {
  const { status, hints, mistakes, autoChecked } = outcome
  const slips = play.mistakes.map((type) => t(`log-mistakes-${type}`, { count: mistakes[type] ?? 0 }))
  const checked = autoChecked ? [t('log-auto-checked')] : []
  return [
    t(`log-status-${verdictOf(status, outcome)}`),
    t('log-hints', { count: hints }),
    ...slips,
    ...checked,
  ].join(' · ')
}

export function describeRecipeCheck(check: RecipeCheck | undefined, t: Translate): string {
  if (!check) return t('recipe-none')
  return check.same ? t('recipe-same') : t('recipe-differs', { reason: check.reason })
}
