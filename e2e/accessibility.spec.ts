import type { Locator, Page } from '@playwright/test'
import { expectAccessible } from './support/axe'
import { expectNothingLost, expectTabRound } from './support/reach'
import { expect, test, type Studio } from './support/studio'

const FULL = { width: 1280, height: 800 }
const ZOOMED = { width: 640, height: 400 }

async function press(control: Locator, key = 'Enter') {
  await control.focus()
  await control.page().keyboard.press(key)
}

const choose = (page: Page, name: string) => press(page.getByRole('radio', { name, exact: true }), 'Space')

/** At 200% zoom nothing is lost, and at full size axe finds nothing. */
async function audit(page: Page, screen: string) {
  await expect(page.locator('.stale')).toHaveCount(0)
  await page.setViewportSize(ZOOMED)
  await expect(() => expectNothingLost(page, screen)).toPass({ timeout: 20_000 })
  await page.setViewportSize(FULL)
  await expectAccessible(page, screen)
}

/** Escape closes it, and the focus goes back to its button. */
async function auditDialog({ page }: Studio, opener: Locator, screen: string) {
  await press(opener)
  await page.getByRole('dialog').waitFor()
  await audit(page, screen)
  await expectTabRound(page, screen)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toHaveCount(0)
}

async function open(studio: Studio, sample: string) {
  await studio.page.setViewportSize(FULL)
  await press(studio.page.getByRole('button', { name: new RegExp(`^${sample}`) }))
  await studio.settled()
}

test('a word crossword is designed by keyboard, announces its cells, and has a list view', async ({
  studio,
}) => {
  const { page } = studio
  await open(studio, 'A finished mini')
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleName(
    /^Row 1, column 1: S\b.*1 Across: Sudden twitch of a muscle\. 1 Down: Bags for potatoes$/,
  )
  await expectTabRound(page, 'a word crossword')
  await audit(page, 'a word crossword')
  await auditDialog(studio, studio.button('Paste your own words'), 'the table of words')
  await expect(studio.button('Paste your own words')).toBeFocused()
  await press(studio.button('Show the board as a list'))
  const field = (name: string) => page.getByRole('textbox', { name, exact: true })
  await field('1 Across').fill('spasms')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('6 letters')
  await field('1 Across').fill('_[one]asm')
  await page.keyboard.press('Enter')
  await expect(field('1 Down')).toHaveValue('_ACKS')
  await expect(field('2 Down')).toHaveValue('[ONE]LANE')
  await choose(page, 'Word lists')
  await audit(page, 'the list of entries')
  await studio.chooseMenu('undo')
  await studio.chooseMenu('new-math')
  await press(page.getByRole('button', { name: /^Math crossword/ }), 'ArrowUp')
  await expect(page.getByRole('button', { name: /^A finished mini/ })).toBeFocused()
  await expect(field('1 Across')).toHaveValue('SPASM')
})

test('a math crossword is designed by keyboard, announces its cells, and has a list view', async ({
  studio,
}) => {
  const { page } = studio
  await open(studio, 'First steps')
  await expect(page.getByRole('gridcell').first()).toHaveAccessibleDescription(/A1 across: .* = .*A1 down: /)
  await expectTabRound(page, 'a math crossword')
  await audit(page, 'a math crossword')
  await press(studio.button('Show the board as a list'))
  await press(page.getByRole('group', { name: 'A1 across' }).getByRole('button', { name: /^A1: given/ }))
  await expect(page.getByRole('group', { name: 'A1 down' }).getByRole('button').first()).toHaveAccessibleName(
    /^A1: hole/,
  )
  await studio.showTab('Solutions')
  await audit(page, 'the list of equations')
})

test('a riddle is designed by keyboard, announces its cells, and has a list view', async ({ studio }) => {
  const { page } = studio
  await open(studio, 'The zebra puzzle')
  await studio.line('Spaniard = dog').waitFor()
  await expectTabRound(page, 'a riddle')
  await press(page.getByRole('textbox', { name: 'Title' }), 'F6')
  await expect(page.locator('.code-editor:focus-within')).toBeVisible()
  await page.keyboard.press('F6')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('ArrowRight')
  const cell = page.getByRole('gridcell')
  await expect(cell).toHaveAccessibleName(/^flute and position 2: no\. Marked at step \d+\.$/)
  await expect(cell).toHaveAccessibleDescription(/flute player lives in the yellow house/)
  await audit(page, 'a riddle')
  await press(studio.button('Show the board as a list'))
  await expect(page.getByRole('button', { name: /^Japanese position: 5/ })).toContainText('pet: zebra')
  await choose(page, 'Clue forms')
  await studio.showTab('Grade')
  await audit(page, 'the list of marks')
})

test('the start screen, the dialogs and the lab hold up by keyboard, zoomed and in forced colours', async ({
  studio,
}) => {
  const { page } = studio
  await audit(page, 'the start screen')
  await expectTabRound(page, 'the start screen')
  await open(studio, 'A first riddle')
  await auditDialog(studio, studio.button('Export'), 'the export dialog')
  await auditDialog(studio, studio.button('Paste a riddle'), 'the paste dialog')
  await auditDialog(studio, studio.button('Draft'), 'the versions')

  await test.step('a narrow window folds the left column, and it opens again', async () => {
    const row = page.getByRole('button', { name: /^A first riddle/ })
    await page.setViewportSize(ZOOMED)
    await expect(row).toBeHidden()
    await press(studio.button('Show the puzzles'))
    await press(row, 'Escape')
    await expect(row).toBeHidden()
    await expect(studio.button('Show the puzzles')).toBeFocused()
  })

  await test.step('a chart is painted in the colours that the system forces', async () => {
    await page.emulateMedia({ forcedColors: 'active', colorScheme: 'dark' })
    const whitePixels = () =>
      page
        .getByRole('img', { name: /step/ })
        .and(page.locator('canvas'))
        .evaluate((canvas: HTMLCanvasElement) => {
          const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height)
          return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xffffffff).length
        })
    await expect.poll(whitePixels).toBeGreaterThan(500)
    await page.emulateMedia({ forcedColors: 'none' })
    await expect.poll(whitePixels).toBe(0)
  })

  await choose(page, 'Lab')
  await choose(page, '20')
  await press(studio.button('Run').first())
  await page.getByText('20 of 20').waitFor()
  await audit(page, 'the lab')
})
