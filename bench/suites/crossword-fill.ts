import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import type { Assets } from '@/core/kind/assets'
import { hashText } from '@/core/hash'
import type { Task } from '@/core/kind'
import { percentile } from '@/core/statistics'
import { finish, type Work } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import type { FillOutcome } from '@/kinds/crossword/engine/fill'
import { gridTasks } from '@/kinds/crossword/engine/tasks'
import { loadWords, wordSourcesSchema } from '@/kinds/crossword/engine/words'
import { WHITE, type Grid } from '@/kinds/crossword/rules/model'
import { answerOf, entriesOf } from '@/kinds/crossword/rules/entries/numbering'
import { readResource } from '@/node/resources'
import { gridNames, OWN_GRIDS } from '../grid-files'
import { cpuMs, geometricMean, mean, peakMegabytes, report, type Suite } from '../measure'
import { startQxw, type Attempt } from '../peers/qxw'

const WARM_UP_BUDGET = 2_000_000
/** The groups whose ratio is the headline. */
const HEADLINE = ['easy', 'medium']

interface Checked extends Attempt {
  readonly score?: number
}

interface Run {
  readonly group: string
  readonly ours: Checked
  readonly peer?: Checked
}

// Usage: npm run bench -- crossword-fill [--words FILE] [--grids FOLDER] [--only PREFIX,…] [--quality LEVEL]
//                                        [--seconds N] [--seed TEXT] [--no-peer]
export const suite: Suite = (args) => {
  const text = { type: 'string' } as const
  const options = { words: text, grids: text, only: text, quality: text, seconds: text, seed: text }
  const { values } = parseArgs({ args: [...args], options, strict: false })
  const { words: file, grids = OWN_GRIDS, quality, seed = 'bench' } = values
  // The default list is too small for the hard and unfillable grids, which would only run out of time.
  const only = String(values.only ?? (file === undefined && values.grids === undefined ? 'easy' : '')).split(
    ',',
  )
  const seconds = Number(values.seconds ?? 10)

  const assets = new AssetStore(readResource)
  const list = file === undefined ? undefined : readFileSync(String(file), 'utf8')
  if (list !== undefined) assets.attach(hashText(list), list)
  const words = wordSourcesSchema.parse(
    list === undefined ? {} : { useDefault: false, lists: [hashText(list)] },
  )
  finish(begin(gridTasks.prepare, { words }, assets))
  const bank = finish(loadWords(words, assets))
  const scores = new Map(bank.answers.map((answer, index) => [answer, bank.scores[index]]))

  const jobs = gridNames(String(grids), only).map((name) => {
    const rows = readFileSync(join(String(grids), name), 'utf8')
      .trim()
      .split(/\s+/)
    return { name, grid: rows.map((row) => Array.from(row)) }
  })
  for (const { grid } of [...jobs, ...jobs]) {
    finish(begin(gridTasks.fill, { grid, words, seed: 'warm', budget: WARM_UP_BUDGET }, assets))
  }

  const folder = mkdtempSync(join(tmpdir(), 'gridwright-bench-'))
  try {
    const settings = { words, seed, budget: Number.MAX_SAFE_INTEGER }
    const fill = (grid: Grid, level: unknown): Attempt =>
      timed(() => begin(gridTasks.fill, { grid, ...settings, quality: level }, assets), seconds)
    const ours = jobs.map(({ grid }) => fill(grid, quality))
    const polished = jobs
      .filter(({ name }) => quality === undefined && name.startsWith('easy'))
      .map(({ grid }): Run => ({
        group: 'easy, --quality best',
        ours: checked(fill(grid, 'best'), grid, scores),
      }))
    const peak = peakMegabytes()
    const qxw = args.includes('--no-peer') ? undefined : startQxw(bank, folder, seconds)
    const runs = jobs.map(({ name, grid }, index): Run => {
      const [mine, peer] = [ours[index], qxw?.(grid)]
      if (mine.status === 'filled' && peer?.status === 'impossible')
        throw new Error(`Qxw finds ${name} impossible`)
      const group = name.replace(/[-_\d]*(\.\w+)?$/, '')
      return { group, ours: checked(mine, grid, scores), peer: peer && checked(peer, grid, scores) }
    })
    print(
      `Word fill with ${String(file ?? 'the default list')}: CPU time, up to ${seconds} s a grid, ${peak} MB at most`,
      [...runs, ...polished],
    )
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function begin<Input, Output>(task: Task<Input, Output>, input: object, assets: Assets): Work<Output> {
  return task.run(task.input.parse(input), assets)
}

function timed(start: () => Work<FillOutcome>, seconds: number): Attempt {
  const began = cpuMs()
  const work = start()
  let next = work.next()
  while (!next.done && cpuMs() - began < 1000 * seconds) next = work.next()
  const ms = cpuMs() - began
  if (!next.done || next.value.status === 'out-of-budget') return { status: 'timeout', ms }
  return next.value.status === 'filled'
    ? { status: 'filled', ms, grid: next.value.grid }
    : { status: 'impossible', ms }
}

/** Throws unless the fill keeps the grid and has only listed words, none twice. */
function checked(attempt: Attempt, asked: Grid, scores: ReadonlyMap<string, number>): Checked {
  const { grid } = attempt
  if (!grid) return attempt
  const open = entriesOf(asked).filter((entry) => answerOf(asked, entry) === undefined)
  const answers = open.map((entry) => answerOf(grid, entry) ?? '')
  const kept = asked.every((cells, row) =>
    cells.every((cell, column) => [WHITE, grid[row][column]].includes(cell)),
  )
  if (!kept || new Set(answers).size < answers.length || answers.some((answer) => !scores.has(answer))) {
    throw new Error(`A wrong fill:\n${grid.map((row) => row.join('')).join('\n')}`)
  }
  return { ...attempt, score: mean(answers.map((answer) => scores.get(answer) ?? 0)) }
}

function print(title: string, runs: readonly Run[]): void {
  const groups = [...new Set(runs.map(({ group }) => group))].map((group) => [group])
  const headline = HEADLINE.every((name) => runs.some(({ group }) => group === name)) ? [HEADLINE] : []
  const rows = [...groups, ...headline].flatMap((names) => {
    const own = runs.filter(({ group }) => names.includes(group))
    const peers = own.flatMap(({ peer }) => peer ?? [])
    const ours = [names.join(' + '), 'Gridwright', ...figures(own.map((run) => run.ours))]
    return peers.length > 0
      ? [
          [...ours, ...comparison(own)],
          ['', 'Qxw', ...figures(peers), '', ''],
        ]
      : [[...ours, '', '']]
  })
  const counts = ['filled', 'impossible', 'timed out']
  report(title, [
    ['Grids', 'Filler', ...counts, 'p50 ms', 'p99 ms', 'worst ms', 'score', '× Qxw', 'score − Qxw'],
    ...rows,
  ])
}

function figures(attempts: readonly Checked[]): string[] {
  const counts = ['filled', 'impossible', 'timeout'].map(
    (status) => attempts.filter((each) => each.status === status).length,
  )
  const times = [0.5, 0.99, 1].map((share) =>
    percentile(
      attempts.map(({ ms }) => ms),
      share,
    ).toFixed(1),
  )
  const scores = attempts.flatMap(({ score }) => score ?? [])
  return [...counts.map(String), ...times, scores.length > 0 ? mean(scores).toFixed(1) : '']
}

/** The geometric mean of the ratios, where a time-out counts as the limit; scores only where both filled. */
function comparison(runs: readonly Run[]): string[] {
  const ratios = runs.flatMap(({ ours, peer }) => (peer ? peer.ms / ours.ms : []))
  const gains = runs.flatMap(({ ours, peer }) =>
    ours.score === undefined || peer?.score === undefined ? [] : ours.score - peer.score,
  )
  return [geometricMean(ratios).toFixed(0), gains.length > 0 ? mean(gains).toFixed(1) : '']
}
