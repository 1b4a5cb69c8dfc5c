import assert from 'node:assert/strict'
import { parseArgs } from 'node:util'
import type { Page } from '@playwright/test'
import type { Kind } from '@/core/kind'
import { Random } from '@/core/generation/random'
import { crossword } from '@/kinds/crossword'
import { math } from '@/kinds/math'
import { zebra } from '@/kinds/zebra'
import { chosenParts, report, SPREAD_HEADERS, spreadCells, type Suite } from '../measure'
import { draftFor } from '../puzzles'
import { SETTLED_VERDICT, Stage } from '../studio/stage'

/** The undo history is full after 500 steps, so growth is taken over the last two of these. */
const STRETCHES = 5
const ARROWS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown']

interface Editing {
  readonly kind: Kind
  readonly name: string
  readonly settings: object
  /** The element that takes the keys, and the one that shows what they did. */
  readonly field: string
  readonly shown: string
  /** The keys of edit number `index`. */
  keysOf(index: number, random: Random): string[]
}

const TYPED = 'Englishman next to red'
const wander = (random: Random, cells: number): string[] =>
  new Array<string>(cells).fill(ARROWS[random.below(ARROWS.length)])

const EDITINGS: Readonly<Record<string, Editing>> = {
  riddle: {
    kind: zebra,
    name: '6×6 riddle',
    settings: { positions: 6, categories: 6, difficulty: 'hard' },
    field: '.view-lines',
    shown: '.view-lines',
    // Types a clue on a new line, and rubs it out.
    keysOf(index) {
      const at = index % (2 * TYPED.length)
      return [...(index === 0 ? ['ControlOrMeta+End'] : []), TYPED.at(at) ?? 'Backspace']
    },
  },
  board: {
    kind: math,
    name: '11×11 math board',
    settings: { size: 11, difficulty: 'expert' },
    field: '[role=gridcell][aria-selected=true]',
    shown: '[role=grid]',
    // From number to number, digging or restoring each.
    keysOf: (_index, random) => [...wander(random, 2), 'Space'],
  },
  crossword: {
    kind: crossword,
    name: '15×15 crossword',
    settings: {},
    field: '[role=gridcell]',
    shown: '[role=grid]',
    keysOf: (index, random) => [...wander(random, index % 4 === 0 ? 1 : 0), 'etaoinsr'[random.below(8)]],
  },
}

// Usage: npm run bench -- edits [--part riddle|board|crossword] [--edits N]
export const suite: Suite = (args) =>
  Stage.use(async (stage) => {
    const { values } = parseArgs({ args: [...args], options: { edits: { type: 'string' } }, strict: false })
    const count = Number(values.edits ?? 1000)
    const rows = []
    for (const editing of chosenParts(EDITINGS, args)) {
      const { kind, name, settings } = editing
      const { result, megabytes } = await stage.withDraft(kind, draftFor(kind, settings), (page) =>
        editInARow(page, editing, count),
      )
      rows.push([name, ...result, String(megabytes)])
    }
    report(`${count} edits in a row: ms until the window has taken each, and its heap after each fifth`, [
      ['', ...SPREAD_HEADERS, 'tasks over 50 ms', 'longest', 'heap MB', 'late growth KB/edit', 'peak MB'],
      ...rows,
    ])
  })

async function editInARow(page: Page, editing: Editing, count: number): Promise<string[]> {
  const session = await page.context().newCDPSession(page)
  const random = new Random('edits')
  const times: number[] = []
  const longTasks: number[] = []
  const heaps: number[] = []
  await page.locator(editing.field).first().click()
  for (let stretch = 1; stretch <= STRETCHES; stretch++) {
    const before = await page.locator(editing.shown).innerHTML()
    const observer = await page.evaluateHandle(watchLongTasks)
    while (times.length < (count * stretch) / STRETCHES) {
      const keys = editing.keysOf(times.length, random)
      for (const key of keys.slice(0, -1)) await page.keyboard.press(key)
      const start = performance.now()
      await page.keyboard.press(keys[keys.length - 1])
      times.push(performance.now() - start)
    }
    longTasks.push(...(await observer.evaluate((stop) => stop())))
    await page.waitForSelector(SETTLED_VERDICT)
    assert((await page.locator(editing.shown).innerHTML()) !== before, 'The keys changed nothing')
    await session.send('HeapProfiler.collectGarbage')
    heaps.push((await session.send('Runtime.getHeapUsage')).usedSize)
  }
  const growth = (heaps[STRETCHES - 1] - heaps[STRETCHES - 3]) / ((2 * count) / STRETCHES)
  return [
    ...spreadCells(times),
    String(longTasks.length),
    longTasks.length > 0 ? Math.max(...longTasks).toFixed(0) : '',
    heaps.map((bytes) => (bytes / 1e6).toFixed(1)).join(' '),
    (growth / 1000).toFixed(1),
  ]
}

/** Runs in the page. Gives a function that stops watching, and gives the lengths of the tasks over 50 ms. */
function watchLongTasks(): () => number[] {
  const tasks: PerformanceEntry[] = []
  const observer = new PerformanceObserver((list) => tasks.push(...list.getEntries()))
  observer.observe({ type: 'longtask' })
  return () => {
    tasks.push(...observer.takeRecords())
    observer.disconnect()
    return tasks.map(({ duration }) => duration)
  }
}
