export { completionsAt, type Completion } from './completions'
export { tokensOf, type Highlight } from './highlight'
export { printRiddle } from './print'
export { readSource, type Source } from './source'
