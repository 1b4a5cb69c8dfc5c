const fold = (text: string): string => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()

const SCORE = { start: 5, wordStart: 4, inside: 2, scattered: 1 }

/**
 * The items that hold every word of the query, the best first and otherwise in their order. Case and accents do not
 * count, and a word may leave letters out: `sva` finds "Save as".
 */
export function search<T>(items: readonly T[], query: string, textOf: (item: T) => string): T[] {
  const words = fold(query).split(/\s+/).filter(Boolean)
  return items
    .map((item) => {
      const text = fold(textOf(item))
      const scores = words.map((word) => scoreOf(word, text))
      return { item, score: scores.includes(0) ? -1 : scores.reduce((sum, score) => sum + score, 0) }
    })
    .filter(({ score }) => score >= 0)
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item)
}

function scoreOf(word: string, text: string): number {
  if (text.startsWith(word)) return SCORE.start
  if (text.includes(` ${word}`)) return SCORE.wordStart
  if (text.includes(word)) return SCORE.inside
  // Scattered letters must begin where a word does, or nearly anything would match.
  const start = ` ${text}`.indexOf(` ${word[0]}`)
  if (start < 0) return 0
  let at = start
  for (const letter of word) {
    at = text.indexOf(letter, at) + 1
    if (at === 0) return 0
  }
  return SCORE.scattered + word.length / (at - start)
}
