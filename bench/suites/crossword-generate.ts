import { parseArgs } from 'node:util'
import { generate } from '@/core/generation'
import { hashValue } from '@/core/hash'
import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { crossword } from '@/kinds/crossword'
import { readResource } from '@/node/resources'
import { peakMegabytes, report, TIMING_HEADERS, timingCells, timingOf, type Suite } from '../measure'

// Usage: npm run bench -- crossword-generate [--count N]
export const suite: Suite = (args) => {
  const { values } = parseArgs({ args: [...args], options: { count: { type: 'string' } }, strict: false })
  const count = Number(values.count ?? 1000)

  const assets = new AssetStore(readResource)
  const params = crossword.schemas.params.parse({})
  const fills = new Set<string>()
  let valid = 0
  let familiarity = 0
  const times: number[] = []
  const start = process.cpuUsage()
  for (let index = 0; index < count; index++) {
    const began = performance.now()
    const result = finish(generate(crossword, { params, seed: 'bench', index }, assets))
    times.push(performance.now() - began)
    if (result.type !== 'generated') continue
    valid++
    familiarity += result.entry.evidence.signals.familiarity
    fills.add(hashValue(result.entry.solution))
  }
  const { user, system } = process.cpuUsage(start)
  const perHour = Math.round((valid * 3600e6) / (user + system))
  report('Default 15×15 crosswords on one core, with loading, patterns, clues and gates', [
    [
      'asked for',
      'passed every gate',
      'different',
      'per CPU hour',
      'peak MB',
      'mean familiarity',
      ...TIMING_HEADERS,
    ],
    [
      count,
      valid,
      fills.size,
      perHour,
      peakMegabytes(),
      (familiarity / valid).toFixed(1),
      ...timingCells(timingOf(times)),
    ].map(String),
  ])
  if (fills.size < count) process.exitCode = 1
}
