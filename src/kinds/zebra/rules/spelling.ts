import damerauLevenshtein from 'damerau-levenshtein'

/** Latin-1 letters with single spaces between them, which most names are, need no more than lower case. */
const UNUSUAL = /[^ -~¡-ÿ]|^ | $| {2}/

/** Names are compared without regard to case, spacing or how their accents are composed. */
export function fold(name: string): string {
  const lower = name.toLowerCase()
  return UNUSUAL.test(lower) ? lower.normalize('NFC').replace(/\s+/g, ' ').trim() : lower
}

/** As `fold`, and without accents at all. */
export function foldAccents(name: string): string {
  return fold(name).normalize('NFD').replace(/\p{M}/gu, '')
}

/** The choice that `typed` most likely meant, if any is close. */
export function closest(typed: string, choices: readonly string[]): string | undefined {
  const wanted = foldAccents(typed)
  let best: string | undefined
  let limit = Math.min(3, Math.floor((wanted.length + 1) / 3))
  for (const choice of choices) {
    const folded = foldAccents(choice)
    if (Math.abs(folded.length - wanted.length) > limit) continue
    const distance = damerauLevenshtein(wanted, folded).steps
    if (distance <= limit) [best, limit] = [choice, distance - 1]
  }
  return best ?? choices.find((choice) => wanted.length > 1 && foldAccents(choice).startsWith(wanted))
}
