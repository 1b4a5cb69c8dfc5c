import { readFileSync, writeFileSync } from 'node:fs'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { gridwright } from './support/cli'
import { expect, test, type Studio } from './support/studio'

const ZEBRA_VERDICT = 'Unique · no guessing · Hard'

async function deleteLine(studio: Studio, text: string) {
  await studio.line(text).click()
  await studio.page.keyboard.press('End')
  await studio.page.keyboard.press('Shift+Home')
  await studio.page.keyboard.press('Backspace')
}

test('a newcomer opens the zebra puzzle, edits it, follows the deduction, generates and exports', async ({
  studio,
  file,
}) => {
  const { page, verdict } = studio
  await studio.openSample('The zebra puzzle')
  await expect(verdict).toHaveText(ZEBRA_VERDICT)
  await expect(page.getByText('The Spaniard owns the dog.')).toBeVisible()
  const questions = page.getByRole('list', { name: 'Closing questions' })
  await expect(questions).toContainText(/Who drinks water\?\s*Norwegian.*Who owns the zebra\?\s*Japanese/)

  await test.step('the count follows the typing', async () => {
    await deleteLine(studio, 'Spaniard = dog')
    await expect(verdict).toHaveText('10 solutions')
    await page.keyboard.type('Spaniard = do')
    await expect(verdict).toHaveText('1 error · 10 solutions')
    await page.keyboard.type('g')
    await expect(verdict).toHaveText(ZEBRA_VERDICT)
    await page.keyboard.press('Escape')
  })

  await test.step('the table fills as the deduction is scrubbed', async () => {
    const houses = page.getByRole('table', { name: 'Who is where' })
    const scrubber = page.getByRole('slider', { name: 'Step of the deduction' })
    await scrubber.press('Home')
    await expect(houses.getByRole('button')).toHaveCount(0)
    await expect(questions).not.toContainText('Japanese')
    await scrubber.press('ArrowRight')
    await expect(page.getByRole('region', { name: 'The selected step' })).toContainText(/clue \d+/i)
    await questions.getByRole('button').last().click()
    await expect(questions).toContainText('Japanese')
    await scrubber.press('End')
    await expect(houses.getByRole('button')).toHaveCount(25)

    const chart = /^Moves available at each step/
    await expect(page.locator('canvas').and(page.getByRole('img', { name: chart }))).toBeVisible()
    await studio.button('Show the chart as a table').click()
    const steps = Number(await scrubber.getAttribute('max'))
    await expect(page.getByRole('table', { name: chart }).getByRole('row')).toHaveCount(steps + 1)
  })

  await test.step('a Hard riddle is made from a mix of one’s own', async () => {
    await page.getByRole('radio', { name: 'Hard' }).check()
    const weights = { 'Same person': '3', 'Next to': '4', 'Somewhere left of': '2' }
    for (const slider of await page.getByRole('table', { name: 'Relation mix' }).getByRole('slider').all()) {
      await slider.fill(weights[await slider.getAttribute('aria-label')] ?? '0')
    }
    await page.getByLabel('Seed', { exact: true }).fill('newcomer')
    await studio.button('Generate').click()
    await expect(page.getByText('2 puzzles')).toBeVisible()
    await expect(verdict).toHaveText('Unique · no guessing · Hard')
    await expect(page.getByRole('row', { name: /^Next to/ })).toContainText(/44%\s*\d+%/)
  })

  await test.step('the bundle is what the schema and the command line say it should be', async () => {
    await studio.exportTo(file('bundle.json'), 2)
    const bundle = JSON.parse(readFileSync(file('bundle.json'), 'utf8'))
    const schema = JSON.parse(readFileSync('resources/schemas/bundle.schema.json', 'utf8'))
    expect(new Ajv2020({ strict: false }).validate(schema, bundle)).toBe(true)
    expect(gridwright(['check', file('bundle.json')]).status).toBe(0)

    const [classic, generated] = bundle.puzzles
    expect(classic).toMatchObject({ title: 'The zebra puzzle', recipe: { authored: true } })
    const flags = ['--difficulty', 'hard', '--mix', 'same=3,adjacent=4,before=2', '--seed', 'newcomer']
    const { id, ...fromNode } = JSON.parse(gridwright(['generate', 'zebra', ...flags]).stdout).puzzles[0]
    expect(generated).toMatchObject(fromNode)
  })
})

test('a puzzle that fails a gate is not exported, and the reason is shown', async ({ studio }) => {
  await studio.openSample('The zebra puzzle')
  await deleteLine(studio, 'Spaniard = dog')
  await studio.button('10 solutions').click()
  await expect(studio.page.getByRole('region', { name: 'Solution 2' }).locator('mark').first()).toBeVisible()
  await studio.button('Export').click()
  await expect(studio.page.getByRole('dialog')).toContainText('It has more than one solution.')
  await expect(studio.button('Export…')).toBeDisabled()
})

test('items and relations are completed, and an error shows on its line', async ({ studio }) => {
  const { page } = studio
  await studio.openSample('The zebra puzzle')
  await deleteLine(studio, 'Spaniard = dog')
  for (const [typed, offered] of [
    ['Span', 'Spaniard'],
    [' somewhere l', 'somewhere left of'],
  ]) {
    await page.keyboard.type(typed)
    await expect(page.locator('.suggest-widget .focused')).toContainText(offered)
    await page.keyboard.press('Tab')
  }
  await page.keyboard.type(' zerba')
  await expect(studio.line('Spaniard somewhere left of zerba')).toBeVisible()
  await expect(page.locator('.code-notes')).toContainText('Did you mean “zebra”?')
  await expect(page.locator('.squiggly-error')).toHaveCount(1)
})

test('a riddle is written with forms alone, and text and forms share one undo history', async ({
  studio,
}) => {
  const { page, verdict } = studio
  await page
    .getByRole('region', { name: 'Zebra riddle' })
    .getByRole('button', { name: 'Write your own' })
    .click()
  await expect(verdict).toHaveText('216 solutions')

  await page.getByRole('radio', { name: 'Items' }).check()
  await studio.button('Remove “nationality”').click()
  await studio.button('Remove the last position').click()
  const item = page.getByRole('group', { name: 'pet' }).getByLabel('Item 1')
  await item.fill('snow leopard')
  await item.press('Enter')
  await expect(verdict).toHaveText('4 solutions')

  await page.getByRole('radio', { name: 'Clue forms' }).check()
  for (const [relation, first] of [
    ['Same person', 'green'],
    ['At position', 'snow leopard'],
  ]) {
    await studio.button('New clue').click()
    await page.getByLabel('Relation', { exact: true }).selectOption({ label: relation })
    await page.getByLabel('First item').selectOption({ label: first })
    await studio.button('Add the clue').click()
  }
  await expect(verdict).toContainText('Unique')

  await page.getByRole('radio', { name: 'Text' }).check()
  await studio.line('snow leopard at 1').click()
  await page.keyboard.press('ControlOrMeta+z')
  await expect(verdict).toHaveText('2 solutions')
  await expect(studio.line('snow leopard at 1')).toHaveCount(0)
  await studio.chooseMenu('redo')
  await expect(verdict).toContainText('Unique')
})

test('an unreachable setting is refused with its reason and the nearest that works', async ({ studio }) => {
  const { page } = studio
  await page.getByRole('region', { name: 'Zebra riddle' }).getByRole('button', { name: 'Generate' }).click()
  await expect(studio.verdict).toHaveText('Unique · no guessing · Normal')
  await page.getByRole('radio', { name: 'Expert' }).check()
  await page.getByLabel('Categories').selectOption('2')
  await page.getByLabel('Positions', { exact: true }).selectOption('2')
  await expect(page.getByRole('alert').filter({ hasText: 'The nearest setting that works' })).toBeVisible()
  await studio.button('Use that setting').click()
  await expect(page.getByText('The nearest setting that works')).toHaveCount(0)
  await expect(studio.button('Generate')).toBeVisible()
  await expect(studio.verdict).toContainText('Unique')
})

test('a slow request is overtaken by a newer one, and its answer is never shown', async ({
  launch,
  file,
}) => {
  const categories = [{ name: 'pet', items: ['cat', 'dog', 'fox', 'hen'] }]
  const clues = ['cat', 'dog', 'fox'].map((pet, index) => ({
    type: 'at',
    a: `pet:${pet}`,
    position: index + 1,
  }))
  writeFileSync(file('record.json'), JSON.stringify({ kind: 'zebra', positions: 4, categories, clues }))
  const studio = await launch(file('record.json'))
  await expect(studio.verdict).toContainText('Unique')

  // Holds the next edit's requests, and their cancellations, so that they are answered in full but last.
  await studio.page.evaluate(() => {
    const send = MessagePort.prototype.postMessage
    const held = []
    const types = []
    MessagePort.prototype.postMessage = function (request) {
      const slow = request.input?.puzzle?.clues.length === 2 && ['count', 'explain'].includes(request.task)
      const ofHeld = held.some(({ port, id }) => port === this && id === request.id)
      if (slow) held.push({ port: this, id: request.id, request })
      if (slow || ofHeld) types.push(request.type)
      else send.call(this, request)
    }
    const answered = ({ port, id, request }) =>
      new Promise((resolve) => {
        port.addEventListener('message', ({ data }) => data.id === id && resolve(data.type))
        send.call(port, request)
      })
    window.release = async () => ({ types, replies: await Promise.all(held.map(answered)) })
  })

  await deleteLine(studio, 'cat at 1')
  await expect(studio.verdict).toHaveAttribute('aria-busy', 'true')
  await deleteLine(studio, 'dog at 2')
  await expect(studio.verdict).toHaveText('6 solutions')
  expect(await studio.page.evaluate(() => window.release())).toEqual({
    types: ['run', 'run', 'run', 'cancel', 'cancel', 'cancel'],
    replies: ['done', 'done', 'done'],
  })
  expect(await studio.verdict.textContent()).toBe('6 solutions')
})
