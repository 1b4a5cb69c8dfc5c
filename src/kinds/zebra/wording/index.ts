import type { Wording } from '@/core/play'
import { entitiesOf, entityOf, type Riddle, type Statement } from '../rules/model'
import { capitalised } from './grammar'
import { Phrasebook, RANKS, type Cast } from './phrasebook'
import { phraseOf } from './statements'

let latest:
  { readonly key: string; readonly ownTheme: Cast['ownTheme']; readonly book: Phrasebook } | undefined

/** One cast is worded several times in a row: by its generator, by its gates, and at each keystroke. */
function bookFor(cast: Cast): Phrasebook {
  const { positions, categories, axis, theme, locale, ownTheme } = cast
  const key = JSON.stringify([positions, categories, axis, theme, locale])
  if (latest?.key !== key || latest.ownTheme !== ownTheme)
    latest = { key, ownTheme, book: new Phrasebook(cast) }
  return latest.book
}

/** Each clue's sentence as its theme and language word it, whatever `text` the clue carries. */
export function sentencesOf(riddle: Riddle): string[] {
  const book = bookFor(riddle)
  return riddle.clues.map((clue) => wordingWith(book, clue))
}

export function wordingWith(book: Phrasebook, statement: Statement): string {
  return `${capitalised(phraseOf(book, statement))}.`
}

/** Gives a sentence to each clue that has no `text`. */
export function withSentences(riddle: Riddle): Riddle {
  const sentences = sentencesOf(riddle)
  return {
    ...riddle,
    clues: riddle.clues.map((clue, index) =>
      Object.assign({}, clue, { text: clue.text ?? sentences[index] }),
    ),
  }
}

/** The first category answers "who?", so a question about one of its own items asks "where?". */
export function questionsOf(riddle: Riddle): string[] {
  const book = new Phrasebook(riddle)
  const people = entitiesOf(riddle.categories.slice(0, 1))
  return (riddle.questions ?? []).map((entity) => {
    const { subject, yes } = book.term(entity)
    return people.includes(entity)
      ? book.fill(book.setting.where, { a: subject, axis: book.axisName })
      : book.say('who', { predicate: yes })
  })
}

/** Sets the scene, and fixes what the order of the positions means. */
export function introOf(cast: Cast): string {
  const book = new Phrasebook(cast)
  const { positions } = book
  const scene = book.fill(book.setting.intro, {
    count: book.number(cast.positions),
    axis: book.axisName,
    all: book.list('and', positions),
    first: positions[0],
    last: positions[positions.length - 1],
  })
  const traits = cast.categories
    .filter(({ name, items }) => book.term(entityOf(name, items[0])).rank !== RANKS.person)
    .map(({ name }) => name)
  const rule = traits.length > 0 ? ` ${book.say('distinct', { list: book.list('nor', traits) })}` : ''
  return capitalised(scene) + rule
}

/** Short headings for a table's columns. */
export function positionLabels(cast: Cast): string[] {
  const book = new Phrasebook(cast)
  return book.positions.map((position, index) =>
    book.fill(book.setting.heading, { position, number: String(index + 1) }),
  )
}

export function wordingOf(riddle: Riddle): Wording {
  const isWorded = riddle.clues.every(({ text }) => text !== undefined)
  return {
    intro: [introOf(riddle)],
    positions: positionLabels(riddle),
    questions: questionsOf(riddle),
    ...(!isWorded && { clues: sentencesOf(riddle) }),
  }
}
