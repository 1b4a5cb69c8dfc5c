import { MIN_POSITIONS } from '../rules/model'
import { keywordAt } from './keywords'
import { nameOf, type Name, type Token } from './lexer'

interface Value extends Name {
  /** An item's other names, which follow it after slashes. */
  readonly aliases: readonly Name[]
  /** Where the value ends with its aliases. */
  readonly outerEnd: number
}

/** A line of the form `name: value, value, …`. */
export interface Declaration {
  readonly type: 'category' | 'axis' | 'theme' | 'language'
  readonly name: Name
  /** All that precedes the colon. */
  readonly head: readonly Token[]
  readonly colon: Token
  readonly values: readonly Value[]
}

export function readDeclaration(line: string, tokens: readonly Token[]): Declaration | undefined {
  const at = tokens.findIndex(({ key }) => key === ':')
  if (at < 1) return undefined
  const [head, colon, rest] = [tokens.slice(0, at), tokens[at], tokens.slice(at + 1)]
  const isAxis =
    at > 3 && head[at - 3].key === '(' && head[at - 1].key === ')' && keywordAt(head, at - 2, ['axis'])
  const words = isAxis ? head.slice(0, -3) : head
  if (words.some(({ key }) => /^(?:[[=≠<>,]|!=)$/.test(key))) return undefined

  const values = splitAt(',', rest).map((part): Value => {
    const names = isAxis ? [] : splitAt('/', part).map((tokens) => nameOf(line, tokens))
    const [name = nameOf(line, part), ...aliases] = names
    return { ...name, aliases, outerEnd: part[part.length - 1].end }
  })
  const declaration = { name: nameOf(line, words), head, colon, values }
  if (isAxis) return { ...declaration, type: 'axis' }
  const keyword = at === 1 ? keywordAt(head, 0, ['theme', 'language', 'ask'])?.keyword : undefined
  if (keyword === 'ask') return undefined
  // A category has several items, so `theme: jungle, circus` and `language: Dutch, Thai` are categories.
  if (keyword && values.length < 2) return { ...declaration, type: keyword }
  // With no space after its colon, `color:red` is an item in a clue, unless a plain list follows.
  const tight = rest.at(0)?.start === colon.end
  const isList = values.length > 1 && !keywordAt(head, 0, ['ask']) && !tokens.some(({ key }) => key === '(')
  return tight && !isList ? undefined : { ...declaration, type: 'category' }
}

/** Whether it says enough to count. `note: later` is no category, and must not hold up the rest. */
export function isComplete({ type, values }: Declaration): boolean {
  return values.length >= (type === 'category' || type === 'axis' ? MIN_POSITIONS : 1)
}

function splitAt(mark: string, tokens: readonly Token[]): Token[][] {
  const parts: Token[][] = [[]]
  for (const token of tokens) {
    if (token.key === mark) parts.push([])
    else parts[parts.length - 1].push(token)
  }
  return parts.filter((part) => part.length > 0)
}
