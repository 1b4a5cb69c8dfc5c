import { cuss } from 'cuss'
import { wordsOf } from '@/kinds/crossword/rules/letters'
import { FORMS } from './definition'
import type { Inflector } from './inflect'
import { readList, readPackageWords } from './packages'

/** Fragments that make any answer unprintable, even across the words of a phrase. */
const FRAGMENTS = /FUCK|SHIT|CUNT|NIGG[AE]|WHORE|SLUT|BITCH|PORN/

/** What a family newspaper would not print. */
export class Decency {
  private readonly banned: Set<string>

  constructor(inflector: Inflector) {
    const harmless = new Set(readList('harmless').flat())
    const packaged = [
      ...Object.keys(cuss).filter((word) => cuss[word] > 0),
      ...readPackageWords('naughty-words/en.json'),
    ]
    const words = [
      ...packaged.filter((word) => /^[a-z]{2}/.test(word) && !harmless.has(word)),
      ...readList('offensive').flat(),
    ]
    const forms = words.flatMap((word) =>
      [...FORMS.n, ...FORMS.v].map((form) => inflector.inflect(word, form)),
    )
    const all = [...words, ...forms.filter((form) => !harmless.has(form))]
    this.banned = new Set(all.map((word) => wordsOf(word).join('')))
  }

  /** Whether a text has no banned word, alone or made of two in a row, and is none as a whole. */
  allows(text: string): boolean {
    const words = wordsOf(text.replace(/['’]/g, ''))
    const pairs = words.slice(1).map((word, index) => words[index] + word)
    const long = pairs.filter((pair) => pair.length > 7)
    return (
      [...words, ...long, words.join('')].every((word) => !this.banned.has(word)) &&
      !words.some((word) => FRAGMENTS.test(word))
    )
  }

  allowsAnswer(text: string): boolean {
    return this.allows(text) && !FRAGMENTS.test(wordsOf(text).join(''))
  }
}
