import { message, type Message } from '@/core/messages'
import { closest } from '../rules/spelling'
import { keywordAt, type Keyword } from './keywords'
import { nameOf, type Range, type Token } from './lexer'
import { INTEGER, meant, type Item, type Scope } from './scope'

export type SpanType =
  'comment' | 'keyword' | 'relation' | 'category' | 'item' | 'number' | 'string' | 'label' | 'punctuation'

export interface Span extends Range {
  readonly type: SpanType
  /** For an item or a category, the category's index. */
  category?: number
}

/** Where a line names an item, with its category if that is written, or a position. */
export type Mention = Range & ({ readonly item: Item } | { readonly position: number })

export type Expectation = Keyword | 'item' | 'category' | 'place'

export interface Fault extends Range {
  readonly message: Message
}

/** Abandons one line, whose cursor then has the fault. Making a new error would take longer than reading the line. */
export const LINE_ABANDONED = new Error('A line of the notation has a fault')

/** Walks one line's tokens, and notes what each turned out to be. */
export class Cursor {
  readonly spans: Span[] = []
  readonly mentions: Mention[] = []
  readonly warnings: Fault[] = []
  /** All that was looked for after the last token, which is what completion offers. */
  readonly expected = new Set<Expectation>()
  index = 0
  fault: Fault | undefined

  constructor(
    readonly line: string,
    readonly tokens: readonly Token[],
    readonly scope: Scope,
  ) {}

  get next(): Token | undefined {
    return this.tokens.at(this.index)
  }

  /** From a token to the last one taken. */
  since(index: number): Range {
    return { start: this.tokens[index].start, end: this.tokens[this.index - 1].end }
  }

  take(length: number, type: SpanType, category?: number): void {
    this.index += length
    const { start, end } = this.since(this.index - length)
    this.spans.push({ start, end, type, category })
  }

  expect(wanted: readonly Expectation[]): void {
    if (!this.next) for (const what of wanted) this.expected.add(what)
  }

  keyword<K extends Keyword>(wanted: readonly K[], type: SpanType = 'keyword'): K | undefined {
    this.expect(wanted)
    const found = keywordAt(this.tokens, this.index, wanted)
    if (found) this.take(found.length, type)
    return found?.keyword
  }

  mark(text: string): boolean {
    const found = this.next?.key === text
    if (found) this.take(1, 'punctuation')
    return found
  }

  require(text: string): void {
    if (!this.mark(text)) this.fail(message('zebra-expected-mark', { mark: text }))
  }

  integer(): number | undefined {
    const key = this.next?.key ?? ''
    if (!INTEGER.test(key) || !Number.isSafeInteger(Number(key))) return undefined
    this.take(1, 'number')
    return Number(key)
  }

  /** By default a fault lies on the next token, or on the last if the line ends too soon. */
  fail(reason: Message, range: Range = this.next ?? this.tokens.at(-1) ?? { start: 0, end: 0 }): never {
    const cause = this.next?.type === 'unclosed' ? message('zebra-string-unclosed') : reason
    this.fault = { start: range.start, end: range.end, message: cause }
    throw LINE_ABANDONED
  }

  /** `red`, `red (color)` or `color:red`. */
  item(): Item {
    this.expect(['item'])
    const from = this.index
    let owners = this.categoryBeforeColon()
    const match = this.scope.items.match(this.tokens, this.index)
    if (!match) return this.failUnknown('item', this.scope.items.entries)
    const at = this.spans.length
    this.take(match.length, 'item')
    owners ??= this.categoryInBrackets()
    const fitting = match.entries.filter(({ category }) => owners?.includes(category) ?? true)
    const items = meant(fitting, match.typed)
    if (items.length !== 1) {
      const choices = (items.length > 0 ? items : match.entries).map(({ entity }) =>
        this.scope.spellEntity(entity),
      )
      const key = items.length > 0 ? 'zebra-item-ambiguous' : 'zebra-item-elsewhere'
      this.fail(message(key, { name: match.typed, choices: choices.join(', ') }), this.since(from))
    }
    const [item] = items
    this.spans[at].category = item.category
    const { start, end } = this.since(from)
    this.mentions.push({ start, end, item })
    return item
  }

  /** An axis label, a number, or `position` and a number. */
  position(): number {
    const from = this.index
    const { labels, positions, hasNumbersForLabels } = this.scope
    this.expect(['place'])
    const match = labels.match(this.tokens, this.index)
    const numbered = (match?.length ?? 0) < 2 && this.keyword(['position'], 'relation') !== undefined
    const label = match && !numbered ? meant(match.entries, match.typed) : []
    if (match && label.length === 1) this.take(match.length, 'number')
    const position = label.length === 1 ? label[0].index + 1 : this.integer()
    if (position === undefined) return this.failUnknown('position', numbered ? [] : labels.entries)
    const outside = position < 1 || position > positions
    if (!numbered && label.length !== 1 && labels.entries.length > 0 && (outside || hasNumbersForLabels)) {
      const choices = labels.entries.map(({ name }) => name).join(', ')
      this.fail(message('zebra-label-unknown', { name: String(position), choices }), this.since(from))
    }
    if (outside)
      this.fail(message('zebra-position-range', { position: String(position), positions }), this.since(from))
    const { start, end } = this.since(from)
    this.mentions.push({ start, end, position })
    return position
  }

  private categoryBeforeColon(): number[] | undefined {
    const match = this.scope.categories.match(this.tokens, this.index)
    if (!match || this.tokens.at(this.index + match.length)?.key !== ':') return undefined
    const owners = meant(match.entries, match.typed).map(({ index }) => index)
    this.take(match.length, 'category', owners[0])
    this.mark(':')
    return owners
  }

  private categoryInBrackets(): number[] | undefined {
    if (!this.mark('(')) return undefined
    this.expect(['category'])
    const match = this.scope.categories.match(this.tokens, this.index)
    if (!match) return this.failUnknown('category', this.scope.categories.entries)
    const owners = meant(match.entries, match.typed).map(({ index }) => index)
    this.take(match.length, 'category', owners[0])
    this.require(')')
    return owners
  }

  /** Blames the words that come nearest to a known name, or else the first. */
  private failUnknown(what: 'item' | 'category' | 'position', known: readonly { name: string }[]): never {
    const expected = message(`zebra-expected-${what}`)
    if (!this.next || this.next.type === 'mark') this.fail(expected)
    const names = known.map(({ name }) => name)
    for (const length of [3, 2, 1]) {
      const words = this.tokens.slice(this.index, this.index + length)
      if (length > 1 && (words.length < length || words.some(({ type }) => type !== 'word'))) continue
      const typed = nameOf(this.line, words)
      const suggestion = closest(typed.text, names)
      if (suggestion !== undefined)
        this.fail(message('zebra-item-misspelt', { name: typed.text, suggestion }), typed)
    }
    this.fail(what === 'position' ? expected : message(`zebra-${what}-unknown`, { name: this.next.text }))
  }
}
