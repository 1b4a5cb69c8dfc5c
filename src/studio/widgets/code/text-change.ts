export interface TextChange {
  readonly start: number
  readonly end: number
  readonly insert: string
}

/** The one replacement that turns `before` into `after`, leaving their common start and end alone. */
export function changeBetween(before: string, after: string): TextChange {
  const shortest = Math.min(before.length, after.length)
  let start = 0
  while (start < shortest && before[start] === after[start]) start++
  if (isInsidePair(before, start)) start--
  let kept = 0
  while (kept < shortest - start && before[before.length - 1 - kept] === after[after.length - 1 - kept])
    kept++
  if (isInsidePair(before, before.length - kept)) kept--
  return { start, end: before.length - kept, insert: after.slice(start, after.length - kept) }
}

/** The offset falls between the two halves of a character such as an emoji. */
function isInsidePair(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff
}
