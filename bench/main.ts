import { spawnSync } from 'node:child_process'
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
if (wanted === undefined) {
  console.log(`Node ${process.version} on ${cpus().length} × ${cpus()[0].model}`)
  // Each has a process of its own, so that its peak memory is its own too.
  for (const { name } of chosen) {
    const { status } = spawnSync(process.execPath, [process.argv[1], name, ...given], { stdio: 'inherit' })
    if (status !== 0) process.exitCode = 1
  }
} else await (await chosen[0].load())(given)
