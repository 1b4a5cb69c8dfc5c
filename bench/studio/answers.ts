import assert from 'node:assert/strict'
import type { Page } from '@playwright/test'
import { DIRECTIONS, type Cell } from '@/core/grid/cells'
import type { Kind } from '@/core/kind'
import { coreCatalog } from '@/core/locales'
import { createTranslator } from '@/core/messages/translator'
import { countVerdict } from '@/core/gates/verdict'
import { finish } from '@/core/work'
import { logicOf } from '@/jobs/tasks/common'
import { crossword } from '@/kinds/crossword'
import { draftOf } from '@/kinds/crossword/rules/draft'
import { BLOCK, WHITE } from '@/kinds/crossword/rules/model'
import { entriesOf } from '@/kinds/crossword/rules/entries/numbering'
import { math } from '@/kinds/math'
import { holdsNumber } from '@/kinds/math/rules/draft'
import { toggleHole } from '@/kinds/math/rules/edits'
import { zebra } from '@/kinds/zebra'
import { readSource } from '@/kinds/zebra/notation/source'
import { draftFor } from '../puzzles'
import { VERDICT, type Stage } from './stage'
import { timeToPaint, type Paints } from './stopwatch'

export interface Answers {
  readonly result: readonly Paints[]
  readonly megabytes: number
}

const SWITCHES = 7
/** Which switch each edit flips. It is a Gray code, so no state comes twice and no answer is from a cache. */
const FLIPS = Array.from({ length: 100 }, (_, index) => 31 - Math.clz32((index + 1) & ~index))
const COUNT_LIMIT = 1000
const CANDIDATES = '.words-panel'
const t = createTranslator('en', [coreCatalog])

/**
 * Deletes the last letter of a clue, or types it again. Most of these clues repeat others, and one is needed,
 * so the riddle is unique for half of the time.
 */
export function riddleVerdicts(stage: Stage): Promise<Answers> {
  const { text } = draftFor(zebra, { positions: 6, categories: 6, difficulty: 'hard' })
  const written = text.split('\n')
  const clues = readSource(text).clues.map(({ line }) => written[line - 1])
  const [needed, ...others] = clues.filter((clue) => /^.{1,30}[a-z]{3}$/.test(clue))
  const switches = others.slice(0, SWITCHES - 1).toSpliced(2, 0, needed)
  const head = written.filter((line) => line !== needed)
  const lines = [...switches]
  const draft = (): unknown => ({ text: [...head, ...lines].join('\n') })

  return stage.withDraft(zebra, draft(), async (page) => {
    await page.locator('.view-line').first().click()
    await press(page, 'ControlOrMeta+End')
    let at = SWITCHES - 1
    const times: Paints[] = []
    for (const flip of FLIPS) {
      // Away from the word's end no suggestions can open late, and take the arrow keys.
      await press(page, 'Home', 'Escape', ...steps(flip - at, 'ArrowUp', 'ArrowDown'), 'End')
      at = flip
      const isWhole = lines[flip] === switches[flip]
      lines[flip] = isWhole ? switches[flip].slice(0, -1) : switches[flip]
      times.push(await timeVerdict(page, isWhole ? 'Backspace' : switches[flip].slice(-1), zebra, draft()))
    }
    return times
  })
}

/** Digs a number, or restores it. */
export function boardVerdicts(stage: Stage): Promise<Answers> {
  let draft = draftFor(math, { size: 11, difficulty: 'expert' })
  const switches = draft.cells.flatMap((line, row) =>
    line.flatMap((cell, column): Cell[] => (holdsNumber(cell) ? [[row, column]] : [])),
  )
  return stage.withDraft(math, draft, async (page) => {
    await page.locator('[role=gridcell][aria-selected=true]').focus()
    let at: Cell = [0, 0]
    const times: Paints[] = []
    for (const cell of FLIPS.map((flip) => switches[flip])) {
      await press(page, ...steps(cell[0] - at[0], 'ArrowUp', 'ArrowDown'))
      await press(page, ...steps(cell[1] - at[1], 'ArrowLeft', 'ArrowRight'))
      at = cell
      draft = toggleHole(draft, cell)
      times.push(await timeVerdict(page, 'Space', math, draft))
    }
    return times
  })
}

/** Clicks each slot of a pattern whose top three rows are filled. */
export function slotCandidates(stage: Stage): Promise<Answers> {
  const grid = draftFor(crossword, {}).grid.map((cells, row) =>
    cells.map((cell) => (row < 3 || cell === BLOCK ? cell : WHITE)),
  )
  const open = entriesOf(grid).filter(({ cells }) => cells.some(([row]) => row >= 3))
  return stage.withDraft(crossword, draftOf(grid), async (page) => {
    const times: Paints[] = []
    for (const direction of DIRECTIONS) {
      const [first, ...slots] = open.filter((entry) => entry.direction === direction)
      await clickerOf(page, first.cells[0]).then((click) => click())
      if (direction === 'down') await clickerOf(page, first.cells[0]).then((click) => click())
      await page.waitForSelector(`${CANDIDATES} [aria-busy=false]`)
      for (const { cells } of slots) {
        times.push(await timeToPaint(page, CANDIDATES, await clickerOf(page, cells[0])))
        const words = await page.locator(`${CANDIDATES} .answer`).allTextContents()
        const letters = cells.map(([row, column]) => (row < 3 ? grid[row][column] : '.'))
        assert(words.length > 0)
        for (const word of words) assert.match(word, new RegExp(`^${letters.join('')}$`))
      }
    }
    return times
  })
}

async function clickerOf(page: Page, [row, column]: readonly number[]): Promise<() => Promise<void>> {
  const box = await page
    .locator(`[aria-label^="Row ${row + 1}, column ${column + 1}:"]`)
    .first()
    .boundingBox()
  assert(box)
  return () => page.mouse.click(box.x + box.width / 2, box.y + box.height / 2)
}

/** Presses a key that leads to this draft, and checks the verdict against a count made here. */
async function timeVerdict(page: Page, key: string, kind: Kind, draft: unknown): Promise<Paints> {
  const paints = await timeToPaint(page, VERDICT, () => press(page, key))
  const { candidate } = kind.compile(draft)
  assert(candidate)
  const expected = t(countVerdict(finish(logicOf(kind).count(candidate.puzzle, COUNT_LIMIT))).text)
  const shown = await page.locator(`${VERDICT} button`).allTextContents()
  assert(shown.includes(expected), `The verdict is "${shown.join(', ')}", not "${expected}"`)
  return paints
}

function steps(count: number, back: string, forward: string): string[] {
  return new Array<string>(Math.abs(count)).fill(count < 0 ? back : forward)
}

async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key)
}
