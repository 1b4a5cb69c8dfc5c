import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, writeFileSync } from 'node:fs'
import { hashValue } from '../src/core/hash'
import { expectAccessible } from './support/axe'
import { expect, test } from './support/studio'

test('the palette reaches everything, the window is as it was left, and a second start hands over its file', async ({
  launch,
  file,
}) => {
  const first = await launch()
  const { page } = first
  async function choose(query: string, expected: RegExp) {
    await page.keyboard.press('ControlOrMeta+k')
    await page.keyboard.type(query)
    await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toHaveText(expected)
    await page.keyboard.press('Enter')
  }
  const frameOf = ({ app }) =>
    app.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows()
      return { ...window.getBounds(), zoom: window.webContents.getZoomFactor() }
    })

  await test.step('the palette', async () => {
    await first.chooseMenu('palette')
    await page.getByRole('dialog').getByRole('combobox').press('ArrowUp')
    await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toHaveText(/^Español/)
    await expect(page.getByRole('dialog').getByRole('option', { name: /^Save/ })).toHaveCount(0)
    await expectAccessible(page, 'the palette')
    await page.keyboard.type('qqq')
    await expect(page.getByText('Nothing matches.')).toBeVisible()
    await page.keyboard.press('Escape')

    await choose('frst riddle', /^A first riddle/)
    await choose('new math', /^Math crossword.*New puzzle/)
    await page.keyboard.press('ControlOrMeta+3')
    await expect(first.button('QA')).toHaveAttribute('aria-current', 'page')
    await expect
      .poll(() =>
        first.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('delete-puzzle').enabled),
      )
      .toBe(false)
    await choose('go first', /^A first riddle.*Go to/)
    await expect(page.getByLabel('Puzzle title')).toHaveValue('A first riddle')
  })

  await test.step('the list of shortcuts', async () => {
    await choose('shortcuts', /^Keyboard shortcuts/)
    const dialog = page.getByRole('dialog', { name: 'Keyboard shortcuts' })
    await expect(dialog).toContainText(/Save as(Ctrl|⌘)⇧S/)
    await expectAccessible(page, 'the shortcuts')
    await dialog.getByRole('radio', { name: 'Word crossword' }).check()
    await expect(dialog).toContainText('Switch between across and down')
    await expect(dialog).toContainText(/Playing.*Space turns.*gives a hint/)
    await page.keyboard.press('Escape')
  })

  const splitter = (on) => on.getByRole('separator').first()
  const before = await splitter(page).getAttribute('aria-valuenow')
  await splitter(page).press('ArrowLeft')
  await expect(splitter(page)).not.toHaveAttribute('aria-valuenow', before)
  const share = await splitter(page).getAttribute('aria-valuenow')
  await choose('dark', /^Dark/)
  await choose('espanol', /^Español/)
  await page.keyboard.press('ControlOrMeta+-')
  const left = { x: 40, y: 30, width: 1100, height: 700 }
  await first.app.evaluate(
    ({ BrowserWindow }, bounds) => BrowserWindow.getAllWindows()[0].setBounds(bounds),
    left,
  )
  await expect.poll(() => frameOf(first)).toEqual({ ...left, zoom: expect.closeTo(0.9) })
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBeGreaterThan(0)
  await first.willAnswer('No guardar')
  await first.ended(() => first.closeWindow())

  const second = await launch()
  await expect(second.page.getByText('Archivos recientes')).toBeVisible()
  await expect(second.page.locator('html')).toHaveCSS('color-scheme', 'dark')
  expect(await frameOf(second)).toEqual({ ...left, zoom: expect.closeTo(0.9) })
  expect(
    await second.app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('save').label),
  ).toBe('Guardar')

  const puzzles = [{ id: 'a', kind: 'zebra', title: 'Handed over', draft: { text: '' } }]
  writeFileSync(
    file('día 1.gridwright'),
    JSON.stringify({ format: 'gridwright-project', formatVersion: 1, puzzles }),
  )
  const flags = second.app.process().spawnargs.filter((flag) => /^--(user-data-dir|no-sandbox)/.test(flag))
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const another = spawn(process.env.GRIDWRIGHT_ELECTRON, [process.cwd(), ...flags, 'día 1.gridwright'], {
    cwd: file(''),
    env,
    stdio: 'ignore',
  })
  expect(await once(another, 'exit')).toEqual([0, null])
  await expect.poll(() => second.title()).toBe('día 1 – Gridwright')
  await expect(splitter(second.page)).toHaveAttribute('aria-valuenow', share)

  await test.step('Electron makes what the golden recipes pin, as Node does', async () => {
    const golden = JSON.parse(readFileSync('src/compatibility/golden-recipes.json', 'utf8'))
    const runs = golden.map(({ kind, makes, ...input }, id) => ({
      type: 'run',
      id,
      kind,
      task: 'generate',
      input,
    }))
    for (const { id, output } of await second.talkToServer(runs, runs.length)) {
      const { puzzle, solution, recipe } = output.entry
      expect(hashValue({ puzzle, solution }).slice(0, 16)).toBe(golden[id].makes[recipe.generatorVersion])
    }
  })
})
