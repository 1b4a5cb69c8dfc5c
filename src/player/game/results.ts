import type { Difficulty } from '@/core/kind/difficulty'
import type { Game } from '@/core/play/game'
import type { Translate } from '@/core/messages/translator'
import { clockText } from '@/core/play/clock-text'

export interface Fact {
  readonly name: string
  readonly value: string
}

/** What happened in a game, with no score and no praise. */
export function resultFacts(
  game: Game,
  level: Difficulty | undefined,
  elapsed: number,
  t: Translate,
): Fact[] {
  const { play, results } = game
  return [
    { name: t('play-result-size'), value: play.sizeOf(game.candidate.puzzle) },
    ...(level ? [{ name: t('play-result-level'), value: t(`difficulty-${level}`) }] : []),
    { name: t('play-result-time'), value: clockText(elapsed) },
    { name: t('play-result-hints'), value: String(results.hints) },
    ...play.mistakes.map((type) => ({
      name: t(`play-result-${type}`),
      value: String(results.mistakes[type] ?? 0),
    })),
    { name: t('play-auto-check'), value: results.autoChecked ? t('play-result-on') : t('play-result-off') },
  ]
}
