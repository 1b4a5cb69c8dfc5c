import { message, type Message } from '@/core/messages'

const NAMES_SHOWN = 12

/** Each is told by the message `crossword-unread-TYPE`, with how often it occurred. */
type Omission =
  | 'pictures'
  | 'links'
  | 'progress'
  | 'corner-marks'
  | 'shapes'
  | 'text-colors'
  | 'credit-formatting'
  | 'clue-extras'
  | 'completion'
  | 'stray-cells'
  | 'answers'
  | 'rebuses'

/** Gathers what a file holds that a puzzle cannot. */
export class Omissions {
  private readonly counts = new Map<Omission, number>()
  private readonly fields = new Set<string>()
  private readonly others: Message[] = []

  count(type: Omission): void {
    this.counts.set(type, (this.counts.get(type) ?? 0) + 1)
  }

  /** Something that the file calls by this name. */
  field(name: string): void {
    this.fields.add(name)
  }

  note(text: Message): void {
    this.others.push(text)
  }

  list(): Message[] {
    const names = [...this.fields].slice(0, NAMES_SHOWN).map((name) => name.slice(0, 40))
    if (this.fields.size > NAMES_SHOWN) names.push('…')
    return [
      ...this.others,
      ...[...this.counts].map(([type, count]) => message(`crossword-unread-${type}`, { count })),
      ...(names.length > 0 ? [message('crossword-unread-fields', { names: names.join(', ') })] : []),
    ]
  }
}
