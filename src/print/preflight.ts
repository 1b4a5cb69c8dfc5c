import { message, type Message } from '@/core/messages'
import type { Finding } from '@/publish/findings'
import type { Plate } from './plate'
import { SUBSTITUTE, type Typesetter } from './text'

export function placeOf({ number, entry }: Plate, page?: number): Message {
  const args = { number: String(number), id: entry.id }
  return page === undefined
    ? message('print-place-puzzle', args)
    : message('print-place-page', { ...args, page: String(page) })
}

export function missingGlyphs(
  setter: Typesetter,
  substitute: boolean,
  place: Message,
  page?: number,
): Finding[] {
  return Array.from(setter.missing, ([character, excerpt]): Finding => {
    const code = `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`
    const args = { place, character, code, excerpt, substitute: SUBSTITUTE }
    return substitute
      ? { severity: 'warning', message: message('print-glyph-substituted', args), page }
      : { severity: 'error', message: message('print-glyph-missing', args), page }
  })
}

/** One finding about many puzzles, or none if there are none. */
export function aboutAll(
  severity: Finding['severity'],
  key: string,
  plates: readonly Plate[],
  page?: number,
): Finding[] {
  const args = { count: plates.length, numbers: spansOf(plates.map(({ number }) => number)) }
  return plates.length > 0 ? [{ severity, message: message(key, args), page }] : []
}

/** Of the puzzles whose answers were asked for and cannot be printed. */
export function missingAnswers(plates: readonly Plate[]): Finding[] {
  const lacking = plates.filter(({ answer, job }) => job.options.answers && !answer)
  return aboutAll('note', 'print-no-answer', lacking)
}

/** Ascending numbers, as in `1–3, 7`. */
export function spansOf(numbers: readonly number[]): string {
  const spans: [first: number, last: number][] = []
  for (const number of numbers) {
    const span = spans.at(-1)
    if (span?.[1] === number - 1) span[1] = number
    else spans.push([number, number])
  }
  return spans.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ')
}
