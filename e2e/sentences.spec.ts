import { readFileSync, writeFileSync } from 'node:fs'
import { gridwright } from './support/cli'
import { expect, test } from './support/studio'

const riddle = (text: string) => ({
  kind: 'zebra',
  positions: 2,
  categories: [{ name: 'name', items: ['Ann', 'Bob'] }],
  clues: [{ type: 'at', a: 'name:Ann', position: 1, text }],
})
const project = (text: string) => ({
  format: 'gridwright-project',
  formatVersion: 1,
  puzzles: [{ id: 'street', kind: 'zebra', title: 'Street', draft: { text }, params: {}, seed: 'a' }],
})

test('a sentence is tied to its logic while it is edited by text and by form', async ({ launch, file }) => {
  const path = file('street.gridwright')
  const text = 'theme: street\nname: Ann, Bob, Cy\n\nAnn at 1\nBob at 2  "Bob lives in the middle house."'
  writeFileSync(path, JSON.stringify(project(text)))
  const studio = await launch(path)
  const { page, verdict } = studio
  const fault = page.getByRole('group', { name: 'The sentence of clue 2' })
  async function retype(old: string, line: string) {
    await studio.line(old).click({ position: { x: 5, y: 5 } })
    await page.keyboard.press('Control+End')
    await page.keyboard.press('Shift+Home')
    await page.keyboard.insertText(line)
  }
  await expect(verdict).toHaveText(/^Unique/)

  await retype('Bob at 2', 'Bob at 3  "Bob lives in the middle house."')
  await expect(verdict).toHaveText(/^1 sentence to check · Unique/)
  await expect(fault).toContainText(
    /reads as “Bob lives in the second house.” Its logic says “Bob lives in the third/,
  )
  await verdict.getByRole('button').first().click()
  await expect(page.getByText(/Clue 2: .*gridwright confirm/)).toBeVisible()
  await studio.button('Use the sentence’s meaning').click()
  await expect(studio.line('Bob at 2')).toContainText('middle house')
  await expect(verdict).toHaveText(/^Unique/)

  await retype('Bob at 2', 'Bob at 2  "Bob is boxed in."')
  await expect(fault).toContainText('cannot be checked')
  await studio.button('Confirm the sentence').click()
  await expect(verdict).toHaveText(/^Unique/)

  await page.getByRole('radio', { name: 'Items' }).check()
  await page.getByRole('textbox', { name: 'Item 2' }).fill('Rob')
  await page.keyboard.press('Enter')
  await studio.exportTo(file('bundle.json'), 1)
  expect(JSON.parse(readFileSync(file('bundle.json'), 'utf8')).puzzles[0].puzzle.clues[1].text).toBe(
    'Rob is boxed in.',
  )
  expect(gridwright(['verify', file('bundle.json')]).status).toBe(0)
  expect(gridwright(['confirm', file('bundle.json'), '--clue', '2']).status).toBe(2)
})

for (const [name, content] of Object.entries({
  'riddle.json': JSON.stringify({ id: 'street', note: 'kept', puzzle: riddle('Ann leads.') }, null, 2),
  'riddles.jsonl': ['other', 'street']
    .map((id) =>
      JSON.stringify({ id, note: 'kept', puzzle: riddle(id === 'street' ? 'Ann leads.' : 'Ann is first.') }),
    )
    .join('\n'),
  'street.gridwright': JSON.stringify(project('name: Ann, Bob\nAnn at 1 "Ann leads." # kept')),
})) {
  test(`a sentence in ${name} is confirmed without a window`, ({ file }) => {
    const path = file(name)
    const exported = () => gridwright(['export', path, '--to', 'bundle', '-o', file('bundle.json')])
    writeFileSync(path, content)
    expect(exported()).toMatchObject({ status: 1, stderr: expect.stringContaining('--clue 1') })
    expect(gridwright(['confirm', path])).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('Ann leads.'),
    })
    expect(gridwright(['confirm', path, '--id', 'street', '--clue', '2']).status).toBe(2)
    expect(gridwright(['confirm', path, '--id', 'street', '--clue', '1']).status).toBe(0)
    expect([gridwright(['confirm', path]).status, exported().status]).toEqual([0, 0])
    expect(readFileSync(path, 'utf8')).toContain('kept')
  })
}
