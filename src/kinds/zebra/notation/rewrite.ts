// The machinery under the edits: changes to single lines that leave every other character as it was.
import type { Entity } from '../rules/model'
import type { Mention } from './cursor'
import { readDocument, type Document, type Line } from './document'
import { LINE_BREAK, quoted, type Range } from './lexer'
import type { Scope } from './scope'

export interface Replacement extends Range {
  /** From 1. */
  readonly line: number
  readonly text: string
}

/** The text's lines at the even indexes, and the break after each at the odd ones. */
function piecesOf(text: string): string[] {
  return text.split(new RegExp(`(${LINE_BREAK.source})`))
}

export function replace(text: string, replacements: readonly Replacement[]): string {
  const pieces = piecesOf(text)
  for (const { line, start, end, text: inserted } of replacements.toSorted((a, b) => b.start - a.start)) {
    const old = pieces[2 * (line - 1)]
    pieces[2 * (line - 1)] = old.slice(0, start) + inserted + old.slice(end)
  }
  return pieces.join('')
}

export function over(line: Line, { start, end }: Range, text: string): Replacement {
  return { line: line.number, start, end, text }
}

/** Replaces what a line says, and keeps its indent and its comment. */
export function overStatement(line: Line, text: string): Replacement {
  return over(line, { start: line.tokens[0].start, end: line.tokens[line.tokens.length - 1].end }, text)
}

/** Inserts lines after the one given, or first if that is 0. */
export function insertLines(text: string, after: number, lines: readonly string[]): string {
  const lineBreak = LINE_BREAK.exec(text)?.[0] ?? '\n'
  const pieces = piecesOf(text)
  if (after === 0) return lines.map((line) => line + lineBreak).join('') + text
  pieces[2 * (after - 1)] += lines.map((line) => lineBreak + line).join('')
  return pieces.join('')
}

/** A line's comment stays behind. */
export function removeLines(text: string, lines: readonly Line[]): string {
  const pieces = piecesOf(text)
  for (const { number, text: old, tokens, comment } of lines.toSorted((a, b) => b.number - a.number)) {
    const at = 2 * (number - 1)
    if (comment) pieces[at] = old.slice(0, tokens[0].start) + old.slice(comment.start)
    else pieces.splice(at, 2, ...(at + 1 < pieces.length ? [] : ['']))
  }
  return pieces.join('')
}

export interface Renaming {
  readonly entity?: (old: Entity) => Entity
  readonly position?: (old: number) => number | undefined
}

/**
 * Changes the declarations, then respells each mention that would no longer mean what it did. A mention of
 * something that is gone stays, as an error for the author to settle: it never comes to mean something else.
 */
export function redeclare(
  text: string,
  change: (document: Document) => string,
  renaming: Renaming = {},
): string {
  const old = readDocument(text)
  const changed = change(old)
  const { lines, scope } = readDocument(changed)
  const mentionsIn = new Map(old.lines.map((line) => [line.text, line.reading?.cursor.mentions]))
  const replacements = lines.flatMap((line) =>
    (mentionsIn.get(line.text) ?? []).flatMap((mention) => {
      const now = line.reading?.cursor.mentions.find(({ start }) => start === mention.start)
      const spelling = respelling(mention, now, [old.scope, scope], renaming)
      return spelling === undefined ? [] : [over(line, mention, spelling)]
    }),
  )
  return replace(changed, replacements)
}

function respelling(
  old: Mention,
  now: Mention | undefined,
  [oldScope, scope]: readonly [Scope, Scope],
  renaming: Renaming,
): string | undefined {
  const reads = now?.end === old.end ? now : undefined
  if ('item' in old) {
    const entity = renaming.entity?.(old.item.entity) ?? old.item.entity
    if (reads && 'item' in reads && reads.item.entity === entity) return undefined
    const exists = scope.items.entries.some((item) => item.entity === entity)
    return exists || now ? scope.spellEntity(entity) : undefined
  }
  const position = renaming.position ? renaming.position(old.position) : old.position
  if (reads && 'position' in reads && reads.position === position) return undefined
  if (position !== undefined) return scope.spellPosition(position)
  // In quotes, a label that is gone cannot be taken for a position's number.
  return now && quoted(oldScope.labels.entries[old.position - 1].name)
}
