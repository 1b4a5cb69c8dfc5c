import type { Span, SpanType } from '../../notation/cursor'
import { readDocument, type DeclarationLine, isDeclaration } from '../../notation/document'

/** Columns count from 1, and `endColumn` is the first one past the span. */
export interface Highlight {
  readonly type: SpanType
  readonly column: number
  readonly endColumn: number
  /** For an item or a category, the category's index. */
  readonly category?: number
}

/** Each line's spans, from left to right. What is not understood has none. */
export function tokensOf(text: string): Highlight[][] {
  const { lines, categories } = readDocument(text)
  const indexes = new Map(categories.map(({ number }, index) => [number, index]))
  return lines.map((line) => {
    const spans = isDeclaration(line)
      ? spansOf(line, indexes.get(line.number))
      : (line.reading?.cursor.spans ?? [])
    const comment: Span[] = line.comment ? [{ ...line.comment, type: 'comment' }] : []
    return [...spans, ...comment].map(({ type, start, end, category }) => ({
      type,
      column: start + 1,
      endColumn: end + 1,
      ...(category !== undefined && { category }),
    }))
  })
}

const COLOURS = {
  category: ['category', 'item'],
  axis: ['category', 'number'],
  theme: ['keyword', 'string'],
  language: ['keyword', 'string'],
} as const

function spansOf({ tokens, declaration }: DeclarationLine, category: number | undefined): Span[] {
  const { type, name, head, colon, values } = declaration
  const [nameType, valueType] = COLOURS[type]
  const commas = tokens.slice(head.length).filter(({ key }) => key === ',')
  const spans: Span[] = [
    { ...name, type: nameType, category },
    ...(type === 'axis' ? head.slice(-3) : []).map((token): Span => ({ ...token, type: 'keyword' })),
    ...[colon, ...commas].map((token): Span => ({ ...token, type: 'punctuation' })),
    ...values
      .flatMap((value) => [value, ...value.aliases])
      .map((value): Span => ({ ...value, type: valueType, category })),
  ]
  return spans.sort((a, b) => a.start - b.start)
}
