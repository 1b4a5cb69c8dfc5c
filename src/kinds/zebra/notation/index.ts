export { printRiddle } from './print'
export { readSource, type Source } from './source'
