import type { ElectronApplication, Page } from '@playwright/test'
import { LIMITS } from '@/core/limits'
import { Random } from '@/core/generation/random'
import { crossword } from '@/kinds/crossword'
import { draftOf, emptyGrid, type Draft } from '@/kinds/crossword/rules/draft'
import { clueFor } from '@/kinds/crossword/rules/edits'
import { BLOCK, type Grid } from '@/kinds/crossword/rules/model'
import { entriesOf } from '@/kinds/crossword/rules/entries/numbering'
import { report } from '../measure'
import { peakMegabytesOf, SETTLED_VERDICT, type Stage } from './stage'

const SIDE = LIMITS.gridSide
const PATIENCE = { timeout: 60_000 }

/** With a block in every seventh cell it has about 18,000 entries, each with letters and a clue. */
function cluedDraft(): Draft {
  const random = new Random('largest grid')
  const grid: Grid = emptyGrid(SIDE, SIDE).map((cells, row) =>
    cells.map((_, column) =>
      (3 * (row - 127) + column - 127) % 7 === 0 ? BLOCK : String.fromCharCode(random.between(65, 90)),
    ),
  )
  const clues = entriesOf(grid).map((entry, index) => clueFor(grid, entry, { text: `Clue number ${index}` }))
  return { ...draftOf(grid), style: 'free', clues }
}

/** The time of the window's clock, which began when its page started to load, once this cell is painted. */
async function painted(page: Page, label: string): Promise<number> {
  const handle = await page.waitForFunction(
    (selector) =>
      document.querySelector(selector) && new Promise(requestAnimationFrame).then(() => performance.now()),
    `[role=gridcell][aria-label^="${label}"]`,
    PATIENCE,
  )
  return (await handle.jsonValue()) ?? NaN
}

async function timed(page: Page, act: () => Promise<unknown>, label: string): Promise<number> {
  const start = await page.evaluate(() => performance.now())
  await act()
  return (await painted(page, label)) - start
}

async function windowCpuOf(studio: ElectronApplication): Promise<number> {
  const processes = await studio.evaluate(({ app }) => app.getAppMetrics())
  return 1000 * (processes.find(({ type }) => type === 'Tab')?.cpu.cumulativeCPUUsage ?? NaN)
}

/** Opens the largest crossword, types in it, scrolls to its far corner and plays it. */
export async function largestGrid(stage: Stage): Promise<void> {
  const drafts = { Empty: draftOf(emptyGrid(SIDE, SIDE)), 'Filled and clued': cluedDraft() }
  const rows = [
    [
      'grid',
      'open',
      'verdict',
      'window CPU',
      'window MB',
      'all MB',
      'type',
      'scroll',
      'play',
      'type in play',
      'window MB at the end',
    ],
  ]
  for (const [name, draft] of Object.entries(drafts)) {
    await stage.opening(crossword, draft, async (page, studio) => {
      const opened = await painted(page, 'Row 1, column 1:')
      await page.waitForSelector(SETTLED_VERDICT, PATIENCE)
      const judged = await page.evaluate(() => performance.now())
      const used = [
        await windowCpuOf(studio),
        await peakMegabytesOf(studio, 'Tab'),
        await peakMegabytesOf(studio),
      ]

      const type = async (letter: string): Promise<number> => {
        await page.locator('[aria-label^="Row 1, column 1:"]').click()
        return timed(page, () => page.keyboard.press(letter), `Row 1, column 1: ${letter}`)
      }
      const typed = await type(draft.grid[0][0] === 'Q' ? 'X' : 'Q')
      const scrolled = await timed(page, () => page.mouse.wheel(1e5, 1e5), `Row ${SIDE}, column ${SIDE}:`)
      const playing = await timed(
        page,
        () => page.getByRole('button', { name: 'Play', exact: true }).click(),
        'Row 1, column 1: empty',
      )
      const figures = [
        opened,
        judged,
        ...used,
        typed,
        scrolled,
        playing,
        await type('Z'),
        await peakMegabytesOf(studio, 'Tab'),
      ]
      rows.push([name, ...figures.map((figure) => figure.toFixed(0))])
    })
  }
  report(`A ${SIDE}×${SIDE} crossword, in ms (targets: open in 2,000, and a window of 500 MB)`, rows)
}
