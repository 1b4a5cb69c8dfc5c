import { differs, type GameAudit, type HintCheck } from '@/core/play/audit'
import { clockText } from '@/core/play/clock-text'
import { describeEvent, describeOutcome, describeRecipeCheck } from '@/core/play/log-words'
import type { Translate } from '@/core/messages/translator'
import type { Played } from '@/documents/played/save'
import type { Traced } from '@/documents/played/tracing'

export function replayJson({ stored }: Played, audited: GameAudit, t: Translate): object {
  const { recipe, hints, mistakes, outcome, outcomeDiffers } = audited
  return {
    id: stored.id,
    same: !differs(audited),
    events: stored.events.length,
    firstMistake: mistakes.at(0)?.number ?? null,
    recipe: recipe && { same: recipe.same, reason: recipe.same ? undefined : t(recipe.reason) },
    hints,
    outcome: {
      recorded: 'outcome' in stored ? stored.outcome : undefined,
      today: outcome,
      same: !outcomeDiffers,
    },
  }
}

/** The log for people, with each recorded hint against today's. */
export function replayLines(
  file: string,
  { kind, play, puzzle, stored }: Played,
  audited: GameAudit,
  t: Translate,
  traced?: Traced,
): string[] {
  const hints = new Map(audited.hints.map((check) => [check.number, check]))
  const mistakes = new Map(audited.mistakes.map(({ number, type }) => [number, type]))
  const width = String(stored.events.length).length
  const indented = (line: string): string => `${' '.repeat(width + 12)}${line}`

  const log = stored.events.flatMap((event, index) => {
    const mistake = mistakes.get(index + 1)
    const check = hints.get(index + 1)
    const text =
      describeEvent(play, puzzle, event, t).text + (mistake ? `  ✗ ${t(`log-mistake-${mistake}`)}` : '')
    const line = `  ${String(index + 1).padStart(width)} ${clockText(event.at).padStart(6)}  ${text}`
    return [line, ...(check ? hintLines(check, t).map(indented) : [])]
  })
  const isReport = 'outcome' in stored
  const today = describeOutcome(play, audited.outcome, t)
  return [
    `${file}: ${t(`${kind.id}-name`)}, ${play.sizeOf(puzzle)} (${stored.id})`,
    ...(isReport && stored.comment ? [t('replay-comment', { comment: stored.comment })] : []),
    ...(traced ? [t(traced.isSame ? 'replay-traced' : 'replay-traced-edited', { id: traced.id })] : []),
    ...(audited.recipe || !traced ? [describeRecipeCheck(audited.recipe, t)] : []),
    ...log,
    ...(isReport && audited.outcomeDiffers
      ? [
          t('replay-recorded', { text: describeOutcome(play, stored.outcome, t) }),
          t('replay-today', { text: today }),
        ]
      : [today]),
    t(differs(audited) ? 'replay-differs' : 'replay-same'),
    '',
  ]
}

function hintLines({ recorded, today, verdict }: HintCheck, t: Translate): string[] {
  const text = recorded.lines.join(' ')
  if (verdict === 'same') return [text]
  if (verdict === 'unchecked') return [text, t('log-hint-unchecked')]
  const current = today ? today.lines.join(' ') : t('log-no-hint')
  const elsewhere = current === text ? [t('log-hint-elsewhere')] : []
  return [`✗ ${t('replay-recorded', { text })}`, `  ${t('replay-today', { text: current })}`, ...elsewhere]
}
