import { LOCALES } from '@/core/messages/translator'
import { foldAccents } from '../../rules/spelling'
import { findCategory, findTheme, THEME_IDS } from '../../themes'
import type { Expectation } from '../../notation/cursor'
import { readDeclaration, type Declaration } from '../../notation/declarations'
import { readDocument, type Document } from '../../notation/document'
import { spell, spellingsOf } from '../../notation/keywords'
import { lex, quotedIfNeeded, type Token } from '../../notation/lexer'
import { readLine } from '../../notation/lines'
import type { Scope } from '../../notation/scope'
import { RELATION_WORDS } from '../../notation/statements'

interface Offer {
  readonly type: 'item' | 'category' | 'position' | 'relation' | 'keyword' | 'value'
  /** What to show and to insert. */
  readonly text: string
  /** For an item, its category's name and index. */
  readonly detail?: string
  readonly category?: number
}

/** `text` replaces the columns from `column` up to `endColumn`, which count from 1. */
export interface Completion extends Offer {
  readonly column: number
  readonly endColumn: number
}

/** How many tokens back a half-typed name or keyword may start. */
const LONGEST_PHRASE = 6
const RANKING: readonly Offer['type'][] = ['value', 'item', 'category', 'position', 'relation', 'keyword']
const RELATIONS: readonly Expectation[] = [...RELATION_WORDS, 'away', 'position']

/** What fits at a caret, best first. */
export function completionsAt(text: string, line: number, column: number): Completion[] {
  const document = readDocument(text)
  const whole = line >= 1 ? document.lines.at(line - 1) : undefined
  const caret = column - 1
  if (!whole || caret < 0 || caret > whole.text.length || (whole.comment && caret > whole.comment.start))
    return []
  const before = whole.text.slice(0, caret)
  const { tokens } = lex(before)
  const inside = whole.tokens.find(
    ({ start, end, type }) => start < caret && caret < end && type !== 'unclosed',
  )
  const endColumn = (inside?.end ?? caret) + 1
  const last = tokens.at(-1)
  const midWord = last?.end === caret && (last.type === 'word' || last.type === 'unclosed')

  const completions: Completion[] = []
  for (
    let from = Math.max(0, tokens.length - LONGEST_PHRASE);
    from <= tokens.length - (midWord ? 1 : 0);
    from++
  ) {
    const start = tokens.at(from)?.start ?? caret
    const typed = comparable(before.slice(start))
    for (const offer of offersAfter(before, tokens.slice(0, from), document)) {
      const candidate = comparable(offer.text)
      const fits =
        candidate.startsWith(typed) ||
        (midWord && from === tokens.length - 1 && candidate.includes(` ${typed}`))
      const isNew = !completions.some((earlier) => earlier.text === offer.text)
      const isFinished = from < tokens.length && !midWord && candidate.trim() === typed.trim()
      if (fits && isNew && !isFinished) completions.push({ ...offer, column: start + 1, endColumn })
    }
  }
  const rank = (completion: Completion): number =>
    (comparable(completion.text).startsWith(comparable(before.slice(completion.column - 1)))
      ? 0
      : RANKING.length) + RANKING.indexOf(completion.type)
  return completions.sort((a, b) => rank(a) - rank(b) || a.column - b.column)
}

/** Keeps a last space, so that "at " no longer fits "attic". */
function comparable(text: string): string {
  return foldAccents(text.replace(/["“”«»]/g, '')) + (/\S\s+$/.test(text) ? ' ' : '')
}

function offersAfter(line: string, tokens: readonly Token[], document: Document): Offer[] {
  const declaration = readDeclaration(line, tokens)
  if (declaration)
    return [',', ':'].includes(tokens[tokens.length - 1].key) ? valuesFor(declaration, document) : []
  const { expected } = readLine(line, tokens, document.scope).cursor
  // Without a number before it, "left of" has two readings.
  const clear = [...expected].filter((what) => expected.has('away') || (what !== 'left' && what !== 'right'))
  const offers = clear.flatMap((what) => offersFor(what, document.scope))
  const settings = tokens.length === 0 ? (['theme', 'language'] as const).filter((key) => !document[key]) : []
  return [
    ...offers,
    ...settings.map((key): Offer => ({ type: 'keyword', text: `${spell(key, document.scope.locale)}:` })),
  ]
}

function offersFor(what: Expectation, scope: Scope): Offer[] {
  switch (what) {
    case 'item':
      return scope.items.entries.map(({ entity, category }) => ({
        type: 'item',
        text: scope.spellEntity(entity),
        detail: scope.categories.entries[category].name,
        category,
      }))
    case 'category':
      return scope.categories.entries.map(({ name }) => ({ type: 'category', text: quotedIfNeeded(name) }))
    case 'place':
      return Array.from({ length: scope.positions }, (_, index) => ({
        type: 'position',
        text: scope.spellPosition(index + 1),
      }))
    default: {
      // Of the synonyms, only those for riddles ordered in time are worth a row.
      const count = what.startsWith('immediately') ? 2 : 1
      const type = RELATIONS.includes(what) ? 'relation' : 'keyword'
      return spellingsOf(what, scope.locale)
        .slice(0, count)
        .map((text) => ({ type, text }))
    }
  }
}

function valuesFor({ type, name, values }: Declaration, { cast, scope }: Document): Offer[] {
  if (type === 'theme' || type === 'language') {
    return values.length > 0
      ? []
      : (type === 'theme' ? THEME_IDS : LOCALES).map((text) => ({ type: 'value', text }))
  }
  const known = findTheme(cast.theme ?? THEME_IDS[0])?.[scope.locale].categories ?? []
  return (findCategory(known, name.text)?.items ?? [])
    .filter((item) => !values.some(({ text }) => text === item.name))
    .map((item) => ({ type: 'value', text: item.name }))
}
