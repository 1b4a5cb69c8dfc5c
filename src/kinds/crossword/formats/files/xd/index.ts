import { codecOf } from '../codec'
import { readXd } from './read'
import { writeXd } from './write'

export const xd = codecOf(readXd, writeXd)
