// Writes what was read from pasted sentences into a riddle's notation.
import { confirmed } from '../rules/confirmation'
import { aliasesOf, entityOf, type Entity, type Riddle } from '../rules/model'
import { readSource } from '../notation'
import { replaceClues, setAliases, setQuestions, setTheme } from '../notation/edits'
import { printClue } from '../notation/print'
import { Scope } from '../notation/scope'
import type { OwnTheme } from '../themes/schema'
import type { Passage } from './riddle-text'
import { sentenceFaults } from './sentence-check'

export interface PastedSentence {
  readonly text: string
  readonly passage: Passage
  /** The author has settled what it means. */
  readonly isSettled?: boolean
}

export function withAlias(notation: string, entity: Entity, alias: string): string {
  const { categories } = readSource(notation)
  return categories.reduce((text, category, index) => {
    const item = category.items.findIndex((name) => entityOf(category.name, name) === entity)
    return item < 0
      ? text
      : setAliases(text, index, item, [...aliasesOf(category, category.items[item]), alias])
  }, notation)
}

/** A riddle about who lives in which house takes the street's words, so that clues added later read like its own. */
export function withFittingTheme(
  notation: string,
  riddle: Riddle,
  pasted: readonly PastedSentence[],
): string {
  const mentions = (words: RegExp): number => pasted.filter(({ text }) => words.test(text)).length
  const isStreet = mentions(/\b(?:houses?|casas?)\b/i) > 1 && mentions(/\b(?:lives?|viven?)\b/i) > 0
  return isStreet && !riddle.theme && !riddle.axis ? setTheme(notation, 'street') : notation
}

/** Confirms the sentences that the author settled. Any other doubt is left for the wording check to show. */
export function withPastedConfirmed(
  notation: string,
  pasted: readonly PastedSentence[],
  ownTheme?: OwnTheme,
): string {
  const { riddle } = readSource(notation, ownTheme)
  if (!riddle) return notation
  const added = pasted.filter(({ passage }) => passage.type === 'clue')
  const first = riddle.clues.length - added.length
  const faults = sentenceFaults(riddle).filter(
    ({ index }) => index >= first && added[index - first].isSettled,
  )
  return replaceClues(
    notation,
    new Map(faults.map(({ index }) => [index, confirmed(riddle.clues[index], riddle)])),
  )
}

/** Adds the sentences after the last clue. Those that are no clue stay, as comments. */
export function withPasted(notation: string, riddle: Riddle, pasted: readonly PastedSentence[]): string {
  const scope = new Scope(riddle)
  const added = pasted.flatMap(({ text, passage }) => {
    if (passage.type === 'question') return []
    return passage.type === 'clue' ? printClue({ ...passage.statement, text }, scope) : `# ${text}`
  })
  const { clues, questions } = readSource(notation)
  const lines = notation.trimEnd().split(/\r\n|\r|\n/)
  const after = clues.at(-1)?.line
  const text = `${(after === undefined ? [...lines, '', ...added] : lines.toSpliced(after, 0, ...added)).join('\n')}\n`
  const asked = pasted.flatMap(({ passage }) => (passage.type === 'question' ? passage.entities : []))
  return asked.length > 0
    ? setQuestions(text, [...new Set([...questions.map(({ entity }) => entity), ...asked])])
    : text
}
