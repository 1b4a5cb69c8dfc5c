import type { Operator } from './model'

const SPELLINGS: readonly (readonly [Operator, string])[] = [
  ['+', '+＋'],
  ['-', '-−–—'],
  ['*', '*xX×·⋅∗✕'],
  ['/', '/÷:∕'],
]

export function operatorSpelled(text: string): Operator | undefined {
  return SPELLINGS.find(([, spellings]) => text.length === 1 && spellings.includes(text))?.[0]
}
