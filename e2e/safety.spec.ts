import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gridwright } from './support/cli'
import { expect, test, type Studio } from './support/studio'

const read = (path: string) => readFileSync(path, 'utf8')
const titlesIn = (path: string) => JSON.parse(read(path)).puzzles.map(({ title }) => title)

/** The paths of the backup's files whose names end so. */
function backedUp(profile: string, ending: string) {
  const root = join(profile, 'recovery')
  const names = existsSync(root) ? readdirSync(root, { recursive: true }) : []
  return names.filter((name) => name.endsWith(ending)).map((name) => join(root, name))
}
const backupOf = (profile: string) => backedUp(profile, 'work.json').map(read).join()

const alertsOf = ({ page }: Studio) => page.locator('#app').getByRole('alert')

async function retitle({ page }: Studio, title: string) {
  await page.getByLabel('Puzzle title').fill(title)
  await page.keyboard.press('Enter')
}

test('after a kill the work is back, even in mid-word, and a file named at the next start does not displace it', async ({
  launch,
  file,
}) => {
  const profile = file('profile')
  writeFileSync(file('words.txt'), 'ZYZZYVA;60\n')
  writeFileSync(
    file('other.gridwright'),
    '{"format": "gridwright-project", "formatVersion": 1, "puzzles": []}',
  )
  const first = await launch()
  await first.chooseMenu('new-zebra')
  await first.willPick(file('week.gridwright'))
  await first.chooseMenu('save')
  await expect.poll(() => first.title()).toBe('week – Gridwright')
  await first.chooseMenu('new-crossword')
  await first.page.getByRole('radio', { name: 'Word lists' }).check()
  await first.willPick(file('words.txt'))
  await first.button('Add a word list').click()
  await expect.poll(() => backupOf(profile)).toContain('words.txt')
  const [list] = backedUp(profile, '.txt')
  const { ino } = statSync(list)

  await first.page.getByLabel('Puzzle title').fill('Never a pause')
  while (!backupOf(profile).includes('Never a pause.')) await first.page.keyboard.type('.')
  await first.kill()
  expect([statSync(list).ino, backupOf(profile).includes('ZYZZYVA')]).toEqual([ino, false])

  // Nobody answers the question that the named file brings.
  const second = await launch(file('other.gridwright'))
  await expect(second.page.getByText('Your work is back.')).toBeVisible()
  await expect(second.page.getByRole('button', { name: /^Never a pause\./ })).toBeVisible()
  await second.kill()

  const third = await launch()
  await expect(third.page.getByLabel('Puzzle title')).toHaveValue(/^Never a pause\./)
  await expect(third.page.getByText('words.txt')).toBeVisible()
  await expect.poll(() => third.title()).toBe('• week – Gridwright')
  await third.willAnswer('Save')
  await third.ended(() => third.app.evaluate(({ app }) => app.quit()).catch(() => undefined))
  expect(titlesIn(file('week.gridwright'))).toEqual(['', expect.stringMatching(/^Never a pause\./)])
  expect(JSON.parse(read(file('week.gridwright'))).attachments).toMatchObject([{ text: 'ZYZZYVA;60\n' }])
  expect(backedUp(profile, '')).toEqual([])
})

test('half-typed text comes back in its own field, and a crashed window reloads with it, but not for ever', async ({
  studio,
  file,
}) => {
  const { app, page } = studio
  const profile = file('profile')
  async function survives(field, text) {
    await field.fill(text)
    await expect.poll(() => backupOf(profile)).toContain(text)
    await page.reload()
    await expect(field).toHaveValue(text)
    await expect(field).toBeFocused()
  }

  await studio.chooseMenu('show-batch')
  await page.getByLabel('Title', { exact: true }).fill('Spring dailies')
  await survives(page.getByLabel('Seed', { exact: true }), 'apri')
  await expect(page.getByLabel('Title', { exact: true })).toHaveValue('Spring dailies')

  await studio.chooseMenu('new-crossword')
  await page
    .getByRole('button', { name: /^Paste your own words/ })
    .first()
    .click()
  await survives(page.getByRole('dialog').getByRole('textbox'), 'otter, swims on its b')
  await page.keyboard.press('Escape')

  await studio.chooseMenu('new-zebra')
  await studio.button('Draft').click()
  await survives(page.getByRole('dialog').getByRole('textbox').last(), 'Before the rew')
  await page.keyboard.press('Escape')
  await page.getByRole('radio', { name: 'Items' }).check()
  await studio.button('Make your own theme…').click()
  await studio.button('Start from a copy').click()
  await page.getByRole('dialog').getByRole('button', { name: /^pet/i }).click()
  await survives(page.getByRole('dialog').getByRole('textbox', { name: 'Item 2' }), 'axolo')
  await studio.button('Done').click()

  await studio.button('Paste a riddle').click()
  await page.keyboard.insertText('The cat lives next t')
  await expect.poll(() => backupOf(profile)).toContain('The cat lives next t')

  // Playwright lets go of a page that has crashed, so from here the main process looks at it.
  const crashAndRead = (script: string) =>
    app.evaluate(async ({ BrowserWindow }, code) => {
      const [{ webContents }] = BrowserWindow.getAllWindows()
      process.kill(webContents.getOSProcessId(), 'SIGKILL')
      await new Promise((resolve) => webContents.once('did-finish-load', resolve))
      for (;;) {
        const seen = await webContents.executeJavaScript(code)
        if (seen) return seen
      }
    }, script)
  await studio.willAnswer('Set the work aside')
  for (let crash = 1; crash <= 2; crash++)
    expect(await crashAndRead('document.querySelector("dialog textarea")?.value')).toBe(
      'The cat lives next t',
    )
  expect(await crashAndRead('document.querySelector("#app [role=alert]")?.textContent')).toContain(
    'recovered.gridwright',
  )
  expect(read(backedUp(profile, 'recovered.gridwright')[0])).toContain('axolo')
})

test('a file that another program changed is noticed, and is replaced only on the user’s word', async ({
  studio,
  file,
}) => {
  const { page } = studio
  const path = file('shared.gridwright')
  const changeOutside = (from: string, to: string) => writeFileSync(path, read(path).replace(from, to))
  const comeBack = () => page.evaluate(() => window.dispatchEvent(new Event('focus')))
  const title = page.getByLabel('Puzzle title')
  async function save(answer: string) {
    await studio.willAnswer(answer)
    await studio.chooseMenu('save')
  }

  await studio.chooseMenu('new-math')
  await retitle(studio, 'First')
  await studio.willPick(path)
  await save('Cancel')
  await expect.poll(() => studio.title()).toBe('shared – Gridwright')
  changeOutside('First', 'Their')
  await expect(alertsOf(studio)).toContainText('Another program has changed “shared.gridwright”.')
  await studio.button('Load its version').click()
  await expect(title).toHaveValue('Their')
  await expect(alertsOf(studio)).toHaveCount(0)

  await retitle(studio, 'Mine')
  changeOutside('Their', 'Again')
  await studio.willPick(file('mine.gridwright'))
  await save('Save as…')
  await expect.poll(() => studio.title()).toBe('mine – Gridwright')
  expect([titlesIn(path), titlesIn(file('mine.gridwright'))]).toEqual([['Again'], ['Mine']])

  await studio.drop(path)
  await expect(title).toHaveValue('Again')
  await retitle(studio, 'Last')
  changeOutside('Again', 'Third')
  await save('Replace')
  await expect.poll(() => titlesIn(path)).toEqual(['Last'])
  await expect.poll(() => studio.title()).toBe('shared – Gridwright')

  await test.step('a file that has gone counts as unsaved, and a failed save keeps the edits', async () => {
    rmSync(path)
    await comeBack()
    await expect(alertsOf(studio)).toContainText('has been moved or deleted')
    await studio.willPick(file('mine.gridwright/inside.gridwright'))
    await studio.chooseMenu('save-as')
    await expect(page.getByText(/inside\.gridwright: There is no such file or folder/)).toBeVisible()
    expect(await studio.title()).toBe('• shared – Gridwright')
    await save('Cancel')
    await expect.poll(() => studio.title()).toBe('shared – Gridwright')
  })

  await test.step('closing in the middle of a title asks too', async () => {
    await title.fill('Half a tit')
    await expect.poll(() => studio.title()).toBe('• shared – Gridwright')
    await studio.willAnswer('Save')
    await studio.ended(() => studio.closeWindow())
    expect(titlesIn(path)).toEqual(['Half a tit'])
  })
})

test('a dead or hung engine is replaced and asked again, and a second failure can be saved and replayed', async ({
  studio,
  file,
}) => {
  test.skip(process.platform === 'win32', 'Windows cannot suspend a process by a signal')
  const { app, page, verdict } = studio
  const pids = async () =>
    (await app.evaluate(({ app }) => app.getAppMetrics()))
      .filter(({ name, type }) => name === 'Gridwright analysis' && type === 'Utility')
      .map(({ pid }) => pid)
  const isAlive = (pid: number) => existsSync(`/proc/${pid}`)
  async function freezeAndAsk(kind: string) {
    const [pid] = await pids()
    process.kill(pid, 'SIGSTOP')
    await studio.chooseMenu(`new-${kind}`)
    await expect(verdict).toHaveAttribute('aria-busy', 'true')
    return pid
  }

  await page.clock.install()
  await expect.poll(pids).toHaveLength(1)
  process.kill(await freezeAndAsk('zebra'), 'SIGKILL')
  await expect(verdict).toHaveText('216 solutions')

  const hung = await freezeAndAsk('math')
  await page.clock.runFor(11_000)
  await studio.settled()
  await expect.poll(() => isAlive(hung)).toBe(false)
  await expect(alertsOf(studio)).toHaveCount(0)

  await app.evaluate(({ utilityProcess }) => {
    const { fork } = utilityProcess
    utilityProcess.fork = (...args) => {
      const engine = fork(...args)
      return engine.once('spawn', () => process.kill(engine.pid, 'SIGKILL'))
    }
  })
  process.kill((await pids())[0], 'SIGKILL')
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('first riddle')
  await page.keyboard.press('Enter')
  await expect(alertsOf(studio).filter({ hasText: 'did so again' })).toContainText(
    'An engine stopped, and did so again',
  )
  await expect(page.getByText('3 puzzles')).toBeVisible()
  await studio.willPick(file('report.json'))
  await studio.button('Save a bug report…').last().click()
  await expect(page.getByText('Saved “report.json”')).toBeVisible()
  expect(read(file('report.json'))).not.toContain(process.cwd())
  const replayed = gridwright(['replay', file('report.json'), '--json'])
  expect([replayed.status, replayed.lines()[0].fault]).toEqual([0, 'stopped'])
  expect(replayed.lines()[0].results[0]).toMatchObject({ kind: 'zebra', outcome: 'answered' })
})
