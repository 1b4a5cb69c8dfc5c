// Builds the default word list into resources/words/. The same packages and sources give the same bytes.

import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { packageRoot } from '@/node/resources'
import { ListBuilder } from './entries'
import { filesFor } from './files'

const builder = new ListBuilder()
const entries = builder.build()
for (const [path, text] of Object.entries(filesFor(entries))) {
  const file = join(packageRoot(), 'resources', path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, text)
}
for (const complaint of builder.complaints) console.warn(`Dropped ${complaint}`)
const written = entries.filter(({ origin }) => origin === 'written').length
console.log(
  `${entries.length} answers: ${written} with written clues, ${entries.length - written} with WordNet's.`,
)
