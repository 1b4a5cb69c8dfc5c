import { readFileSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

test('a project of several puzzles is saved, half-typed lines and all, and opens from the recent files', async ({
  launch,
  file,
}) => {
  const first = await launch()
  await first.openSample('A first riddle')
  await first.chooseMenu('new-zebra')
  await first.line('pet: cat, dog, fox').click()
  await first.page.keyboard.press('ControlOrMeta+End')
  await first.page.keyboard.type('cat next t')
  await first.page.getByLabel('Puzzle title').fill('<b>Half</b> done')
  await expect.poll(() => first.title()).toBe('• Untitled – Gridwright')
  await first.willPick(file('week 1.gridwright'))
  await first.page.keyboard.press('ControlOrMeta+s')
  await expect.poll(() => first.title()).toBe('week 1 – Gridwright')
  await expect
    .poll(() => first.page.evaluate(async () => (await window.gridwright.start()).settings.recent.length))
    .toBe(1)
  await expect.poll(() => readFileSync(file('profile/settings.json'), 'utf8')).toContain('week 1')
  await first.quit()

  const second = await launch()
  await second.button('week 1.gridwright').click()
  await expect(second.verdict).toContainText('Unique')
  await second.page.getByRole('button', { name: /^<b>Half<\/b> done/ }).click()
  await expect(second.line('cat next t').last()).toBeVisible()
  await expect(second.verdict).toContainText('1 error')

  await second.willPick(file('copy.gridwright'))
  await second.chooseMenu('save-as')
  await expect.poll(() => second.title()).toBe('copy – Gridwright')
  expect(readFileSync(file('copy.gridwright'), 'utf8')).toBe(readFileSync(file('week 1.gridwright'), 'utf8'))
  await second.quit()

  await expect((await launch(file('copy.gridwright'))).page.getByText('2 puzzles')).toBeVisible()
})

test('a bundle named on the command line opens, is never saved over, and exports as it was', async ({
  launch,
  file,
}) => {
  gridwright([
    'generate',
    'zebra',
    '--count',
    '3',
    '--seed',
    'trip',
    '--locale',
    'es',
    '-o',
    file('bundle.json'),
  ])
  const original = readFileSync(file('bundle.json'), 'utf8')
  const studio = await launch(file('bundle.json'))
  await expect(studio.verdict).toHaveText('Unique · no guessing · Normal')
  await studio.willPick(file('project.gridwright'))
  await studio.chooseMenu('save')
  await expect.poll(() => studio.title()).toBe('project – Gridwright')
  await studio.exportTo(file('again.json'), 3)
  expect(readFileSync(file('bundle.json'), 'utf8')).toBe(original)
  expect(JSON.parse(readFileSync(file('again.json'), 'utf8'))).toEqual(JSON.parse(original))
})

test('a file that cannot be opened is named with the cause, and the open project stays', async ({
  studio,
  file,
}) => {
  writeFileSync(file('future.gridwright'), '{"format": "gridwright-project", "formatVersion": 99}')
  await studio.openSample('The fish riddle')
  await studio.willPick(file('future.gridwright'))
  await studio.chooseMenu('open')
  await expect(studio.page.getByText(/^future\.gridwright: This file has format version 99/)).toBeVisible()
  await expect(studio.page.getByLabel('Puzzle title')).toHaveValue('The fish riddle')
})

test('closing with unsaved work asks first', async ({ studio, file }) => {
  const close = () => studio.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close())
  await studio.openSample('A first riddle')
  await studio.chooseMenu('duplicate-puzzle')
  await expect.poll(() => studio.title()).toMatch(/^•/)

  await studio.willAnswer('Save')
  await studio.willPick(file('no such folder/kept.gridwright'))
  await close()
  await expect(studio.page.getByText(/kept\.gridwright: There is no such file or folder/)).toBeVisible()

  await studio.willPick(file('kept.gridwright'))
  await Promise.all([studio.app.waitForEvent('close'), close()])
  expect(JSON.parse(readFileSync(file('kept.gridwright'), 'utf8')).puzzles).toHaveLength(2)
})
