import type { Random } from '@/core/generation/random'
import { wordsOf } from '../../rules/letters'

/** How often the best, second and third clues of an answer are chosen. */
const WEIGHTS = [6, 2, 1]
const SHORTEST_GIVEAWAY = 4

/** Chooses a clue for each answer. Where it can, it avoids one already used and one that names another answer. */
export function chooseClues(
  answers: readonly string[],
  cluesFor: (answer: string) => readonly string[],
  random: Random,
): string[] {
  const telling = new Set(answers.filter(({ length }) => length >= SHORTEST_GIVEAWAY))
  const used = new Set<string>()
  return answers.map((answer) => {
    const all = cluesFor(answer)
    const unused = all.filter((clue) => !used.has(clue))
    const discreet = unused.filter((clue) => !wordsOf(clue).some((word) => telling.has(word)))
    const choices = [discreet, unused].find(({ length }) => length > 0) ?? all
    const clue = choices[random.weighted(WEIGHTS.slice(0, choices.length))]
    used.add(clue)
    return clue
  })
}
