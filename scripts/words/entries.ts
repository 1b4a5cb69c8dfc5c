// Joins the written clues and WordNet's into scored, clued answers, with their inflections.

import { checkClue } from '@/kinds/crossword/rules/clues/clue-checks'
import { wordsOf } from '@/kinds/crossword/rules/letters'
import { Decency } from './decency'
import { ClueInflector, FORMS, plainText } from './definition'
import { familiesOf } from './families'
import { definitionOf } from './gloss'
import { Inflector, type Form } from './inflect'
import { answerOf, type Entry, type Lemma, type Offer } from './model'
import { readLevels, readList, readRanks } from './packages'
import { Scorer } from './score'
import { readSenses } from './wordnet'
import { readWritten } from './written'

const SHORTEST = 3
const LONGEST = 21
const CLUES_KEPT = 3
const REAL_FORM_LEVEL = 60

export class ListBuilder {
  /** Source lines that gave no entry, for their author to mend. */
  readonly complaints: string[] = []

  private readonly levels = readLevels()
  private readonly senses = readSenses()
  private readonly isWord = (word: string): boolean => this.levels.has(word)
  private readonly inflector = new Inflector(this.isWord)
  private readonly clueInflector = new ClueInflector(this.inflector, this.isWord)
  private readonly decency = new Decency(this.inflector)
  private readonly scorer = new Scorer(this.levels, readRanks())
  private readonly excluded = new Set(readList('excluded').flat().map(answerOf))

  build(): Entry[] {
    const written = readWritten().map((entry): Lemma => ({
      ...entry,
      score: this.scorer.written(entry),
      origin: 'written',
    }))
    const borrowed = readList('from-wordnet')
      .flat()
      .map((word) => this.fromWordNet(word))
    const lemmas = [...written, ...borrowed].filter(({ word }) => {
      if (!this.admits(word)) this.complaints.push(`${word}: the word is excluded`)
      return this.admits(word)
    })
    // A word's own clues come before those that it gets as a form of another.
    const offers = [
      ...lemmas.flatMap((lemma) => this.ownOffers(lemma)),
      ...lemmas.flatMap((lemma) => this.formOffers(lemma)),
    ]
    const byAnswer = new Map<string, Offer[]>()
    for (const offer of offers) {
      const answer = answerOf(offer.text)
      const fits = answer.length >= SHORTEST && answer.length <= LONGEST
      if (fits && this.accepts(answer, offer)) byAnswer.set(answer, [...(byAnswer.get(answer) ?? []), offer])
    }

    const families = familiesOf(byAnswer, this.senses)
    return [...byAnswer]
      .map(([answer, all]): Entry => ({
        answer,
        score: Math.max(...all.map(({ score }) => score)),
        family: families.get(answer) ?? answer,
        clues: [...new Set(all.map(({ clue }) => clue))].slice(0, CLUES_KEPT),
        origin: all[0].lemma.origin,
      }))
      .sort((a, b) => (a.answer < b.answer ? -1 : 1))
  }

  private fromWordNet(word: string): Lemma {
    const sense = this.senses.get(word)?.[0]
    const definition = sense && definitionOf(sense)
    if (!definition) this.complaints.push(`${word}: WordNet has no short definition`)
    return {
      word,
      definitions: definition ? [definition] : [],
      score: this.scorer.fromWordNet(word),
      origin: 'wordnet',
    }
  }

  private ownOffers(lemma: Lemma): Offer[] {
    return lemma.definitions.map((each) => ({
      text: lemma.word,
      clue: plainText(each),
      score: lemma.score,
      lemma,
    }))
  }

  private formOffers(lemma: Lemma): Offer[] {
    return lemma.definitions.flatMap((definition) =>
      FORMS[definition.tag].flatMap((form) => {
        const text = this.formOf(lemma, form)
        const repeats = text === lemma.word || (form === 'participle' && text === this.formOf(lemma, 'past'))
        const clue = text === undefined || repeats ? undefined : this.clueInflector.inflect(definition, form)
        if (text === undefined || clue === undefined || !this.admits(text)) return []
        return [{ text, clue, score: this.scorer.form(text, form, lemma.score), lemma }]
      }),
    )
  }

  /** A verb phrase inflects its first word, and a noun phrase its last. Undefined if nobody writes that form. */
  private formOf({ word }: Lemma, form: Form): string | undefined {
    const words = word.split(' ')
    if (words.length > 1 && form === 'participle') return undefined
    const head = form === 'plural' ? words.length - 1 : 0
    const inflected = this.inflector.inflect(words[head], form)
    const unlisted = this.levelOf(words[head]) > REAL_FORM_LEVEL && !FORMS.a.includes(form)
    const isPluralPhrase = words.length > 1 && form === 'plural'
    return unlisted || isPluralPhrase || this.levelOf(inflected) <= REAL_FORM_LEVEL
      ? words.with(head, inflected).join(' ')
      : undefined
  }

  private admits(text: string): boolean {
    return !this.excluded.has(answerOf(text)) && this.decency.allowsAnswer(text)
  }

  private accepts(answer: string, { text, clue, lemma }: Offer): boolean {
    const fine = this.decency.allows(clue) && !givesAway(answer, [text, lemma.word], clue)
    if (!fine && text === lemma.word) this.complaints.push(`${text}: ${clue}`)
    return fine
  }

  private levelOf(word: string): number {
    return this.levels.get(word) ?? Infinity
  }
}

/** Stricter than the editor's check: no part of a compound, no word of a phrase, no relative with the same start. */
function givesAway(answer: string, spellings: readonly string[], clue: string): boolean {
  const words = wordsOf(clue)
  const parts = spellings.flatMap(wordsOf).filter((part) => part.length > 3)
  const related = (word: string, part: string): boolean =>
    word.startsWith(part) ||
    (word.length > 3 && (part.startsWith(word) || part.endsWith(word))) ||
    (word.length > 4 &&
      word.slice(0, 5) === part.slice(0, 5) &&
      !/^(?:INTER|UNDER|TRANS|SUPER|CONTR|CONST)/.test(word))
  return (
    words.some((word) => word.includes(answer) || parts.some((part) => related(word, part))) ||
    [answer, ...parts].some((part) => checkClue(part, clue).length > 0)
  )
}
