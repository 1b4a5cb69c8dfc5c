import { LOCALES, type Locale } from '@/core/messages/translator'
import type { Category } from '../rules/model'
import { fold } from '../rules/spelling'
import { OWN_THEME } from '../themes'
import type { OwnTheme } from '../themes/schema'
import { isComplete, readDeclaration, type Declaration } from './declarations'
import { lex, LINE_BREAK, type LexedLine } from './lexer'
import { readLine, type Reading } from './lines'
import { Scope, type Declared } from './scope'

export interface Line extends LexedLine {
  /** From 1. */
  readonly number: number
  readonly text: string
  readonly declaration?: Declaration
  readonly reading?: Reading
}

export type DeclarationLine = Line & { readonly declaration: Declaration }

/** A riddle's text with each line read on its own. Reports, colours and edits all start from it. */
export interface Document {
  readonly lines: readonly Line[]
  /** The declarations that count: the complete ones, and of a setting only the first. */
  readonly categories: readonly DeclarationLine[]
  readonly axis?: DeclarationLine
  readonly theme?: DeclarationLine
  readonly language?: DeclarationLine
  readonly cast: Declared & { readonly theme?: string; readonly ownTheme?: OwnTheme }
  readonly scope: Scope
}

export function isDeclaration(line: Line): line is DeclarationLine {
  return line.declaration !== undefined
}

export function readDocument(source: string, ownTheme?: OwnTheme): Document {
  const lexed = source.split(LINE_BREAK).map((text, index): Line => {
    const { tokens, comment } = lex(text)
    return { number: index + 1, text, tokens, comment, declaration: readDeclaration(text, tokens) }
  })
  const declared = (type: Declaration['type']): DeclarationLine[] =>
    lexed
      .filter(isDeclaration)
      .filter(({ declaration }) => declaration.type === type && isComplete(declaration))
  const categories = declared('category')
  const [axis, theme, language] = [
    declared('axis').at(0),
    declared('theme').at(0),
    declared('language').at(0),
  ]
  const locale = language && localeNamed(valuesOf(language)[0])
  const cast = {
    positions: commonest(categories.map(({ declaration }) => declaration.values.length)),
    categories: categories.map(categoryOf),
    ...(axis && { axis: { name: axis.declaration.name.text, labels: valuesOf(axis) } }),
    ...(theme && { theme: valuesOf(theme)[0] }),
    ...(locale && { locale }),
    ...(ownTheme && theme && valuesOf(theme)[0] === OWN_THEME && { ownTheme }),
  }
  const scope = new Scope(cast)
  const lines = lexed.map((line): Line => {
    const { number, text, tokens, comment, declaration } = line
    if (declaration || tokens.length === 0) return line
    return { number, text, tokens, comment, reading: readLine(text, tokens, scope) }
  })
  return { lines, categories, axis, theme, language, cast, scope }
}

function categoryOf(line: DeclarationLine): Category {
  const { name, values } = line.declaration
  const aliases = values
    .filter((value) => value.aliases.length > 0)
    .map((value) => ({ item: value.text, names: value.aliases.map(({ text }) => text) }))
  return { name: name.text, items: valuesOf(line), ...(aliases.length > 0 && { aliases }) }
}

function valuesOf({ declaration }: DeclarationLine): string[] {
  return declaration.values.map(({ text }) => text)
}

const LANGUAGE_NAMES: Readonly<Record<Locale, RegExp>> = {
  en: /^(?:en(?:-\w+)?|english|ingl[eé]s)$/,
  es: /^(?:es(?:-\w+)?|spanish|espa[nñ]ol|castellano)$/,
}

function localeNamed(name: string): Locale | undefined {
  return LOCALES.find((locale) => LANGUAGE_NAMES[locale].test(fold(name)))
}

/** The count that most categories have, so that the odd one out takes the blame. The earliest wins a tie. */
function commonest(counts: readonly number[]): number {
  const votes = new Map<number, number>()
  for (const count of counts) votes.set(count, (votes.get(count) ?? 0) + 1)
  const most = Math.max(...votes.values())
  return counts.find((count) => votes.get(count) === most) ?? 0
}
