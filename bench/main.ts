import { cpus } from 'node:os'
import { basename } from 'node:path'
import type { Suite } from './measure'

// Usage: npm run bench [-- SUITE [ARGUMENTS…]]
const suites = Object.entries(import.meta.glob<Suite>('./suites/*.ts', { import: 'suite' })).map(
  ([path, load]) => ({ name: basename(path, '.ts'), load }),
)
const given = process.argv.slice(2)
const wanted = given.length > 0 && !given[0].startsWith('-') ? given.shift() : undefined
const chosen = suites.filter(({ name }) => wanted === undefined || name === wanted)

if (chosen.length === 0) {
  console.error(`The suites are: ${suites.map(({ name }) => name).join(', ')}`)
  process.exit(2)
}
console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`)
for (const { load } of chosen) await (await load())(given)
