import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './support/studio'

test('Undo and Redo in a dialog are for its text, and never for the puzzle behind it', async ({ studio }) => {
  const { page } = studio
  await studio.openSample('The zebra puzzle')
  const title = page.getByLabel('Puzzle title')
  const openDialog = () => studio.button('Paste a riddle').click()
  const dialog = page.getByRole('dialog', { name: 'Paste a riddle' })
  const text = dialog.getByRole('textbox')
  // The browser makes one step or several of a run of keys, so these go to the end and beyond.
  const repeat = async (action) => {
    for (let times = 0; times < 7; times++) await action()
  }
  // A menu's command travels apart from the keys, so the next key must wait for it. A reply from main follows it.
  const choose = async (id) => {
    await studio.chooseMenu(id)
    await page.evaluate(() => window.gridwright.stampOf(''))
  }
  const before = await title.inputValue()

  await test.step('a half-typed name has its own, even when the project has nothing to undo', async () => {
    await title.press('End')
    await page.keyboard.type(' again')
    await repeat(() => choose('undo'))
    await expect(title).toHaveValue(before)
    await repeat(() => choose('redo'))
    await expect(title).toHaveValue(`${before} again`)
    await page.keyboard.press('Enter')
  })

  await openDialog()
  await text.pressSequentially('pets')
  await repeat(() => choose('undo'))
  await expect(text).toHaveValue('')
  await repeat(() => choose('redo'))
  await expect(text).toHaveValue('pets')
  await repeat(() => page.keyboard.press('ControlOrMeta+z'))
  await expect(text).toHaveValue('')
  await dialog.getByRole('button', { name: 'Cancel' }).focus()
  await choose('undo')
  await page.keyboard.press('Escape')
  await expect(dialog).toBeHidden()
  await expect(title).toHaveValue(`${before} again`)

  await title.focus()
  await choose('undo')
  await expect(title).toHaveValue(before)
})

test('Undo in a search box stops at its own text, and an edited project keeps its unknown keys', async ({
  launch,
  file,
}) => {
  const path = file('work.gridwright')
  const draft = { grid: ['CAT', 'A#O', 'BOW'].map((row) => [...row]), mark: 1 }
  const puzzles = [{ id: 'a', kind: 'crossword', draft, params: { mark: 2 }, mark: 3 }]
  writeFileSync(path, JSON.stringify({ format: 'gridwright-project', formatVersion: 1, puzzles, mark: 4 }))
  const studio = await launch(path)
  const { page } = studio
  const clue = page.getByRole('textbox', { name: /1 Across/ })
  await clue.pressSequentially('Pet')
  await studio.showTab('Words')
  const search = page.getByRole('textbox', { name: /Look up/ })
  await search.pressSequentially('c?t')
  for (let times = 0; times < 6; times++) await studio.chooseMenu('undo')
  await expect(search).toHaveValue('')
  await expect(clue).toHaveValue('Pet')

  await clue.focus()
  await studio.chooseMenu('undo')
  await expect(clue).not.toHaveValue('Pet')
  await studio.chooseMenu('redo')
  await expect(clue).toHaveValue('Pet')
  await studio.chooseMenu('save')
  await expect.poll(() => readFileSync(path, 'utf8')).toContain('Pet')
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ puzzles, mark: 4 })
})
