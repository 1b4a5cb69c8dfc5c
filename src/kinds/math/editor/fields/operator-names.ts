import type { Operator } from '../../rules/model'

/** Message keys. */
export const OPERATOR_NAMES: Readonly<Record<Operator, string>> = {
  '+': 'math-operator-add',
  '-': 'math-operator-subtract',
  '*': 'math-operator-multiply',
  '/': 'math-operator-divide',
}
