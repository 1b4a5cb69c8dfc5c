import { wordsOf } from '@/kinds/crossword/rules/letters'
import { allStems, inflectionStems } from '@/kinds/crossword/rules/clues/stems'
import { answerOf, type Offer } from './model'
import type { Sense } from './wordnet'

/**
 * Names each answer's family: the answers that one grid should not hold together, as EAT, ATE, EATER and EAT UP.
 * A form of two words, such as LEAVES, joins both.
 */
export function familiesOf(
  offers: ReadonlyMap<string, readonly Offer[]>,
  senses: ReadonlyMap<string, readonly Sense[]>,
): Map<string, string> {
  const parents = new Map<string, string>()
  const rootOf = (answer: string): string => {
    const parent = parents.get(answer)
    return parent === undefined ? answer : rootOf(parent)
  }
  for (const [answer, own] of offers) {
    const bases = [...own.map(({ lemma }) => answerOf(lemma.word)), ...basesOf(answer, own, senses)]
    for (const base of bases.filter((each) => offers.has(each))) {
      const [from, to] = [rootOf(answer), rootOf(base)]
      if (from !== to) parents.set(from, to)
    }
  }
  return new Map([...offers.keys()].map((answer) => [answer, rootOf(answer)]))
}

function basesOf(
  answer: string,
  offers: readonly Offer[],
  senses: ReadonlyMap<string, readonly Sense[]>,
): string[] {
  const { word, definitions } = offers[0].lemma
  if (offers.every(({ lemma }) => lemma.word.includes(' '))) {
    // A phrase goes with one word only, or phrases would chain every family into one.
    const parts = wordsOf(word)
    return [definitions[0].tag === 'v' ? parts[0] : parts.toSorted((a, b) => b.length - a.length)[0]]
  }
  // Spelling alone would make CORNER of CORN, so a derivation needs WordNet's word for it.
  const relatives = (senses.get(answer.toLowerCase()) ?? [])
    .slice(0, 2)
    .flatMap((sense) => sense.relatives.map(answerOf))
  const isOwnWord = offers.some(({ text, lemma }) => text === lemma.word)
  const plural = answer.endsWith('S') && isOwnWord ? inflectionStems(answer).slice(0, 1) : []
  const participle =
    /(?:ED|ING)$/.test(answer) && isOwnWord
      ? inflectionStems(answer).filter((stem) =>
          senses.get(stem.toLowerCase())?.some(({ part }) => part === 'verb'),
        )
      : []
  return [
    ...plural,
    ...participle.slice(0, 1),
    ...allStems(answer).filter((stem) => relatives.includes(stem)),
  ]
}
