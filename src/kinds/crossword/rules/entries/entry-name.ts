import { message, type Message } from '@/core/messages'
import type { Entry } from './numbering'

/** Such as "17 Across". */
export function nameOf({ number, label, direction }: Omit<Entry, 'cells'>): Message {
  return message(`crossword-entry-${direction}`, { number: label === '' ? '–' : (label ?? String(number)) })
}

const NAMES_SHOWN = 6

/** Such as "1 Across, 4 Across, 2 Down", with a count in place of the rest of a long list. */
export function namesOf(entries: readonly Entry[]): Message {
  const names = entries
    .slice(0, NAMES_SHOWN)
    .map(nameOf)
    .reduce((first, next) => message('crossword-list', { first, next }))
  const more = entries.length - NAMES_SHOWN
  return more > 0 ? message('crossword-list-more', { names, more }) : names
}
