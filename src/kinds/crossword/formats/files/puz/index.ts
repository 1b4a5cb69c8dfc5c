import { codecOf } from '../codec'
import { readPuz } from './read'
import { writePuz } from './write'

export const puz = codecOf(readPuz, writePuz)
