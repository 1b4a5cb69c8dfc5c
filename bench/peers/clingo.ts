import { spawnSync } from 'node:child_process'
import { entitiesOf, type Riddle, type Statement } from '@/kinds/zebra/rules/model'
import { amountOf, type AtomType } from '@/kinds/zebra/rules/relation-table'
import { entitiesIn } from '@/kinds/zebra/rules/relations'
import { timeEach, type Timing } from '../measure'
import { findPeer } from './install'

const WARM_UP = 2

/** The command on each riddle, counting to two, and on as many empty programs. Throws unless each is unique. */
export function timeClingo(riddles: readonly Riddle[]): { whole: Timing; startUp: Timing } | undefined {
  const program = findPeer('gringo', ['clingo'])
  if (!program) return undefined
  const run = (input: string): void => {
    const { stdout } = spawnSync(program, ['--models=2', '--quiet'], { input, encoding: 'utf8' })
    if (!/^Models +: 1$/m.test(stdout))
      throw new Error(`clingo does not find exactly one solution:\n${stdout}`)
  }
  return {
    whole: timeEach(riddles.map(programOf), WARM_UP, run),
    startUp: timeEach(new Array<string>(riddles.length).fill(''), WARM_UP, run),
  }
}

/** Over the positions A, B and C, the amount K and the size n. */
const CONDITIONS: Readonly<Record<AtomType, string>> = {
  same: 'A = B',
  different: 'A != B',
  at: 'A = K',
  'not-at': 'A != K',
  adjacent: '|A - B| = 1',
  'not-adjacent': '|A - B| != 1',
  'immediately-left': 'A + 1 = B',
  before: 'A < B',
  distance: '|A - B| = K',
  offset: 'B - A = K',
  between: '(A - B) * (A - C) < 0',
  'at-end': '(A - 1) * (A - n) = 0',
  parity: 'A \\ 2 = K',
}

function programOf({ positions, categories, clues }: Riddle): string {
  const entities = entitiesOf(categories)
  const rules = [
    `#const n = ${positions}.`,
    `1 { at(E, 1..n) } 1 :- E = 0..${entities.length - 1}.`,
    `:- P = 1..n, G = 0..${categories.length - 1}, not 1 { at(G * n + (0..n - 1), P) } 1.`,
  ]
  const define = (statement: Statement): string => {
    const body = bodyOf(statement)
    const head = `holds${rules.length}`
    rules.push(`${head} :- ${body}.`)
    return head
  }
  const bodyOf = (statement: Statement): string => {
    if ('clue' in statement) return `not ${define(statement.clue)}`
    if ('of' in statement) {
      const bound = { all: `= ${statement.of.length}`, any: '>= 1', one: '= 1' }[statement.type]
      return `{ ${statement.of.map(define).join('; ')} } ${bound}`
    }
    const places = entitiesIn(statement).map(
      (entity, index) => `at(${entities.indexOf(entity)}, ${'ABC'[index]})`,
    )
    return [...places, CONDITIONS[statement.type].replace('K', String(amountOf(statement)))].join(', ')
  }
  for (const head of clues.map(define)) rules.push(`:- not ${head}.`)
  return rules.join('\n')
}
