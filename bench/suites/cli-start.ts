import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { generate } from '@/core/generation'
import { finish } from '@/core/work'
import { writeBundle } from '@/documents/bundle'
import { AssetStore } from '@/jobs/asset-store'
import { zebra } from '@/kinds/zebra'
import { readResource } from '@/node/resources'
import { report, TIMING_HEADERS, timingCells, timingOf, type Suite } from '../measure'
import { GRIDWRIGHT, inScratchFolder, peakMegabytesOf, runNode } from '../process'
import { checkedRiddle } from '../riddles'

const RUNS = 20

// Usage: npm run bench -- cli-start
export const suite: Suite = () => inScratchFolder(compare)

function compare(folder: string): void {
  const [empty, output] = ['empty.js', 'riddle.json'].map((name) => join(folder, name))
  writeFileSync(empty, '')
  const making = (seed: number): string[] => [GRIDWRIGHT, 'generate', 'zebra', '--seed', String(seed)]
  const cases = [
    { name: 'node, on an empty file', args: () => [empty] },
    { name: 'generate zebra', args: making, made: (stdout: string) => stdout },
    {
      name: 'generate zebra -o FILE',
      args: (seed: number) => [...making(seed), '-o', output],
      made: () => readFileSync(output, 'utf8'),
    },
  ]
  // In turns, so that a change in the machine's load falls on all alike.
  const rounds = Array.from({ length: RUNS }, (_, seed) => bundleFor(String(seed))).map((expected, seed) =>
    cases.map(({ name, args, made }) => {
      const { ms, stdout } = runNode(args(seed))
      if (made && made(stdout) !== expected)
        throw new Error(`${name} gave another riddle for the seed ${seed}`)
      return ms
    }),
  )
  const timings = cases.map((_, index) => timingOf(rounds.map((round) => round[index])))
  const rows = cases.map(({ name, args }, index) => {
    return [name, ...timingCells(timings[index]), peakMegabytesOf(args(0))]
  })
  report(`Command line: the whole process, ${RUNS} seeds`, [['run', ...TIMING_HEADERS, 'peak MB'], ...rows])
}

function bundleFor(seed: string): string {
  const order = { params: zebra.schemas.params.parse({}), seed, index: 0 }
  const generation = finish(generate(zebra, order, new AssetStore(readResource)))
  if (generation.type === 'refused') throw new Error(`The seed ${seed} gives no riddle`)
  checkedRiddle(generation.entry)
  return writeBundle([zebra], [generation.entry])
}
