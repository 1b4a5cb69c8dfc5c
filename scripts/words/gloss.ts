import { capitalize, type Definition } from './definition'
import type { Sense } from './wordnet'

const LONGEST = 44
/** A definition is whole without what follows these. */
const ASIDE = /,? (?:especially|usually|typically|often|such as|as in|as by|as if|as for|as of|as with) .*/

/** A clue from the first clause of a WordNet definition, if that is short and the sense is fit to print. */
export function definitionOf({ gloss, part, unfit }: Sense): Definition | undefined {
  const text = gloss
    .split(/[;:"]/)[0]
    .replace(/\s*\([^)]*\)/g, '')
    .trim()
    .replace(ASIDE, '')
    .replace(part === 'verb' ? /^to / : /^(?:an?|the) /, '')
    .replace(/^(?:someone|somebody|person) who\b/, 'one who')
  if (unfit || text === '' || text.length > LONGEST) return undefined
  // Only a person or a verb is sure to have forms that the clue can follow.
  const inflects = !/\b(?:or|and)\b/.test(text)
  const tag =
    part === 'verb' && inflects ? 'v' : part === 'noun' && inflects && /\bwho\b/.test(text) ? 'n' : 'x'
  return { tag, text: capitalize(text) }
}
