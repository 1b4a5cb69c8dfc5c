import { readFileSync, writeFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import type { FrameLocator, Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { DESKTOP, expect, test, type Browser } from './support/browser'
import { gridwright } from './support/cli'
import { exportPage, GameOnPage, holeValues } from './support/playing'

/** Four puzzles, and what the first release stored and saved as they were played. */
const RELEASED = JSON.parse(readFileSync('src/compatibility/released-player.json', 'utf8'))
const [math, riddle, words, other] = RELEASED.puzzles
const reworded = structuredClone({ id: words.id, puzzle: words.puzzle, solution: words.solution })
reworded.puzzle.clues.across[0].text = 'Poker kitty'

const addressOf = (path: string, { id } = words) => `${pathToFileURL(path).href}#puzzle=${id}`

async function go(web: Browser, path: string, entry = words) {
  await web.page.goto('about:blank')
  await web.resize(DESKTOP)
  await web.page.goto(addressOf(path, entry))
  await expect(web.page.locator('.play-game')).toBeVisible()
}

async function put(view: Page | FrameLocator, keys: Page, row: number, column: number) {
  await view.getByRole('gridcell', { name: `Row ${row + 1}, column ${column + 1}:` }).click()
  await keys.keyboard.type(words.solution[row][column])
}

async function expectLetters(view: Page | FrameLocator, letters: string) {
  const names = () => view.getByRole('gridcell').evaluateAll((cells) => cells.map((cell) => cell.ariaLabel))
  await expect(view.getByRole('gridcell').first()).toBeVisible()
  await expect
    .poll(async () => (await names()).map((name) => /^[^:]*: ([A-Z])\b/.exec(name ?? '')?.[1]).join(''))
    .toBe(letters)
}

async function retry(web: Browser) {
  const game = new GameOnPage(web.page)
  await game.choose('Retry')
  await game.press('Start again')
}

test('two windows on one puzzle keep each other’s answers', async ({ web, file }) => {
  const { page } = web
  exportPage(file('a.html'), [words, math])
  await go(web, file('a.html'))
  const second = await web.openWindow(addressOf(file('a.html')))
  const index = await web.openWindow(pathToFileURL(file('a.html')).href)
  await expect(index.getByRole('button', { name: 'Play' })).toHaveCount(2)
  for (const column of [0, 1, 2, 3, 4]) {
    await Promise.all([put(page, page, 1, column), put(second, second, 2, column)])
  }
  for (const view of [page, second]) await expectLetters(view, 'STONEPRICE')
  await expect(index.getByRole('button', { name: 'Continue' })).toBeVisible()
  await index.close()

  await put(page, page, 3, 0)
  await page.goto('about:blank')
  await second.goto('about:blank')
  await second.close()
  await go(web, file('a.html'))
  await expectLetters(page, 'STONEPRICER')
})

test('two frames on one puzzle keep each other’s answers', async ({ web, file }) => {
  const { page } = web
  exportPage(file('a.html'), [words])
  writeFileSync(file('host.html'), '<iframe width="600" height="700" src="a.html"></iframe>'.repeat(2))
  await web.open(file('host.html'), DESKTOP)
  const frames = [0, 1].map((at) => page.locator('iframe').nth(at).contentFrame())
  for (const column of [0, 1, 2, 3, 4]) await put(frames[column % 2], page, 1, column)
  await page.reload()
  for (const frame of frames) await expectLetters(frame, 'STONE')
})

test('bundles that share a puzzle keep their own games, and a new edition keeps its bundle’s', async ({
  web,
  file,
}) => {
  const { page } = web
  exportPage(file('a.html'), [words, math], { title: 'Puzzles' })
  exportPage(file('b.html'), [words, other], { title: 'Puzzles' })
  await go(web, file('a.html'))
  await page.keyboard.type('pot')
  await go(web, file('b.html'))
  await expectLetters(page, '')
  await page.keyboard.type('x')
  await retry(web)

  exportPage(file('a.html'), [riddle, reworded, math], { title: 'Monday’s puzzles', version: '2' })
  await go(web, file('a.html'))
  await expect(page.getByText('Poker kitty').first()).toBeVisible()
  await expectLetters(page, 'POT')
})

test('what the first release stored carries over, and Retry clears it for one bundle only', async ({
  web,
  file,
}) => {
  const { page } = web
  exportPage(file('a.html'), [math, riddle, reworded, other], { title: 'Kept' })
  exportPage(file('b.html'), [words], { title: 'Club' })
  writeFileSync(file('blank.html'), '')
  await web.open(file('blank.html'))
  await page.evaluate((items) => Object.assign(localStorage, items) && undefined, RELEASED.storage)
  await web.open(file('a.html'), DESKTOP)
  await expect(web.button(/, started$/)).toHaveCount(3)
  await expect(web.button(/, revealed$/)).toHaveCount(1)

  await go(web, file('a.html'))
  await expectLetters(page, 'POT')
  await retry(web)
  await go(web, file('b.html'))
  await expectLetters(page, 'POT')
  await go(web, file('a.html'))
  await expectLetters(page, '')

  writeFileSync(file('save.json'), JSON.stringify(RELEASED.saves[2]))
  await page.locator('input[type=file]').setInputFiles(file('save.json'))
  await expectLetters(page, 'POT')
})

test('Retry asks before it erases a solve, and no double tap reaches it or its answer', async ({
  web,
  file,
}) => {
  const { page } = web
  const game = new GameOnPage(page)
  exportPage(file('a.html'), [math])
  await web.open(file('a.html'))
  await game.is('open')
  // The page's clock stands still, so that each tap below is the second of two.
  await page.clock.install()
  await page.clock.pauseAt(Date.now() + 60_000)
  await game.typeValues(holeValues(math))
  await game.is('solved')
  await web.tap(web.button('Retry'))
  await page.clock.runFor(1000)
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await web.tap(web.button('Retry'))
  await expect(page.getByRole('dialog')).toContainText('erases your result')
  await web.tap(web.button('Start again'))
  await page.clock.resume()
  await expectAccessible(page, 'the question before a retry')
  await web.button('Keep my game').click()
  await game.is('solved')
  await web.button('Retry').click()
  await web.button('Start again').click()
  await game.is('open')
})

test('loading a save asks before it replaces a game that is further on', async ({ web, file }) => {
  const { page } = web
  const game = new GameOnPage(page)
  const load = () => page.locator('input[type=file]').setInputFiles(file('save.json'))
  exportPage(file('a.html'), [words, math])
  await go(web, file('a.html'))
  await page.keyboard.type('p')
  await web.download(file('save.json'), () => game.choose('Save to a file'))
  await put(page, page, 0, 3)
  await game.press('All puzzles')
  await load()
  await expect(page.getByRole('dialog')).toContainText('Your game has moves that save.json does not')
  await game.press('Keep my game')
  await page.reload()
  await expectLetters(page, 'PO')
  await load()
  await game.press('Replace my game')
  await page.reload()
  await expectLetters(page, 'P')
})

test('a revealed grid is shown and reported as revealed', async ({ web, file }) => {
  const { page } = web
  const game = new GameOnPage(page)
  exportPage(file('a.html'), [words, math])
  await go(web, file('a.html'))
  await web.button('Reveal').click()
  await web.button('Whole grid').click()
  await expect(game.root.getByRole('group', { name: 'Revealed' })).toBeVisible()
  await expect(game.root).not.toContainText('Solved')
  await game.choose('Report a problem')
  await web.download(file('report.json'), () => game.press('Save as a file'))
  expect(gridwright(['replay', file('report.json')])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Revealed ·'),
  })
  await web.open(file('a.html'))
  await expect(web.button('Puzzle 1, revealed')).toBeVisible()
  await expect(page.getByText('0 of 2 solved')).toBeVisible()
})

test('a draft is marked and claims nothing, and plays with many solutions or none', async ({ web, file }) => {
  const { page } = web
  const game = new GameOnPage(page)
  const { text } = exportPage(
    file('a.html'),
    [math, math, riddle, riddle].map((entry, at) => ({ ...entry, id: `p${at}` })),
  )
  const [json] = /(?<=id="puzzles">).*?(?=<\/script>)/.exec(text)!
  const collection = JSON.parse(json)
  const [loose, impossible, looseRiddle, impossibleRiddle] = collection.puzzles.map(
    (listed) => Object.assign(listed, { draft: true }).puzzle,
  )
  loose.grid[0][0] = loose.grid[2][0] = loose.grid[2][4] = loose.grid[4][4] = '?'
  impossible.grid[4][4] = '8'
  looseRiddle.clues.length = 1
  impossibleRiddle.clues[1].position = 3
  writeFileSync(
    file('a.html'),
    text.replace(json, () => JSON.stringify(collection)),
  )

  await web.open(file('a.html'))
  await expect(page.getByText('Draft', { exact: true })).toHaveCount(4)
  await expect(page.getByRole('main')).not.toContainText('solution')
  await expectAccessible(page, 'an index of drafts')
  for (const listed of collection.puzzles) {
    await go(web, file('a.html'), listed)
    await expect(game.root.getByText('Draft')).toBeVisible()
    await game.typeValues([listed.puzzle.kind === 'math' ? '1' : 'n'])
    await expect(web.button('Undo')).toBeEnabled()
    await page.keyboard.press('?')
    await expect(game.hint).toBeVisible()
    await game.choose('Rules')
    await expect(page.getByRole('dialog')).not.toContainText('This puzzle has one solution')
  }
})
