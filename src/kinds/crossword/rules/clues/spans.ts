import type { Span, ClueContent } from '../model'

/** New text for a clue, with the formatting of whatever is unchanged. What is typed is styled as what it follows. */
export function reworded(old: ClueContent | undefined, text: string): ClueContent {
  if (!old?.spans) return { text }
  const shared = Math.min(old.text.length, text.length)
  let [head, tail] = [0, 0]
  while (head < shared && old.text[head] === text[head]) head++
  while (head + tail < shared && old.text.at(-1 - tail) === text.at(-1 - tail)) tail++

  let [oldEnd, start] = [0, 0]
  const spans = old.spans.flatMap((span): Span[] => {
    oldEnd += span.text.length
    const end = oldEnd < head ? oldEnd : Math.max(text.length - tail, oldEnd + text.length - old.text.length)
    const piece = text.slice(start, end)
    start = end
    return piece === '' ? [] : [{ ...span, text: piece }]
  })
  return head + tail > 0 && spans.some(({ styles }) => styles) ? { text, spans } : { text }
}
