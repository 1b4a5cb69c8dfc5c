export { completionsAt } from './completions'
export { tokensOf } from './highlight'
export { printRiddle } from './print'
export { readSource, type Source } from './source'
