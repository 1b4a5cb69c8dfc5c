import { codecOf } from '../codec'
import { readJpz } from './read'
import { writeJpz } from './write'

export const jpz = codecOf(readJpz, writeJpz)
