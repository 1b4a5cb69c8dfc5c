import { spawnSync } from 'node:child_process'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { z } from 'zod'
import { gridNames, OWN_GRIDS } from '../grid-files'
import { ratioCell, report, type Suite } from '../measure'
import { GRIDWRIGHT } from '../process'

/** A shorter fill ends before its search is shared out. */
const LONG_MS = 1000
const LONG_FILLS = 3
const PATIENCE_SECONDS = 10

const fillSchema = z.object({ status: z.string(), rows: z.array(z.string()), ms: z.number() })
type Fill = z.infer<typeof fillSchema>

// Usage: npm run bench -- fill-cores [--words FILE] [--grids FOLDER] [--only PREFIX,…]
export const suite: Suite = (args) => {
  const text = { type: 'string' } as const
  const options = { words: text, grids: text, only: text }
  const { values } = parseArgs({ args: [...args], options, strict: false })
  const folder = String(values.grids ?? OWN_GRIDS)
  const words = values.words === undefined ? [] : ['--words', String(values.words)]
  const cores = availableParallelism()

  const rows: string[][] = []
  for (const name of gridNames(folder, String(values.only ?? 'medium,hard').split(','))) {
    const given = [join(folder, name), ...words]
    const alone = fill([...given, '--timeout', String(PATIENCE_SECONDS)])
    if (alone.status === 'timeout' || alone.ms < LONG_MS) continue
    const shared = fill([...given, '--jobs', String(cores)])
    if (shared.status !== alone.status || shared.rows.join() !== alone.rows.join())
      throw new Error(`${name} has another result on ${cores} cores`)
    rows.push([name, alone.status, alone.ms.toFixed(0), shared.ms.toFixed(0), ratioCell(alone.ms, shared.ms)])
    if (rows.length === LONG_FILLS) break
  }
  report(`One fill on several cores: the first ${LONG_FILLS} that take over ${LONG_MS} ms on one`, [
    ['grid', 'the result of both', 'ms on 1', `ms on ${cores}`, 'speed'],
    ...rows,
  ])
}

function fill(args: readonly string[]): Fill {
  const { stdout, stderr } = spawnSync(process.execPath, [GRIDWRIGHT, 'fill', '--json', ...args], {
    encoding: 'utf8',
  })
  const parsed = fillSchema.safeParse(JSON.parse(stdout || 'null'))
  if (!parsed.success) throw new Error(`fill ${args.join(' ')} failed:\n${stdout}${stderr}`)
  return parsed.data
}
