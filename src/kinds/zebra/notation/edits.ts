// Edits for forms, from text to text. They keep comments, half-typed lines and layout. Categories, items and
// clues are given by their index in `readSource`; an index that is not there changes nothing.
import { InputError, message, type Message } from '@/core/messages'
import { LOCALES, type Locale } from '@/core/messages/translator'
import { unworded } from '../rules/confirmation'
import { entityOf, MAX_CATEGORIES, MAX_POSITIONS, MIN_POSITIONS } from '../rules/model'
import type { Axis, Category, Clue, Entity } from '../rules/model'
import { findCategory, findTheme, THEME_IDS } from '../themes'
import type { CategoryWords, OwnTheme } from '../themes/schema'
import { translatedCast } from '../themes/translation'
import { aliasFault, categoryNameFault, itemFault } from '../rules/validate'
import { readDocument, type DeclarationLine, type Document, type Line } from './document'
import { keywordAt, spell } from './keywords'
import { quotedIfNeeded } from './lexer'
import {
  printAxis,
  printCategory,
  printCategoryName,
  printClue,
  printItem,
  printQuestion,
  printSetting,
} from './print'
import {
  insertLines,
  over,
  overStatement,
  redeclare,
  removeLines,
  replace,
  type Replacement,
} from './rewrite'
import { readSource } from './source'

function refuse(reason: Message | undefined): void {
  if (reason) throw new InputError(reason)
}

function clueLines({ lines }: Document): Line[] {
  return lines.filter(({ reading }) => reading?.clue)
}

function lastOf(lines: readonly (Line | undefined)[]): number {
  return lines.reduce((last, line) => Math.max(last, line?.number ?? 0), 0)
}

/** Adds lines after their own sort, or else as a new paragraph after the given lines. */
function append(text: string, added: string[], peers: readonly Line[], earlier: readonly Line[]): string {
  const after = lastOf(peers.length > 0 ? peers : earlier)
  return insertLines(text, after, peers.length > 0 || after === 0 ? added : ['', ...added])
}

/** The new clue is the last, so no other's index changes. */
export function addClue(text: string, clue: Clue): string {
  const document = readDocument(text)
  const asks = document.lines.some(({ reading }) => reading?.questions)
  const earlier = document.lines.filter((line) => (asks ? line.declaration : line.text.trim()))
  return append(text, [printClue(clue, document.scope)], clueLines(document), earlier)
}

/** A `text` that is only the old clue's rendered sentence is dropped, since it would now mislead. */
export function replaceClue(text: string, index: number, clue: Clue, ownTheme?: OwnTheme): string {
  const { clues, riddle } = readSource(text, ownTheme)
  const isStale = !clues.at(index)?.ownWording && clue.text === riddle?.clues.at(index)?.text
  return replaceClues(text, new Map([[index, isStale ? unworded(clue) : clue]]))
}

/** Each clue takes the place of the one with its index. */
export function replaceClues(text: string, clues: ReadonlyMap<number, Clue>): string {
  if (clues.size === 0) return text
  const document = readDocument(text)
  const replacements = clueLines(document).flatMap((line, index) => {
    const clue = clues.get(index)
    return clue ? [overStatement(line, printClue(clue, document.scope, line.reading?.locked))] : []
  })
  return replace(text, replacements)
}

export function setClueLock(text: string, index: number, locked: boolean): string {
  const document = readDocument(text)
  const line = clueLines(document).find((_, at) => at === index)
  if (!line?.reading || line.reading.locked === locked) return text
  const spans = line.reading.cursor.spans.filter(({ type }) => type !== 'label')
  const { start } = spans[0]
  if (locked)
    return replace(text, [over(line, { start, end: start }, `${spell('locked', document.scope.locale)} `)])
  const at = line.tokens.findIndex(
    (token, place) => token.start >= start && keywordAt(line.tokens, place, ['locked']),
  )
  return replace(text, [over(line, { start: line.tokens[at].start, end: line.tokens[at + 1].start }, '')])
}

/** A note is one line. An empty one removes the comment. */
export function setClueNote(text: string, index: number, note: string | undefined): string {
  const line = clueLines(readDocument(text)).find((_, at) => at === index)
  if (!line) return text
  const said = note?.replace(/\s+/g, ' ').trim()
  const { end } = line.tokens[line.tokens.length - 1]
  return replace(text, [over(line, { start: end, end: line.text.length }, said ? `  # ${said}` : '')])
}

export function removeClue(text: string, index: number): string {
  return removeLines(
    text,
    clueLines(readDocument(text)).filter((_, at) => at === index),
  )
}

/** Without a category given, it takes the theme's next unused one. Throws an `InputError` for a bad name. */
export function addCategory(text: string, category?: Category, ownTheme?: OwnTheme): string {
  return redeclare(text, (document) => {
    const { cast, categories, lines } = document
    if (categories.length >= MAX_CATEGORIES)
      refuse(message('zebra-category-count', { limit: MAX_CATEGORIES }))
    const added = category ?? unusedCategory(document, ownTheme)
    refuse(categoryNameFault(added.name, cast.categories))
    const head = lines.filter(({ declaration }) => declaration)
    return append(text, [printCategory(added)], categories, head)
  })
}

function themeCategories({ cast, scope }: Document, ownTheme?: OwnTheme): CategoryWords[] {
  const themes = [findTheme(cast.theme, ownTheme), findTheme(THEME_IDS[0])]
  return themes.flatMap((theme) => theme?.[scope.locale].categories ?? [])
}

function unusedCategory(document: Document, ownTheme?: OwnTheme): Category {
  const { categories, positions } = document.cast
  const known = themeCategories(document, ownTheme)
  const [{ name, items }] = known.filter(
    (words) =>
      words.items.length >= Math.min(Math.max(positions, MIN_POSITIONS), MAX_POSITIONS) &&
      !categories.some((used) => findCategory([words], used.name)),
  )
  return { name, items: items.slice(0, Math.max(positions, MIN_POSITIONS)).map((item) => item.name) }
}

/** Throws an `InputError` for a name that is empty, taken or holds a colon. */
export function renameCategory(text: string, index: number, name: string): string {
  const { cast, categories } = readDocument(text)
  if (!(index in categories)) return text
  refuse(categoryNameFault(name, cast.categories.toSpliced(index, 1)))
  const line = categories[index]
  const prefix = entityOf(cast.categories[index].name, '')
  return redeclare(text, () => replace(text, [over(line, line.declaration.name, printCategoryName(name))]), {
    entity: (old) => (old.startsWith(prefix) ? entityOf(name, old.slice(prefix.length)) : old),
  })
}

/** Clues that use its items stay, as lines with an error. */
export function removeCategory(text: string, index: number): string {
  return redeclare(text, ({ categories }) =>
    removeLines(
      text,
      categories.filter((_, at) => at === index),
    ),
  )
}

/** Renames it in every clue and question, and leaves own sentences to `withText`. Throws like `renameCategory`. */
export function renameItem(text: string, category: number, item: number, name: string): string {
  const { cast, categories } = readDocument(text)
  if (!(category in categories) || !(item in cast.categories[category].items)) return text
  const [line, owner] = [categories[category], cast.categories[category]]
  refuse(itemFault(owner.name, name, owner.items.toSpliced(item, 1)))
  return redeclare(text, () => replace(text, [overItem(line, item, name)]), {
    entity: (old) => (old === entityOf(owner.name, owner.items[item]) ? entityOf(owner.name, name) : old),
  })
}

/** Clues that use an alias which goes get the item's own name. Throws an `InputError` for a bad name. */
export function setAliases(text: string, category: number, item: number, aliases: readonly string[]): string {
  const { cast, categories } = readDocument(text)
  if (!(category in categories) || !(item in cast.categories[category].items)) return text
  refuse(aliasFault(aliases))
  const name = cast.categories[category].items[item]
  return redeclare(text, () => replace(text, [overItem(categories[category], item, name, aliases)]))
}

/** By default the item keeps its aliases. */
function overItem(
  line: DeclarationLine,
  index: number,
  name: string,
  aliases?: readonly string[],
): Replacement {
  const value = line.declaration.values[index]
  const printed = printItem(name, aliases ?? value.aliases.map((alias) => alias.text))
  return over(line, { start: value.start, end: value.outerEnd }, printed)
}

/** Gives each category, and the axis, one more item: the theme's next, or a numbered stand-in. */
export function addPosition(text: string, ownTheme?: OwnTheme): string {
  return redeclare(text, (document) => {
    const { cast, categories, axis } = document
    if (cast.positions >= MAX_POSITIONS)
      refuse(message('zebra-position-count', { min: MIN_POSITIONS, max: MAX_POSITIONS }))
    const extend = (line: DeclarationLine, ideas: readonly string[]): Replacement[] => {
      const { name, values } = line.declaration
      // One that has the extra item already is the reason for this edit.
      if (values.length > cast.positions) return []
      const standIns = Array.from(
        { length: MAX_POSITIONS + 1 },
        (_, n) => `${name.text} ${values.length + 1 + n}`,
      )
      const [fresh] = [...ideas, ...standIns].filter(
        (idea) => !values.some((value) => value.text.toLowerCase() === idea.toLowerCase()),
      )
      const end = values[values.length - 1].outerEnd
      return [over(line, { start: end, end }, `, ${quotedIfNeeded(fresh)}`)]
    }
    const known = themeCategories(document, ownTheme)
    const items = categories.flatMap((line) =>
      extend(line, findCategory(known, line.declaration.name.text)?.items.map(({ name }) => name) ?? []),
    )
    const labels = cast.axis?.labels ?? []
    const themed = findTheme(cast.theme, ownTheme)?.[document.scope.locale].setting.positions ?? []
    const ideas = labels.every((label, at) => label === themed[at]) ? themed : nextLabel(labels)
    return replace(text, [...items, ...(axis ? extend(axis, ideas) : [])])
  })
}

/** Continues a run of numbers, with whatever surrounds them: $10, $20 and then $30. */
function nextLabel(labels: readonly string[]): string[] {
  const [before, last] = labels.slice(-2).map((label) => Number(/^\D*(\d{1,9})\D*$/.exec(label)?.[1]))
  const next = 2 * last - before
  return next >= 0 ? [labels[labels.length - 1].replace(/\d+/, String(next))] : []
}

/**
 * Takes one item from every category, and one label from the axis: those at `index`, by default the last.
 * Clues that use them stay, as lines with an error.
 */
export function removePosition(text: string, index?: number): string {
  const { cast, categories, axis } = readDocument(text)
  const at = index ?? cast.positions - 1
  if (at < 0 || at >= cast.positions) return text
  if (cast.positions <= MIN_POSITIONS)
    refuse(message('zebra-position-count', { min: MIN_POSITIONS, max: MAX_POSITIONS }))
  const cuts = [...categories, ...(axis ? [axis] : [])].flatMap((line) => {
    const { values } = line.declaration
    if (values.length < cast.positions) return []
    const range =
      at > 0
        ? { start: values[at - 1].outerEnd, end: values[at].outerEnd }
        : { start: values[0].start, end: values[1].start }
    return [over(line, range, '')]
  })
  // A clue about 1992 is still about 1992 when 1991 goes.
  const position = (old: number): number | undefined =>
    old === at + 1 ? undefined : old > at + 1 ? old - 1 : old
  return redeclare(text, () => replace(text, cuts), axis ? { position } : {})
}

/** Clues keep their positions, under the new labels. */
export function setAxis(text: string, axis: Axis | undefined): string {
  return redeclare(text, (document) => {
    if (!axis) return removeLines(text, document.axis ? [document.axis] : [])
    const printed = printAxis(axis, document.scope.locale)
    if (document.axis) return replace(text, [overStatement(document.axis, printed)])
    return insertLines(text, lastOf(document.categories), [printed])
  })
}

export function setQuestions(text: string, questions: readonly Entity[]): string {
  const { lines, scope } = readDocument(text)
  const asking = lines.filter(({ reading }) => reading?.questions)
  const printed = questions.map((entity) => printQuestion(entity, scope))
  const reused = asking.slice(0, printed.length).map((line, index) => overStatement(line, printed[index]))
  const rewritten = replace(text, reused)
  if (printed.length <= asking.length) return removeLines(rewritten, asking.slice(printed.length))
  return append(
    rewritten,
    printed.slice(asking.length),
    asking,
    lines.filter(({ tokens }) => tokens.length > 0),
  )
}

function setSetting(
  text: string,
  setting: 'theme' | 'language',
  value: string | undefined,
  locale: Locale,
): string {
  const document = readDocument(text)
  const line = document.lines.find(({ declaration }) => declaration?.type === setting)
  if (value === undefined) return removeLines(text, line ? [line] : [])
  const printed = printSetting(setting, value, locale)
  if (line) return replace(text, [overStatement(line, printed)])
  const first = document.lines.find(({ tokens }) => tokens.length > 0)
  return insertLines(text, document.theme?.number ?? (first?.number ?? 1) - 1, [printed])
}

/** Changes the wording only. The categories stay, and those that the theme lacks get plain words. */
export function setTheme(text: string, theme: string | undefined): string {
  return setSetting(text, 'theme', theme, readDocument(text).scope.locale)
}

/** Also translates the keywords, and each name that the theme knows. Comments and own wording stay. */
export function setLanguage(text: string, locale: Locale, ownTheme?: OwnTheme): string {
  const { cast, categories, axis, theme } = readDocument(text, ownTheme)
  if ((cast.locale ?? LOCALES[0]) === locale) return setSetting(text, 'language', locale, locale)
  const translated = translatedCast(cast, locale)
  const entities = new Map<Entity, Entity>()
  const renames = categories.flatMap((line, index) => {
    const [old, { name, items }] = [cast.categories[index], translated.categories[index]]
    old.items.forEach((item, at) => entities.set(entityOf(old.name, item), entityOf(name, items[at])))
    const values = items.map((item, at) => overItem(line, at, item))
    return [over(line, line.declaration.name, printCategoryName(name)), ...values]
  })
  if (axis && translated.axis) renames.push(overStatement(axis, printAxis(translated.axis, locale)))
  if (theme && cast.theme !== undefined)
    renames.push(overStatement(theme, printSetting('theme', cast.theme, locale)))
  const renamed = redeclare(text, () => setSetting(replace(text, renames), 'language', locale, locale), {
    entity: (old) => entities.get(old) ?? old,
  })
  return reprinted(renamed)
}

/** Prints each complete clue and question anew, in the riddle's language. */
function reprinted(text: string): string {
  const { lines, scope } = readDocument(text)
  const replacements = lines.flatMap((line) => {
    const { clue, questions } = line.reading ?? {}
    if (clue) return [overStatement(line, printClue(clue, scope, line.reading?.locked))]
    if (!questions) return []
    const [first, ...rest] = questions
    return [
      overStatement(
        line,
        [printQuestion(first, scope), ...rest.map((entity) => scope.spellEntity(entity))].join(', '),
      ),
    ]
  })
  return replace(text, replacements)
}
