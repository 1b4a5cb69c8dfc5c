import { codecOf } from '../codec'
import { readIpuz } from './read'
import { writeIpuz } from './write'

export const ipuz = codecOf(readIpuz, writeIpuz)
