import { finish } from '@/core/work'
import { AssetStore } from '@/jobs/asset-store'
import { gridTasks } from '@/kinds/crossword/engine/tasks'
import { DEFAULT_FILES } from '@/kinds/crossword/engine/words/default-list'
import { readResource } from '@/node/resources'
import { report, TIMING_HEADERS, timingCells, timingOf, verdict, type Suite } from '../measure'
import { peakMegabytesOf, runNode } from '../process'

const RUNS = 20
const TARGET = 150
const ONCE = '--once'

// Usage: npm run bench -- word-list
export const suite: Suite = (args) => (args.includes(ONCE) ? loadOnce() : measure())

function measure(): void {
  const listed = new TextDecoder().decode(readResource(DEFAULT_FILES.words)).trim().split('\n').length
  const child = [process.argv[1], 'word-list', ONCE]
  const times = Array.from({ length: RUNS }, () => {
    const [, count, ms] = /(\d+) words in (\S+)/.exec(runNode(child).stdout) ?? []
    if (Number(count) !== listed) throw new Error(`${count} words were loaded of ${listed}`)
    return Number(ms)
  })
  const timing = timingOf(times)
  report(`The default word list: read and index every length for filling, in ${RUNS} new processes`, [
    ['words', ...TIMING_HEADERS, 'peak MB', `p50 within ${TARGET}`],
    [String(listed), ...timingCells(timing), peakMegabytesOf(child), verdict(timing.p50 <= TARGET)],
  ])
}

function loadOnce(): void {
  const { prepare } = gridTasks
  const start = performance.now()
  const { count } = finish(prepare.run(prepare.input.parse({ words: {} }), new AssetStore(readResource)))
  console.log(`${count} words in ${performance.now() - start} ms`)
}
