// Reads clues/*.txt. A line is a word or phrase (with _ for a space), then definitions between bars:
//   bark v Sound like a dog | x Tree covering
// `~` before a word marks it as less familiar. `@45` scores the words below it that the spelling list lacks.

import { readdirSync, readFileSync } from 'node:fs'
import type { Definition, Tag } from './definition'
import { sourcePath } from './packages'

export interface Written {
  readonly word: string
  readonly definitions: readonly Definition[]
  readonly fallbackScore: number
  readonly lessFamiliar: boolean
}

const TAGS: readonly Tag[] = ['n', 'v', 'a', 'x']

export function readWritten(): Written[] {
  return readdirSync(sourcePath('clues')).sort().flatMap(readFile)
}

function readFile(name: string): Written[] {
  const entries: Written[] = []
  let fallbackScore = 45
  for (const line of readFileSync(sourcePath(`clues/${name}`), 'utf8').split('\n')) {
    if (line.startsWith('@')) fallbackScore = Number(line.slice(1))
    if (line === '' || /^[#@]/.test(line)) continue
    const [, mark, word, rest] = /^(~?)(\S*) ?(.*)$/.exec(line) ?? []
    const definitions = rest.split(' | ').map((part): Definition => {
      const tag = TAGS.find((each) => part.startsWith(`${each} `))
      if (!tag) throw new Error(`clues/${name} has a definition without a tag: ${line}`)
      return { tag, text: part.slice(2) }
    })
    entries.push({ word: word.replaceAll('_', ' '), definitions, fallbackScore, lessFamiliar: mark !== '' })
  }
  return entries
}
