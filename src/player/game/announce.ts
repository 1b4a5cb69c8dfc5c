import { hintOnShow, verdictOf, type Game } from '@/core/play/game'
import type { Translate } from '@/core/messages/translator'

/** What a screen reader says of a game's latest event. It tells no more than the screen shows. */
export function announcementOf(game: Game, t: Translate): string {
  const event = game.log?.head
  if (!event || event.type === 'settings') return ''
  if (event.type === 'hint') return hintOnShow(game)?.lines.join(' ') ?? ''
  const parts = [
    event.type === 'move'
      ? game.play.describe(game.candidate.puzzle, event.move, t).text
      : t(`play-said-${event.type}`),
  ]
  if (game.mistake === 'arithmetic') parts.push(t('play-said-false'))
  else if (game.mistake && game.settings.autoCheck) parts.push(t('play-said-wrong'))
  if (game.status !== 'open') parts.push(t(`play-${verdictOf(game.status, game.results)}`))
  return parts.map((part) => part.replace(/\.?$/, '.')).join(' ')
}
