import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectAccessible } from './support/axe'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const SEED = 'not-for-players'
const read = (path: string) => readFileSync(path, 'utf8')
const textsIn = (folder: string) => readdirSync(folder).map((name) => read(join(folder, name)))
const generate = (path: string, ...args: string[]) =>
  gridwright(['generate', ...args, '--seed', SEED, '-o', path])

/** Three boards, of which the second has the third's answers. */
function withWrongKey(path: string) {
  generate(path, 'math', '--size', '7', '--count', '3')
  const bundle = JSON.parse(read(path))
  bundle.puzzles[1].solution = bundle.puzzles[2].solution
  writeFileSync(path, JSON.stringify(bundle))
  return bundle.puzzles[1].id
}

test('every target refuses a wrong key, and only a marked draft gets past', ({ file }) => {
  const id = withWrongKey(file('wrong.json'))
  const to = (target: string, ...flags: string[]) =>
    gridwright(['export', file('wrong.json'), '--to', target, '-o', file(target), ...flags])
  for (const target of ['pdf', 'svg', 'html', 'bundle', 'csv', 'feed']) {
    expect(to(target)).toMatchObject({ status: 1, stderr: expect.stringContaining(`${id}: [Answers]`) })
    expect(existsSync(file(target))).toBe(false)
  }
  expect(['pdf', 'svg', 'html', 'bundle'].map((target) => to(target, '--draft').status)).toEqual([0, 0, 0, 2])
  for (const picture of textsIn(file('svg'))) expect(picture).toMatch(/^(?![^]*One solution)[^]*>Draft · /)
})

test('--no-answers clears the answers out of a used folder, whichever bundle put them there', ({ file }) => {
  generate(file('a.json'), 'math', '--size', '7', '--count', '2')
  generate(file('b.json'), 'crossword', '--size', '5')
  for (const target of ['svg', 'feed']) {
    expect(gridwright(['export', file('a.json'), '--to', target, '-o', file(target)]).status).toBe(0)
    expect(textsIn(file(target)).join()).toMatch(/"solution"|Answer to/)
    expect(
      gridwright(['export', file('b.json'), '--to', target, '-o', file(target), '--no-answers']).status,
    ).toBe(0)
    expect(textsIn(file(target)).join()).not.toMatch(new RegExp(`"solution"|Answer to|${SEED}`))
  }
  expect([textsIn(file('svg')).length, textsIn(file('feed')).length]).toEqual([3, 4])
})

test('taking the answers out twice does not lose their recipes', ({ file }) => {
  generate(file('a.json'), 'math', '--size', '7')
  const strip = () =>
    gridwright([
      'export',
      file('a.json'),
      '--to',
      'bundle',
      '--answers-to',
      file('key.json'),
      '-o',
      file('a.json'),
    ])
  expect([strip().status, strip().status]).toEqual([0, 2])
  expect(read(file('key.json'))).toContain(SEED)
})

test('the studio withholds a wrong key, and its switch makes a marked draft', async ({ studio, file }) => {
  const id = withWrongKey(file('wrong.json'))
  const { page } = studio
  const edition = page.getByRole('region', { name: 'What is published' })
  await studio.openSample('The zebra puzzle')
  await studio.button('Publish').click()
  await studio.willPick(file('wrong.json'))
  await studio.button('Choose a bundle…').click()
  await expect(edition).toContainText(new RegExp(`2 puzzles.*1 withheld\\s*${id}`))

  await studio.button('Pictures').click()
  mkdirSync(file('pictures'))
  await studio.willPick(file('pictures'))
  await page.getByRole('combobox', { name: 'Format' }).selectOption({ label: 'PNG, 150 dpi' })
  await studio.button('Export 4 pictures…').click()
  await expect(page.getByText('Wrote 4 pictures')).toBeVisible()
  expect(readdirSync(file('pictures')).join()).not.toContain(id)

  await page.getByRole('checkbox', { name: 'Answers' }).uncheck()
  await studio.willAnswer('Replace')
  await studio.button('Export 2 pictures…').click()
  await expect.poll(() => readdirSync(file('pictures'))).toHaveLength(2)

  await page.getByRole('checkbox', { name: /^Draft/ }).check()
  await expect(edition).toContainText(/3 puzzles.*1 fails a gate/)
  await expect(page.getByRole('img').and(page.locator('[src*="Draft"]')).first()).toBeVisible()
  await expectAccessible(page, 'a draft')
  await studio.button('Bundle').click()
  await expect(edition).toContainText(/2 puzzles.*1 withheld/)
})

test('answers that are kept apart are never lost to a cancelled dialog', async ({ launch, file }) => {
  generate(file('minis.json'), 'crossword', '--size', '5')
  const whole = read(file('minis.json'))
  const studio = await launch(file('minis.json'))
  const willSave = (...paths: (string | undefined)[]) =>
    studio.app.evaluate(({ dialog }, left) => {
      globalThis.dialogsLeft = left
      dialog.showSaveDialog = async () => ({ canceled: !left[0], filePath: left.shift() })
    }, paths)
  await studio.button('Publish').click()
  await studio.button('Bundle').click()
  await studio.page.getByRole('radio', { name: 'In a separate file' }).check()

  await willSave(file('answers.json'), undefined)
  await studio.button('Save the bundle…').click()
  await expect.poll(() => studio.app.evaluate(() => globalThis.dialogsLeft.length)).toBe(0)
  await expect(studio.button('Save the bundle…')).toBeVisible()
  expect([read(file('minis.json')), existsSync(file('answers.json'))]).toEqual([whole, false])

  await willSave(file('answers.json'), file('minis.json'))
  await studio.button('Save the bundle…').click()
  await expect(studio.page.getByText('to minis.json')).toBeVisible()
  expect(read(file('minis.json'))).not.toContain('"solution"')
  expect(gridwright(['verify', file('minis.json'), '--answers-from', file('answers.json')]).status).toBe(0)
})
