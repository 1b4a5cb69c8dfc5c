import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Assets } from '@/core/assets'
import { hashText } from '@/core/hash'
import type { Task } from '@/core/kind'
import { percentile } from '@/core/statistics'
import { finish, type Work } from '@/core/work'
import { AssetStore } from '@/host/assets'
import type { FillOutcome } from '@/kinds/crossword/engine/fill'
import { gridTasks } from '@/kinds/crossword/engine/tasks'
import { packageRoot, readResource } from '@/node/resources'
import { report, type Suite } from '../measure'

const SECONDS_PER_GRID = 10
const WARM_UP_BUDGET = 2_000_000

interface Outcome {
  readonly status: FillOutcome['status'] | 'timeout'
  readonly meanScore?: number
  readonly ms: number
}

function cpuMs(): number {
  return process.cpuUsage().user / 1000
}

function timed(work: Work<FillOutcome>): Outcome {
  const start = cpuMs()
  let next = work.next()
  while (!next.done && cpuMs() - start < 1000 * SECONDS_PER_GRID) next = work.next()
  return { ms: cpuMs() - start, ...(next.done ? next.value : { status: 'timeout' }) }
}

function begin<Input, Output>(task: Task<Input, Output>, input: object, assets: Assets): Work<Output> {
  return task.run(task.input.parse(input), assets)
}

function summary(name: string, outcomes: readonly Outcome[]): string[] {
  const count = (status: string): string => String(outcomes.filter((each) => each.status === status).length)
  const times = outcomes.map(({ ms }) => ms)
  const scores = outcomes.flatMap(({ meanScore }) => meanScore ?? [])
  const score = scores.length > 0 ? (scores.reduce((sum, each) => sum + each) / scores.length).toFixed(1) : ''
  const figures = [percentile(times, 0.5), percentile(times, 1)].map((ms) => ms.toFixed(1))
  return [name, count('filled'), count('impossible'), count('timeout'), ...figures, score]
}

// Usage: npm run bench -- crossword-fill [--words FILE] [--grids FOLDER] [--only PREFIX] [--quality LEVEL]
export const suite: Suite = (args) => {
  const text = { type: 'string' } as const
  const options = { words: text, grids: text, only: text, quality: text }
  const { values } = parseArgs({ args: [...args], options, strict: false })
  const { words: file, grids = join(packageRoot(), 'bench/grids'), only = '', quality } = values

  const assets = new AssetStore(readResource)
  const list = file === undefined ? undefined : readFileSync(String(file), 'utf8')
  if (list !== undefined) assets.attach(hashText(list), list)
  const words = list === undefined ? {} : { useDefault: false, lists: [hashText(list)] }
  finish(begin(gridTasks.prepare, { words }, assets))

  const names = readdirSync(String(grids)).filter((name) => name.startsWith(String(only)))
  const requests = names.sort().map((name) => {
    const rows = readFileSync(join(String(grids), name), 'utf8')
      .trim()
      .split(/\s+/)
    return { group: name.replace(/[-_\d]*(\.\w+)?$/, ''), grid: rows.map((row) => Array.from(row)), words }
  })
  for (const request of requests) {
    finish(begin(gridTasks.fill, { ...request, seed: 'warm', budget: WARM_UP_BUDGET }, assets))
  }
  const settings = { seed: 'bench', quality, budget: Number.MAX_SAFE_INTEGER }
  const rows = [...new Set(requests.map(({ group }) => group))].map((group) => {
    const own = requests.filter((request) => request.group === group)
    return summary(
      group,
      own.map((request) => timed(begin(gridTasks.fill, { ...request, ...settings }, assets))),
    )
  })
  report(
    `Word fill with ${String(file ?? 'the default list')}: CPU time, up to ${SECONDS_PER_GRID} s a grid`,
    [['Grids', 'filled', 'impossible', 'timed out', 'p50 ms', 'worst ms', 'mean score'], ...rows],
  )
}
