import { message } from '@/core/messages'
import type { Clue, Entity } from '../rules/model'
import { sizeFault } from '../rules/validate'
import { Cursor, LINE_ABANDONED, type Fault } from './cursor'
import { keywordAt, OPENERS } from './keywords'
import { nameOf, type Token } from './lexer'
import type { Scope } from './scope'
import { readStatement, RELATION_WORDS } from './statements'

/** What became of a line that is not a declaration. */
export interface Reading {
  readonly cursor: Cursor
  readonly clue?: Clue
  readonly locked?: boolean
  readonly questions?: readonly Entity[]
  readonly fault?: Fault
}

export function readLine(line: string, tokens: readonly Token[], scope: Scope): Reading {
  const cursor = new Cursor(line, tokens, scope)
  try {
    const reading = cursor.keyword(['ask']) ? { questions: readQuestions(cursor) } : readClue(cursor)
    if (cursor.next)
      cursor.fail(message('zebra-unexpected', { text: line.slice(cursor.next.start, cursor.next.end) }))
    return { cursor, ...reading }
  } catch (error) {
    if (error !== LINE_ABANDONED) throw error
    const { fault } = cursor
    // With nothing left to skim, the cursor's expectations stay those of the fault.
    if (cursor.next) skim(cursor)
    return { cursor, fault }
  }
}

function readQuestions(cursor: Cursor): Entity[] {
  cursor.mark(':')
  const questions = [cursor.item().entity]
  while (cursor.mark(',')) questions.push(cursor.item().entity)
  return questions
}

function readClue(cursor: Cursor): Pick<Reading, 'clue' | 'locked'> {
  const id = readLabel(cursor)
  const first = cursor.keyword(['locked', 'foothold'])
  const marks = [first, first && cursor.keyword([first === 'locked' ? 'foothold' : 'locked'])]
  const statement = readStatement(cursor)
  const text = cursor.next?.type === 'string' ? cursor.next.text : undefined
  if (text !== undefined) cursor.take(1, 'string')
  const confirmed = text !== undefined && cursor.keyword(['confirmed']) ? readCode(cursor) : undefined
  const tooLarge = sizeFault({ ...statement, text })
  if (tooLarge) cursor.fail(tooLarge, cursor.since(0))
  const clue = {
    ...statement,
    ...(id !== undefined && { id }),
    ...(text !== undefined && { text }),
    ...(confirmed !== undefined && { confirmed }),
    ...(marks.includes('foothold') && { foothold: true }),
  }
  return { clue, locked: marks.includes('locked') }
}

/** Without its code a confirmation is a lapsed one, whose fault gives the code. */
function readCode(cursor: Cursor): string {
  const { next } = cursor
  if (next?.type !== 'word' && next?.type !== 'string') return ''
  cursor.take(1, 'number')
  return next.text
}

function readLabel(cursor: Cursor): string | undefined {
  if (cursor.next?.key !== '[') return undefined
  const close = cursor.tokens.findIndex(({ key }) => key === ']')
  if (close < 2) cursor.fail(message('zebra-expected-label'))
  cursor.take(close + 1, 'label')
  return nameOf(cursor.line, cursor.tokens.slice(1, close)).text
}

/** Picks out the names and keywords past a fault, so that they are still coloured and renamed. */
function skim(cursor: Cursor): void {
  for (let token = cursor.next; token; token = cursor.next) {
    const item = cursor.scope.items.match(cursor.tokens, cursor.index)
    const relation = keywordAt(cursor.tokens, cursor.index, RELATION_WORDS)
    if (item && item.length >= (relation?.length ?? 0)) skimItem(cursor)
    else if (relation) cursor.take(relation.length, 'relation')
    else if (cursor.keyword([...OPENERS, 'and', 'or']) ?? cursor.integer() !== undefined) continue
    else if (token.type === 'word') cursor.index++
    else cursor.take(1, token.type === 'mark' ? 'punctuation' : 'string')
  }
}

function skimItem(cursor: Cursor): void {
  try {
    cursor.item()
  } catch (error) {
    if (error !== LINE_ABANDONED) throw error
  }
}
